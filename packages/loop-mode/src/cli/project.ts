import { existsSync, readdirSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { nearest, oneLine } from "@pi-tireless/core/internal";
import { Checkout, digestOf } from "@pi-tireless/workspace";
import { RunFolder } from "./run-folder.ts";

/** A name is that of a folder and the end of a branch's. */
const NAME = /^[\p{L}\p{N}][\p{L}\p{M}\p{N}._-]{0,63}$/u;
const UNFIT_FOR_GIT = /\.\.|\.$|\.lock$/;
const WORDS_IN_NAME = 4;

/** The repository that the command was given in, and its runs. */
export class Project {
	readonly checkout: Checkout;
	readonly #runs: string;
	readonly #worktrees: string;

	private constructor(checkout: Checkout) {
		this.checkout = checkout;
		const { commonFolder } = checkout;
		const title = basename(basename(commonFolder) === ".git" ? dirname(commonFolder) : commonFolder);
		const folder = `${title.replace(/[^\w-]/g, "_").slice(0, 40)}-${digestOf(commonFolder).slice(0, 8)}`;
		const { PI_CODING_AGENT_DIR, XDG_DATA_HOME } = process.env;
		const agentFolder = PI_CODING_AGENT_DIR?.replace(/^~(?=\/|$)/, homedir()) || join(homedir(), ".pi", "agent");
		this.#runs = resolve(agentFolder, "pi-loop", "runs", folder);
		// Apart from the state, which is not for the model's eyes.
		this.#worktrees = resolve(XDG_DATA_HOME || join(homedir(), ".local", "share"), "pi-loop", folder);
	}

	static async open(): Promise<Project> {
		const checkout = await Checkout.find(process.cwd());
		if (!checkout) throw new Error("This folder is not in a git repository: pi-loop needs one to make a branch in.");
		return new Project(checkout);
	}

	runs(): RunFolder[] {
		const names = existsSync(this.#runs) ? readdirSync(this.#runs).sort() : [];
		return names.map((name) => new RunFolder(join(this.#runs, name))).filter((run) => run.exists);
	}

	/** The run of this name, whether or not it exists yet. */
	named(name: string): RunFolder {
		if (!NAME.test(name) || UNFIT_FOR_GIT.test(name))
			throw new Error(`"${oneLine(name, 70)}" cannot name a run: use up to 64 letters, digits, dots, - and _.`);
		return new RunFolder(join(this.#runs, name));
	}

	/** Takes the name of the run, or of its branch. */
	existing(name: string | undefined): RunFolder {
		const runs = this.runs();
		const run = runs.find((other) => other.name === name) ?? runs.find((other) => `loop/${other.name}` === name);
		if (run) return run;
		if (name === undefined) throw new Error("Name the run. pi-loop ls lists them.");
		const meant = nearest(
			name,
			runs.map((other) => other.name),
		);
		const hint = meant ? `Did you mean ${meant}?` : "pi-loop ls lists them.";
		throw new Error(`This repository has no run named "${oneLine(name, 70)}". ${hint}`);
	}

	worktreeOf(run: RunFolder): string {
		return join(this.#worktrees, run.name);
	}

	/** Names made of the goal's first words, without end. */
	*namesFor(goal: string): Generator<string> {
		const words = goal.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["run"];
		const stem = [...words.slice(0, WORDS_IN_NAME).join("-")].slice(0, 40).join("").replace(/-$/, "");
		yield stem;
		for (let number = 2; ; number++) yield `${stem}-${number}`;
	}
}
