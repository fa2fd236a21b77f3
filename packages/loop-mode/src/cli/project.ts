import { existsSync, readdirSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join, relative, resolve, sep } from "node:path";
import { oneLine } from "@pi-tireless/core/internal";
import { formatList, nearest } from "@pi-tireless/engine";
import { Checkout, digestOf, pathInside, readJson, writeJson } from "@pi-tireless/workspace";
import type { TypedFlag } from "./arguments.ts";
import { RunFolder } from "./run-folder.ts";

/** A name is that of a folder and the end of a branch's. */
const NAME = /^[\p{L}\p{N}][\p{L}\p{M}\p{N}._-]{0,63}$/u;
const UNFIT_FOR_GIT = /\.\.|\.$|\.lock$/;
/** In the repository's git folder. It names the folder of the repository's runs, which so move with it. */
export const KEY_FILE = "pi-loop.json";
/** These name files that the loop reads, and that the working copy needs whether or not they are committed. */
export const INPUT_FLAGS = ["--file", "--tasks"];
const PATH_FLAGS = [...INPUT_FLAGS, "--protect", "--unprotect", "--hide", "--allow-write", "--copy"];

export function agentFolder(): string {
	return resolve(process.env.PI_CODING_AGENT_DIR?.replace(/^~(?=\/|$)/, homedir()) || join(homedir(), ".pi", "agent"));
}

/** The repository that the command was given in, and its runs. */
export class Project {
	readonly checkout: Checkout;
	readonly #allRuns = join(agentFolder(), "pi-loop", "runs");
	readonly #key: string;

	private constructor(checkout: Checkout) {
		this.checkout = checkout;
		const { commonFolder } = checkout;
		const keyIn = (folder: string) => readJson<{ key: string; path: string }>(join(folder, KEY_FILE));
		const { key, path = commonFolder } = keyIn(commonFolder) ?? {};
		// A copy of the repository has the file too, but the original keeps the runs.
		const isCopy = path !== commonFolder && keyIn(path)?.key === key;
		const name = basename(basename(commonFolder) === ".git" ? dirname(commonFolder) : commonFolder);
		const title = name.replace(/[^\w-]/g, "_").slice(0, 40);
		// The first release made the key from the path, and wrote no file.
		const byPath = `${title}-${digestOf(commonFolder).slice(0, 8)}`;
		// Two first runs at once must arrive at the same key, and a new clone in the place of a moved one at another.
		const byInode = `${title}-${digestOf(`${commonFolder} ${statSync(commonFolder).ino}`).slice(0, 8)}`;
		const fresh = existsSync(join(this.#allRuns, byPath)) ? byPath : byInode;
		this.#key = key && !isCopy && /^[\w-]+$/.test(key) ? key : fresh;
		if (this.runs().length > 0 && (key !== this.#key || path !== commonFolder)) this.saveKey();
	}

	static async open(): Promise<Project> {
		const checkout = await Checkout.find(process.cwd());
		if (!checkout) throw new Error("This folder is not in a git repository: pi-loop needs one to make a branch in.");
		return new Project(checkout);
	}

	saveKey(): void {
		const path = this.checkout.commonFolder;
		writeJson(join(path, KEY_FILE), { version: 1, key: this.#key, path });
	}

	runs(): RunFolder[] {
		const folder = join(this.#allRuns, this.#key);
		const names = existsSync(folder) ? readdirSync(folder).sort() : [];
		return names.map((name) => new RunFolder(this.checkout, join(folder, name))).filter((run) => run.exists);
	}

	/** The run of this name, whether or not it exists yet. */
	named(name: string): RunFolder {
		if (!NAME.test(name) || UNFIT_FOR_GIT.test(name))
			throw new Error(`"${oneLine(name, 70)}" cannot name a run: use up to 64 letters, digits, dots, - and _.`);
		return new RunFolder(this.checkout, join(this.#allRuns, this.#key, name));
	}

	/** The run that was at work last. */
	latest(): RunFolder {
		const usedAt = ({ state, recordFile }: RunFolder): number =>
			statSync(existsSync(state.path) ? state.path : recordFile.path).mtimeMs;
		const [run] = this.runs().sort((a, b) => usedAt(b) - usedAt(a));
		if (!run) throw new Error('This repository has no runs. Start one with: pi-loop run "<goal>"');
		return run;
	}

	/** Takes the name of a run, or of its branch. Without one it takes the only run, or else the only one that `fits`. */
	async find(name: string | undefined, fits: (run: RunFolder) => unknown = () => true): Promise<RunFolder> {
		const runs = this.runs();
		if (name === undefined) {
			if (runs.length <= 1) return this.latest();
			const verdicts = await Promise.all(runs.map(fits));
			const [run, ...others] = runs.filter((_, index) => verdicts[index]);
			if (run && others.length === 0) return run;
			throw new Error(`Name the run: ${formatList((run ? [run, ...others] : runs).map(({ name }) => name))}.`);
		}
		const run = this.#called(name);
		if (run) return run;
		const meant = nearest(
			name,
			runs.map((other) => other.name),
		);
		const hint = meant ? `Did you mean ${meant}?` : "pi-loop ls lists them.";
		throw new Error(`This repository has no run named "${oneLine(name, 70)}". ${hint}`);
	}

	/** For a command whose words may start with a name. Returns the run and the other words. */
	async findAtStart(words: string[], fits?: (run: RunFolder) => unknown): Promise<[RunFolder, string[]]> {
		const [first = "", second = ""] = words;
		// A lone word before a quoted text is a mistyped name, and not part of the text.
		const isName = this.#called(first) || (NAME.test(first) && /\s/.test(second) && !/^(?:add|\d+)$/i.test(first));
		return isName ? [await this.find(first), words.slice(1)] : [await this.find(undefined, fits), words];
	}

	/** Apart from the run's state, which is not for the model's eyes. */
	folderFor(run: RunFolder): string {
		return resolve(process.env.XDG_DATA_HOME || join(homedir(), ".local", "share"), "pi-loop", this.#key, run.name);
	}

	/** Makes paths mean the same to a loop that works in the folder `prefix` of a working copy as where they were typed. */
	relocated(flags: readonly TypedFlag[], prefix: string): TypedFlag[] {
		const { top } = this.checkout;
		return flags.map(({ name, text }) => {
			if (!PATH_FLAGS.includes(name) || /^(?:off$|[~!])/i.test(text)) return { name, text };
			const path = resolve(top, this.checkout.prefix, text);
			if (pathInside(top, path) === undefined) return { name, text: path };
			return { name, text: relative(join(top, prefix), path).split(sep).join("/") || "." };
		});
	}

	#called(name: string): RunFolder | undefined {
		return this.runs().find((run) => run.name === name.replace(/^loop\//, ""));
	}
}
