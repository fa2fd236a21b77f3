import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { attempt, withTemporaryFolder } from "../files.ts";
import type { GitOptions, Repository } from "../git.ts";
import { encodePath, foldersOf, joinNul, splitNul } from "../paths.ts";

/** The text of each `.gitignore`, by its path from the top of the repository. */
export type IgnoreRules = Record<string, string>;

const NAME = ".gitignore";

/** Reads the ignore files among `paths`, and those above the working folder. */
export function readIgnoreRules(repository: Repository, paths: readonly string[]): IgnoreRules {
	const { prefix } = repository;
	const above = foldersOf(prefix).map((folder) => `${folder}/${NAME}`);
	const inside = paths.filter((path) => basename(path) === NAME).map((path) => prefix + path);
	return Object.fromEntries([NAME, ...above, ...inside].map((file) => [file, rulesIn(repository, file)]));
}

/** Which of the paths the ignore files on disk cover, whether tracked or not. */
export async function ignoredNow(
	repository: Repository,
	paths: readonly string[],
	options?: GitOptions,
): Promise<Set<string>> {
	if (paths.length === 0) return new Set();
	// Without the dot, a name that starts with a colon would be read as a pattern.
	const input = joinNul(paths.map((path) => `./${path}`));
	const output = await repository.run(["check-ignore", "--no-index", "-z", "--stdin"], {
		...options,
		input,
		accept: [1],
	});
	return new Set(splitNul(output).map((path) => path.slice(2)));
}

/** Which of the paths, none of which is ignored now, earlier rules would have covered. */
export async function ignoredUnder(
	repository: Repository,
	rules: IgnoreRules,
	paths: readonly string[],
): Promise<Set<string>> {
	const files = Object.entries(rules);
	if (paths.length === 0 || files.every(([file, text]) => rulesIn(repository, file) === text)) return new Set();
	return withTemporaryFolder((top) => {
		for (const [file, text] of files) {
			mkdirSync(encodePath(dirname(join(top, file))), { recursive: true });
			writeFileSync(encodePath(join(top, file)), text, "latin1");
		}
		const env = { GIT_DIR: repository.gitFolder, GIT_WORK_TREE: top };
		return ignoredNow(repository, paths, { cwd: join(top, repository.prefix), env });
	});
}

function rulesIn({ top, excludeFile }: Repository, file: string): string {
	const read = (path: string): string => attempt(() => readFileSync(encodePath(path), "latin1")) ?? "";
	// The clone's own rules rank just below those at the top.
	return file === NAME ? `${read(excludeFile)}\n${read(join(top, file))}` : read(join(top, file));
}
