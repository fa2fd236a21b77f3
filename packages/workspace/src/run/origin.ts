import { join } from "node:path";
import { statsOf } from "../files.ts";
import type { Change, Snapshot } from "../snapshots/snapshots.ts";
import type { RunFiles } from "./run-files.ts";

/** What a run's branch starts from. */
export interface Origin {
	base: string;
	/** The files at the run's start: all of them, and those that git tracks. */
	start: Snapshot;
	tracked: Snapshot;
	/** The tracked files in which the start may differ from `base`. */
	uncommitted: Change[];
}

export async function originOf(files: RunFiles): Promise<Origin> {
	const { snapshots, repository, folder } = files;
	if (!repository) throw new Error("The git repository is gone.");
	const start = files.history.checkpoints.get("0")?.snapshot ?? files.reference;
	const dirty = (await repository.uncommitted()).flatMap((path) => snapshots.fromGit(path) ?? []);
	const changedSince = snapshots.changes(start, files.current).flatMap(({ path, before }) => (before ? path : []));
	// A file that is too large for a snapshot has not been deleted.
	const isKnown = (path: string): boolean => Boolean(snapshots.entry(start, path)) || !statsOf(join(folder.path, path));
	return {
		base: files.own?.base ?? (await repository.head()),
		start,
		tracked: files.withoutUntracked(start),
		uncommitted: [...new Set([...dirty, ...changedSince])]
			.filter((path) => !files.isUntracked(path) && isKnown(path))
			.map((path) => ({ path, after: snapshots.entry(start, path) })),
	};
}
