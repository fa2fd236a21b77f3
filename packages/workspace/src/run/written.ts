import { join, relative, resolve } from "node:path";
import { findFiles, statsOf } from "../files.ts";
import type { Folder } from "../snapshots/folder.ts";
import type { Snapshots } from "../snapshots/snapshots.ts";
import { isInstalled } from "./left-out.ts";

/** The paths in the project that these words of a tool call may stand for. */
export function pathsNamedBy(snapshots: Snapshots, folder: Folder, words: readonly string[]): string[] {
	return words
		.map((word) => relative(folder.path, resolve(folder.path, word)))
		.filter((path) => path !== "" && !snapshots.fromTop(path).startsWith("..") && !path.split("/").includes(".git"));
}

/**
 * What has been written since a time, and is in no snapshot. Git does not list what it ignores, so the words of the
 * tool calls say where to look. `entersFolders` also finds the files of `sed -i … dist/*.js` and `find dist | xargs …`.
 */
export async function findWrittenOutside(
	snapshots: Snapshots,
	folder: Folder,
	words: readonly string[],
	{ since, entersFolders }: { since: number; entersFolders: boolean },
): Promise<string[]> {
	const { path: cwd, current, unread } = folder;
	const named = pathsNamedBy(snapshots, folder, words);
	const packages = pathsNamedBy(
		snapshots,
		folder,
		words.map((word) => `node_modules/${word.replace(/(?<=.)@.*/, "")}`),
	);
	const isIgnoredFolder = (path: string): boolean =>
		!snapshots.hasFolder(current, path) && !isInstalled(path) && statsOf(join(cwd, path))?.isDirectory() === true;
	const globs = entersFolders ? named.filter((path) => isIgnoredFolder(path.replace(/\/[^/]*\*.*/, ""))) : [];
	const matched = globs.length > 0 ? await findFiles(cwd, globs) : [];
	return [...new Set([...named, ...packages, ...matched, ...unread])].filter((path) => {
		const stats = statsOf(join(cwd, path));
		if (!stats || stats.ctimeMs < since) return false;
		if (stats.isDirectory()) return stats.birthtimeMs >= since && !snapshots.hasFolder(current, path);
		return unread.has(path) || !snapshots.entry(current, path);
	});
}
