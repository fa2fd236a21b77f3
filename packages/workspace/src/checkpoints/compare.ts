import { join } from "node:path";
import { LINK_MODE, type Repository, type TreeEntry } from "../git.ts";
import { foldersOf } from "../paths.ts";
import { hashFiles } from "./objects.ts";
import { permissionBits, unpackPermissions } from "./permissions.ts";
import type { Manifest, Snapshot } from "./snapshots.ts";

/** A checkpoint, opened. */
export interface Target {
	tree: string;
	manifest?: Manifest;
	files: Map<string, TreeEntry>;
}

/** How the working folder differs from a checkpoint. */
export interface Differences {
	/** In the checkpoint, and changed or gone since. */
	outdated: string[];
	added: string[];
	/** Too large or excluded, then or now, so that the two cannot be compared. */
	leftAlone: string[];
}

export async function compare(repository: Repository, target: Target, current: Snapshot): Promise<Differences> {
	const permissionsOf = unpackPermissions(target.manifest?.files);
	const tooLarge = new Set(current.inventory.tooLarge);
	const untouchable = new Set([...tooLarge, ...current.inventory.sparse]);
	const differs = ([path, { id, mode }]: [string, TreeEntry]): boolean => {
		const file = current.files.get(path);
		if (file?.id !== id || file.mode !== mode) return !untouchable.has(path);
		return mode !== LINK_MODE && permissionBits(file.stats) !== (permissionsOf(path) ?? permissionBits(file.stats));
	};
	const different = [...target.files].filter(differs).map(([path]) => path);
	const outdated = target.manifest ? different : await withoutConversions(repository, target, current, different);

	const leftOut = new Set(target.manifest?.leftOut);
	const wasLeftOut = (path: string): boolean => [path, ...foldersOf(path)].some((part) => leftOut.has(part));
	const extra = [...current.files.keys()].filter((path) => !target.files.has(path));
	const excluded = current.excluded.filter((path) => !target.files.has(path));
	return {
		outdated,
		added: extra.filter((path) => !wasLeftOut(path)),
		leftAlone: [...tooLarge, ...excluded, ...extra.filter(wasLeftOut)],
	};
}

/** A tree of the first format went through git's filters, so a file that equals it once filtered has not changed. */
async function withoutConversions(
	repository: Repository,
	target: Target,
	current: Snapshot,
	paths: string[],
): Promise<string[]> {
	const plain = paths.filter((path) => {
		const file = current.files.get(path);
		return file?.stats.isFile() && file.mode === target.files.get(path)?.mode;
	});
	const ids = await hashFiles(
		repository,
		plain.map((path) => join(repository.top, repository.prefix, path)),
		[],
	);
	const same = new Set(plain.filter((path, index) => ids[index] === target.files.get(path)?.id));
	return paths.filter((path) => !same.has(path));
}
