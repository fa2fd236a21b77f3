import { accessSync, constants, type Stats } from "node:fs";
import { join } from "node:path";
import { attempt, forEachInBatches, statsOf } from "../files.ts";
import type { Repository } from "../git.ts";
import type { OwnFiles } from "../own-files.ts";
import { encodePath, foldersOf, splitNul } from "../paths.ts";

export const MAX_UNTRACKED_MEGABYTES = 10;

/** What is on disk, sorted by whether a checkpoint can hold it. */
export interface Inventory {
	files: Map<string, Stats>;
	/** The folders that lead to them. */
	folders: Map<string, Stats | undefined>;
	tooLarge: string[];
	/** Nested repositories, unreadable files, and names that git does not take. */
	unfit: string[];
	/** Tracked, but kept off the disk by a sparse checkout. */
	sparse: string[];
	hasConflicts: boolean;
}

const RESERVED_NAME = /(?:^|\/)\.git(?:\/|$)/i;

/** Lists what git does not ignore, and whichever of `also` exist. */
export async function takeInventory(
	repository: Repository,
	own: OwnFiles,
	also: Iterable<string> = [],
): Promise<Inventory> {
	const lines = splitNul(await repository.run(["ls-files", "-z", "-t", "--cached", "--others", "--exclude-standard"]));
	const tags = new Map([...also].map((path) => [path, "?"]));
	for (const line of lines) tags.set(line.slice(2).replace(/\/$/, ""), line.charAt(0));

	const hasConflicts = lines.some((line) => line.startsWith("M"));
	const inventory: Inventory = {
		files: new Map(),
		folders: new Map(),
		tooLarge: [],
		unfit: [],
		sparse: [],
		hasConflicts,
	};
	const isRealFolder = (folder: string): boolean => {
		if (!inventory.folders.has(folder)) inventory.folders.set(folder, statsOf(join(repository.cwd, folder)));
		return inventory.folders.get(folder)?.isDirectory() ?? false;
	};
	await forEachInBatches(tags, ([path, tag]) => {
		if (own.has(path)) return;
		const absolute = join(repository.cwd, path);
		const stats = foldersOf(path).every(isRealFolder) ? statsOf(absolute) : undefined;
		if (!stats) {
			if (tag === "S") inventory.sparse.push(path);
		} else if (stats.isDirectory()) {
			if (statsOf(join(absolute, ".git"))) inventory.unfit.push(path);
		} else if (tag === "?" && stats.size > MAX_UNTRACKED_MEGABYTES * 1e6) inventory.tooLarge.push(path);
		else if (RESERVED_NAME.test(path) || !isStorable(absolute, stats)) inventory.unfit.push(path);
		else inventory.files.set(path, stats);
	});
	return inventory;
}

function isStorable(absolute: string, stats: Stats): boolean {
	if (stats.isSymbolicLink()) return !absolute.toLowerCase().endsWith(".gitmodules");
	const isReadable = (): boolean => accessSync(encodePath(absolute), constants.R_OK) === undefined;
	return stats.isFile() && (attempt(isReadable) ?? false);
}
