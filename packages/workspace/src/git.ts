import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, existsSync, mkdirSync } from "node:fs";
import { devNull } from "node:os";
import { basename, dirname, join, posix, resolve } from "node:path";
import { DISK_FULL, unless } from "./errors.ts";
import { readText } from "./files.ts";
import { splitNul } from "./paths.ts";

/** `refused` is a repository that git will not work in. Its message says why, and what to do. */
export type GitState = { type: "repository" } | { type: "none" } | { type: "refused"; message: string };

export interface GitOptions {
	cwd?: string;
	env?: NodeJS.ProcessEnv;
	config?: Record<string, string>;
	input?: Buffer | string;
	/** Exit codes besides 0 that are an answer, not a failure. */
	accept?: readonly number[];
	timeoutSeconds?: number;
	/** Takes the output as it comes, so that it is not held. */
	onOutput?(bytes: Buffer): void;
}

export type Git = (args: readonly string[], options?: GitOptions) => Promise<Buffer>;

export interface TreeEntry {
	mode: string;
	id: string;
}

const TIMEOUT_SECONDS = 300;
/** Without optional locks, looking never rewrites the user's index. Errors are in English, to be recognised. */
const ENV = { GIT_OPTIONAL_LOCKS: "0", LANGUAGE: "en" };
/** Newer gits also run the hooks that their configuration names, unless the event is turned off. */
const NO_HOOKS = {
	"core.hooksPath": devNull,
	"core.fsmonitor": "",
	...Object.fromEntries(
		["reference-transaction", "post-index-change", "post-checkout", "pre-push", "post-merge"].map((event) => [
			`hook.${event}.enabled`,
			"false",
		]),
	),
};

export async function git(cwd: string, args: readonly string[], options: GitOptions = {}): Promise<Buffer> {
	const { config, input, accept = [], timeoutSeconds = TIMEOUT_SECONDS, onOutput } = options;
	const settings = Object.entries({ ...NO_HOOKS, ...config }).flatMap((pair) => ["-c", pair.join("=")]);
	const env = { ...process.env, ...ENV, ...options.env };
	// In a process group of its own, git is not hit by the user's Ctrl+C in the middle of a write.
	const detached = process.platform !== "win32";
	const child = spawn("git", [...settings, ...args], { cwd, env, detached, timeout: timeoutSeconds * 1000 });
	const [stdout, stderr]: [Buffer[], Buffer[]] = [[], []];
	child.stdout.on("data", onOutput ?? ((bytes) => stdout.push(bytes)));
	child.stderr.on("data", (bytes) => stderr.push(bytes));
	// A git that exits before it has read its input reports that through its exit code.
	child.stdin.on("error", () => {}).end(input);
	const [exitCode, signal] = await once(child, "close").catch((error) => {
		const isMissing = error.code === "ENOENT" && existsSync(cwd);
		throw isMissing ? new Error("The loop needs git, which is not on the PATH. Install it.") : error;
	});
	if (exitCode === 0 || accept.includes(exitCode)) return Buffer.concat(stdout);
	throw new Error(`git ${args[0]}: ${Buffer.concat(stderr).toString().trim() || signal || `exit code ${exitCode}`}`);
}

function stateAfter({ message }: Error, cwd: string): GitState {
	const remedy = /git config .*safe\.directory.*/.exec(message)?.[0];
	if (remedy)
		return {
			type: "refused",
			message: `Git refuses this repository because another user owns it. To trust it, run: ${remedy}`,
		};
	const isRepository = !message.includes("not a git repository") && existsSync(join(cwd, ".git"));
	return isRepository ? { type: "refused", message: `Git cannot open this repository. ${message}` } : { type: "none" };
}

/** The git repository around a working folder. Paths are from its top, unless it says otherwise. */
export class Repository {
	readonly cwd: string;
	readonly top: string;
	/** The path from `top` to `cwd`: empty, or ending in a slash. */
	readonly prefix: string;
	/** This worktree's own part of `.git`, and the part that all worktrees share. */
	readonly gitFolder: string;
	readonly commonFolder: string;
	/** The name of a linked worktree. Empty for the main one. */
	readonly worktree: string;
	readonly excludeFile: string;

	private constructor(cwd: string, [top = "", prefix = "", gitFolder = "", commonFolder = ""]: string[]) {
		this.cwd = cwd;
		this.top = top;
		this.prefix = prefix;
		this.gitFolder = resolve(top, prefix, gitFolder);
		this.commonFolder = resolve(top, prefix, commonFolder);
		this.worktree = this.gitFolder === this.commonFolder ? "" : basename(gitFolder);
		this.excludeFile = join(this.commonFolder, "info", "exclude");
	}

	static async find(cwd: string): Promise<{ state: GitState; repository?: Repository }> {
		try {
			const facts = await git(cwd, ["rev-parse", "--show-toplevel", "--show-prefix", "--git-dir", "--git-common-dir"]);
			const repository = new Repository(cwd, facts.toString().split("\n"));
			// A folder that its repository ignores, as under a home directory kept in git, is outside it.
			const isIgnored = repository.prefix !== "" && (await repository.text(["check-ignore", "."], { accept: [1] }));
			return isIgnored ? { state: { type: "none" } } : { state: { type: "repository" }, repository };
		} catch (error) {
			return { state: stateAfter(error as Error, cwd) };
		}
	}

	run(args: readonly string[], options?: GitOptions): Promise<Buffer> {
		return git(options?.cwd ?? this.cwd, args, options);
	}

	async text(args: readonly string[], options?: GitOptions): Promise<string> {
		return (await this.run(args, options)).toString().trim();
	}

	/** Ignores a pattern in this clone alone. `.gitignore` is the user's. */
	exclude(pattern: string): void {
		// In a repository that cannot be written, the model cannot commit either.
		unless(["EACCES", "EPERM", "EROFS", ...DISK_FULL], () => {
			const rules = readText(this.excludeFile);
			if (rules.split(/\r?\n/).includes(pattern)) return;
			mkdirSync(dirname(this.excludeFile), { recursive: true });
			appendFileSync(this.excludeFile, `${rules === "" || rules.endsWith("\n") ? "" : "\n"}${pattern}\n`);
		});
	}

	/** `HEAD` if no branch is checked out, and undefined if the repository is gone. */
	async branch(): Promise<string | undefined> {
		const head = readText(join(this.gitFolder, "HEAD"));
		if (head === "") return undefined;
		const name = /^ref: refs\/heads\/(.+)/.exec(head)?.[1] ?? "HEAD";
		// A repository in the reftable format keeps a placeholder in that file.
		if (name !== ".invalid") return name;
		return (await this.text(["branch", "--show-current"]).catch(() => undefined))?.replace(/^$/, "HEAD");
	}

	/** Empty before the first commit. */
	async head(): Promise<string> {
		const detached = /^[\da-f]{40,64}$/m.exec(readText(join(this.gitFolder, "HEAD")));
		return detached?.[0] ?? this.text(["rev-parse", "-q", "--verify", "HEAD"], { accept: [1] });
	}

	/** Without those whose state on disk git is told to overlook: by a sparse checkout, or to keep an edit private. */
	async tracked(): Promise<string[]> {
		const lines = splitNul(await this.run(["ls-files", "-z", "-v"], { cwd: this.top }));
		return lines.flatMap((line) => (/^[Sa-z]/.test(line) ? [] : line.slice(2)));
	}

	/** The tracked files that are committed encrypted. */
	async encrypted(): Promise<string[]> {
		if (!existsSync(join(this.commonFolder, "git-crypt"))) return [];
		return splitNul(await this.run(["ls-files", "-z", ":(attr:filter=git-crypt)"], { cwd: this.top }));
	}

	/** The tracked files that differ from HEAD. */
	async uncommitted(): Promise<string[]> {
		return (await this.#status("--untracked-files=no", "--ignore-submodules")).map((line) => line.slice(3));
	}

	/** From the working folder. A folder that is ignored as a whole stands for all that is in it. */
	async ignored(): Promise<string[]> {
		const lines = (await this.#status("--ignored=matching", "--untracked-files=all")).filter((line) =>
			line.startsWith("!"),
		);
		return lines.map((line) => posix.relative(`/${this.prefix}`, `/${line.slice(3)}`));
	}

	/** The files that commits have changed, such as those of a range or `--since` a time. */
	async committed(...commits: string[]): Promise<string[]> {
		const log = ["log", "-z", "--name-only", "--no-renames", "--no-show-signature", "--format=", ...commits, "--"];
		// There may be no commit yet.
		return splitNul(await this.run(log, { cwd: this.top, accept: [128] })).map((path) => path.trimStart());
	}

	async files(commit: string): Promise<Map<string, TreeEntry>> {
		return new Map(
			splitNul(await this.run(["ls-tree", "-r", "-z", "--full-tree", commit])).map((line) => {
				const tab = line.indexOf("\t");
				const [mode = "", , id = ""] = line.slice(0, tab).split(" ");
				return [line.slice(tab + 1), { mode, id }];
			}),
		);
	}

	/** `asOnDisk`: as a checkout would write it, through the project's filters. */
	readBlob(path: string, { id, mode }: TreeEntry, asOnDisk = true): Promise<Buffer> {
		const form = asOnDisk && mode !== "120000" ? ["--filters", `--path=${path}`] : ["blob"];
		return this.run(["cat-file", ...form, id], { cwd: this.top });
	}

	async #status(...options: string[]): Promise<string[]> {
		return splitNul(await this.run(["status", "--porcelain", "-z", "--no-renames", ...options]));
	}
}
