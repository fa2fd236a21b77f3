import { execFile } from "node:child_process";
import { appendFileSync, existsSync, mkdirSync, readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { digestOf } from "./digest.ts";

export type GitState = { type: "repository" } | { type: "none" } | { type: "refused"; message: string };

export interface GitOptions {
	env?: NodeJS.ProcessEnv;
	input?: string;
	/** Exit codes besides 0 that are an answer, not a failure. */
	accept?: readonly number[];
}

const TIMEOUT_MS = 5 * 60_000;
const MAX_OUTPUT_BYTES = 512 * 1024 * 1024;
/** How many fields stand before the path, for each kind of line in `git status --porcelain=v2`. */
const STATUS_FIELDS: Record<string, number> = { "1": 8, u: 10, "?": 1 };

function git(cwd: string, args: readonly string[], { env, input, accept = [] }: GitOptions = {}): Promise<string> {
	// Without optional locks, looking never rewrites the user's index.
	const options = {
		cwd,
		env: { ...process.env, GIT_OPTIONAL_LOCKS: "0", ...env },
		timeout: TIMEOUT_MS,
		maxBuffer: MAX_OUTPUT_BYTES,
	};
	return new Promise((done, fail) => {
		const child = execFile("git", args, options, (error, stdout, stderr) => {
			if (!error || accept.includes(error.code as number)) done(stdout);
			else fail(new Error(`git ${args[0]}: ${stderr.trim() || error.message}`));
		});
		// A git that exits before it has read its input reports that through its exit code.
		child.stdin?.on("error", () => {}).end(input);
	});
}

export function splitNul(output: string): string[] {
	return output.split("\0").filter(Boolean);
}

/** The git repository around a working directory. Paths are relative to that directory, and stay inside it. */
export class Repository {
	readonly cwd: string;
	/** The path from the top of the repository to `cwd`: empty, or ending in a slash. */
	readonly prefix: string;
	readonly indexFile: string;
	/** The name of a linked worktree. Empty for the main one. */
	readonly worktree: string;
	readonly #excludeFile: string;

	private constructor(cwd: string, [prefix = "", indexFile = "", excludeFile = ""]: string[]) {
		this.cwd = cwd;
		this.prefix = prefix;
		this.indexFile = resolve(cwd, indexFile);
		this.worktree = /[\\/]worktrees[\\/]([^\\/]+)[\\/]index$/.exec(this.indexFile)?.[1] ?? "";
		this.#excludeFile = resolve(cwd, excludeFile);
	}

	static async find(cwd: string): Promise<{ state: GitState; repository?: Repository }> {
		try {
			const facts = await git(cwd, ["rev-parse", "--show-prefix", "--git-path", "index", "--git-path", "info/exclude"]);
			const repository = new Repository(cwd, facts.split("\n"));
			// A folder that its repository ignores, as under a home directory kept in git, is outside it.
			const isIgnored = repository.prefix !== "" && (await git(cwd, ["check-ignore", "."], { accept: [1] })) !== "";
			return isIgnored ? { state: { type: "none" } } : { state: { type: "repository" }, repository };
		} catch {
			return { state: { type: "none" } };
		}
	}

	get gitFolder(): string {
		return dirname(this.indexFile);
	}

	get stateFolder(): string {
		return resolve(this.gitFolder, "pi-loop", digestOf(this.prefix));
	}

	async branch(): Promise<string> {
		return (await this.run(["symbolic-ref", "--short", "-q", "HEAD"], { accept: [1] })).trim() || "HEAD";
	}

	run(args: readonly string[], options?: GitOptions): Promise<string> {
		return git(this.cwd, args, options);
	}

	/** Ignores a pattern in this clone alone. `.gitignore` is the user's. */
	exclude(pattern: string): void {
		try {
			const rules = existsSync(this.#excludeFile) ? readFileSync(this.#excludeFile, "utf8") : "";
			if (rules.split(/\r?\n/).includes(pattern)) return;
			mkdirSync(dirname(this.#excludeFile), { recursive: true });
			appendFileSync(this.#excludeFile, `${rules === "" || rules.endsWith("\n") ? "" : "\n"}${pattern}\n`);
		} catch {
			// In a repository that cannot be written, the model cannot commit either.
		}
	}

	/** The current commit, which is empty before the first, and the paths that may differ from it. */
	async status(): Promise<{ commit: string; paths: string[] }> {
		const options = ["--porcelain=v2", "-z", "--branch", "--no-ahead-behind", "--no-renames", "--untracked-files=all"];
		const lines = splitNul(await this.run(["status", ...options, "--", "."]));
		const commit = lines.map((line) => /^# branch\.oid (\w+)$/.exec(line)?.[1]).find(Boolean) ?? "";
		const paths = lines.flatMap((line) => {
			const fields = STATUS_FIELDS[line.charAt(0)];
			return fields ? line.split(" ").slice(fields).join(" ").slice(this.prefix.length) : [];
		});
		return { commit, paths };
	}

	/** The id of each file in a commit. */
	async blobs(commit: string): Promise<Map<string, string>> {
		const lines = commit ? splitNul(await this.run(["ls-tree", "-r", "-z", commit])) : [];
		return new Map(
			lines.map((line) => {
				const tab = line.indexOf("\t");
				return [line.slice(tab + 1), line.slice(line.lastIndexOf(" ", tab) + 1, tab)];
			}),
		);
	}
}
