import { chmodSync, cpSync, existsSync, mkdtempSync, rmdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { statsOf } from "./files.ts";
import { type GitOptions, type Repository, splitNul } from "./git.ts";
import { isPlainFile } from "./set-aside.ts";

export interface FileChange {
	status: "A" | "M" | "D" | "T";
	path: string;
}

type Git = (args: readonly string[], options?: GitOptions) => Promise<string>;

/** Only the project's own attributes may convert line endings, and the throwaway index stays in one file. */
const CONFIG = { "core.autocrlf": "false", "core.safecrlf": "false", "core.splitIndex": "false" };

/** Runs git on a throwaway copy of the index, which lends its knowledge of unchanged files and is never touched itself. */
async function withScratchIndex<T>(repository: Repository, work: (git: Git) => Promise<T>): Promise<T> {
	const folder = mkdtempSync(join(tmpdir(), "pi-loop-"));
	const env = { GIT_INDEX_FILE: join(folder, "index") };
	const config = Object.entries(CONFIG).flatMap(([name, value]) => ["-c", `${name}=${value}`]);
	try {
		if (existsSync(repository.indexFile))
			cpSync(repository.indexFile, env.GIT_INDEX_FILE, { preserveTimestamps: true });
		return await work((args, options) => repository.run([...config, ...args], { ...options, env }));
	} finally {
		rmSync(folder, { recursive: true, force: true });
	}
}

/** Stores the working directory as a tree: untracked files too, ignored ones only if named in `also`. */
export function snapshot(repository: Repository, ownPrefix: string, also: readonly string[] = []): Promise<string> {
	return withScratchIndex(repository, async (git) => {
		// One file that cannot be added, such as an empty nested repository, must not cost the rest.
		await git(["add", "--all", "--ignore-errors", "--", ".", `:(exclude,glob)**/${ownPrefix}*`], { accept: [1] });
		if (also.length > 0) await git(["update-index", "--add", "--replace", "-z", "--stdin"], { input: also.join("\0") });
		return (await git(["write-tree"])).trim();
	});
}

export async function diffTrees(repository: Repository, from: string, to: string): Promise<FileChange[]> {
	const options = ["-r", "-z", "--name-status", "--no-renames", "--relative", "--ignore-submodules"];
	const fields = splitNul(await repository.run(["diff-tree", ...options, from, to]));
	return fields.flatMap((status, index) =>
		index % 2 === 0 ? ({ status, path: fields[index + 1] } as FileChange) : [],
	);
}

/** Makes the given changes in the working directory, taking content from `tree`. Returns the paths it touched. */
export async function applyChanges(
	repository: Repository,
	tree: string,
	changes: readonly FileChange[],
): Promise<string[]> {
	const written = changes.filter(({ status }) => status !== "D").map(({ path }) => path);
	const modes = written.map((path) => statsOf(join(repository.cwd, path))?.mode ?? 0o777);
	await withScratchIndex(repository, async (git) => {
		await git(["read-tree", tree]);
		await git(["checkout-index", "--force", "-z", "--stdin"], { input: written.join("\0") });
	});
	for (const [index, path] of written.entries()) keepPrivate(join(repository.cwd, path), modes[index] ?? 0);

	// The ignore rules are the tree's again by now. What they cover was never in it, and is not new.
	const surplus = changes
		.filter(({ status, path }) => status === "D" && isPlainFile(repository.cwd, path))
		.map(({ path }) => path);
	const input = surplus.map((path) => `./${path}`).join("\0");
	const ignored = new Set(
		splitNul(await repository.run(["check-ignore", "--no-index", "-z", "--stdin"], { input, accept: [1] })),
	);
	const removed = surplus.filter((path) => !ignored.has(`./${path}`));
	for (const path of removed) removeWithEmptyFolders(repository.cwd, path);
	return [...written, ...removed];
}

/** Git knows no permissions but the executable bit, and would make a private file readable to all. */
function keepPrivate(path: string, earlierMode: number): void {
	const stats = statsOf(path);
	if (stats?.isFile() && (earlierMode & 0o077) === 0) chmodSync(path, stats.mode & 0o700);
}

function removeWithEmptyFolders(cwd: string, path: string): void {
	rmSync(join(cwd, path));
	try {
		for (let folder = dirname(path); folder !== "."; folder = dirname(folder)) rmdirSync(join(cwd, folder));
	} catch {
		// This folder holds something else.
	}
}
