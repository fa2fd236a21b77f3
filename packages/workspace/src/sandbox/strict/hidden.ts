import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, relative } from "node:path";
import { glob, isDynamicPattern } from "tinyglobby";
import { GENERATED } from "../../files.ts";
import { absolute, existing, isWithin, topOf } from "../paths.ts";
import type { Places } from "../sandbox.ts";
import { git, gitFoldersOf } from "./git.ts";

/** The absolute paths of the files and folders that a glob matches. */
function findPaths(cwd: string, pattern: string): Promise<string[]> {
	const skipped = GENERATED.filter((name) => !pattern.split("/").includes(name));
	const ignore = skipped.map((name) => `**/${name}/**`);
	const options = { dot: true, onlyFiles: false, absolute: true, expandDirectories: false, followSymbolicLinks: false };
	return glob(pattern, { ...options, cwd, ignore });
}

/** What `--hide` stands for, in every copy of the project. */
export async function findHidden({ cwd, clone, cleanFolder }: Places, patterns: readonly string[]): Promise<string[]> {
	const top = topOf(cwd);
	const mainWorktree = dirname(gitFoldersOf(join(top, ".git")).common);
	const copies = existing([top, mainWorktree, clone?.checkout, cleanFolder]).map((copy) =>
		join(copy, relative(top, cwd)),
	);
	const matches = patterns.flatMap((typed) => {
		const pattern = typed.replace(/\/\*\*(?:\/\*)?$/, "").replace(/^~(?=\/)/, homedir);
		return copies.map(async (copy) => {
			const path = absolute(copy, pattern);
			return existsSync(path) || !isDynamicPattern(pattern) ? [path] : findPaths(copy, pattern);
		});
	});
	return existing((await Promise.all(matches)).flat());
}

/** The git folders from which `git show` could bring back one of the hidden paths. */
export function historiesHolding({ cwd, clone, cleanFolder }: Places, hidden: readonly string[]): string[] {
	const copies = existing([topOf(cwd), clone?.checkout, cleanFolder]);
	const holders = existing(hidden.map((path) => topOf(dirname(path)))).filter((top) => {
		const paths = hidden.filter((path) => isWithin(path, top));
		const ask = (...args: string[]): string => git(["-C", top, "--literal-pathspecs", ...args, "--", ...paths]);
		return ask("ls-files") || ask("log", "--all", "--reflog", "--full-history", "-1", "--format=%H");
	});
	// The copies of one project have the same objects, whichever of them has the branch.
	const tops = holders.some((top) => copies.includes(top)) ? [...holders, ...copies] : holders;
	return existing(tops.map((top) => gitFoldersOf(join(top, ".git")).common));
}
