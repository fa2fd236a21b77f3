import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join, relative } from "node:path";
import { glob, isDynamicPattern } from "tinyglobby";
import { attempt, GENERATED, statsOf } from "../../files.ts";
import type { GitFolders, Setting } from "./git-seals.ts";
import { absolute, isWithin, landingOf } from "./places.ts";

/** The real paths of the files and folders that a glob stands for. */
export async function expand(cwd: string, pattern: string): Promise<string[]> {
	const plain = pattern.replace(/\/\*\*(?:\/\*)?$/, "");
	if (statsOf(absolute(cwd, plain))) return [landingOf(absolute(cwd, plain))];
	if (!isDynamicPattern(plain)) return [];
	const ignore = GENERATED.filter((name) => !plain.split("/").includes(name)).map((name) => `**/${name}/**`);
	const options = { dot: true, onlyFiles: false, absolute: true, expandDirectories: false, followSymbolicLinks: false };
	const found = await glob(plain.replace(/^~(?=\/)/, homedir), { ...options, cwd, ignore });
	return found.map((path) => landingOf(path));
}

/** Every checkout has its own copy of a tracked file. Returns the same folder in the main one. */
export function twinOf(cwd: string, { top, commonFolder }: GitFolders): string {
	return basename(commonFolder) === ".git" ? join(dirname(commonFolder), relative(top, cwd)) : cwd;
}

/** Keeps git from taking a hidden file for a deleted or a broken one, and from storing it. */
export class HiddenFromGit {
	readonly #top: string;
	readonly #ignoreFile: string;
	readonly #usersRules: string;
	#paths: string[] = [];
	#skipped: string[] = [];
	#written: string | undefined;

	constructor(top: string, settings: readonly Setting[], ignoreFile: string) {
		this.#top = top;
		this.#ignoreFile = ignoreFile;
		const usual = join(process.env.XDG_CONFIG_HOME || join(homedir(), ".config"), "git/ignore");
		const usersFile = absolute(top, settings.findLast(({ key }) => key === "core.excludesfile")?.value ?? usual);
		this.#usersRules = attempt(() => readFileSync(usersFile, "utf8")) ?? "";
	}

	/** `standIns` are ignored too, or `git clean` and `git stash -u` would fail on them. */
	ignore(hidden: readonly string[], standIns: readonly string[]): void {
		const inside = (paths: readonly string[]): string[] =>
			paths.filter((path) => isWithin(path, this.#top)).map((path) => relative(this.#top, path));
		this.#paths = inside(hidden);
		const rules = [...this.#paths, ...inside(standIns)].map((path) => `/${path.replace(/[\\*?[ ]/g, "\\$&")}`);
		const text = [this.#usersRules, ...rules, ""].join("\n");
		// Git may be reading it.
		if (text !== this.#written) writeFileSync(this.#ignoreFile, text);
		this.#written = text;
	}

	tracked(): string[] {
		if (this.#paths.length === 0) return [];
		const lines = this.#git(["ls-files", "-t", "-z", "--", ...this.#paths]).split("\0");
		return lines.filter((line) => line.startsWith("H ")).map((line) => line.slice(2));
	}

	/** Marks the tracked ones in the index, for as long as commands run. */
	skip(): void {
		this.#skipped = this.tracked();
		this.#mark("--skip-worktree");
	}

	unskip(): void {
		this.#mark("--no-skip-worktree");
		this.#skipped = [];
	}

	/** One by one if need be, since a command may have taken some out of the index. */
	#mark(flag: string): void {
		const mark = (paths: string[]): string | undefined =>
			attempt(() => this.#git(["update-index", flag, "-z", "--stdin"], `${paths.join("\0")}\0`));
		if (this.#skipped.length > 0 && mark(this.#skipped) === undefined) for (const path of this.#skipped) mark([path]);
	}

	#git(args: readonly string[], input?: string): string {
		const options = ["--literal-pathspecs", "-c", "core.hooksPath=/dev/null", "-c", "core.fsmonitor=false"];
		return execFileSync("git", [...options, ...args], { cwd: this.#top, input, encoding: "utf8", stdio: "pipe" });
	}
}
