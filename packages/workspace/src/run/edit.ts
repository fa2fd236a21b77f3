import { join } from "node:path";
import { replaceFile } from "../files.ts";
import { filesOpenForWriting } from "../process/processes.ts";
import type { CheckedOut } from "../snapshots/folder.ts";
import type { Change, Edit, Snapshot } from "../snapshots/snapshots.ts";
import type { RunFiles } from "./run-files.ts";

export interface Restoration extends CheckedOut {
	/** The label of the checkpoint that has the files as they were. Absent if nothing changed. */
	replaced?: string;
	/** Where things went that stood in the way. */
	keptIn?: string;
}

/** Makes a change on the user's behalf, in the reference and in the folder. */
export async function applyUserEdits(
	files: RunFiles,
	changes: readonly Change[],
	options?: { areTracked: boolean },
): Promise<void> {
	await files.tracker.addUserEdits(changes, options);
	await restoreFiles(
		files,
		(current) => files.snapshots.merge(current, changes),
		options && "before taking in commits",
	);
}

/** An earlier snapshot, with what the user has edited since. */
export async function withUserEdits(files: RunFiles, snapshot: Snapshot): Promise<Snapshot> {
	let edited = snapshot;
	for (const { from, to } of files.history.editsSince(snapshot))
		edited = await files.snapshots.merge(edited, files.snapshots.changes(from, to));
	return edited;
}

/** Makes these edits in the folder. What they replace is kept in a new folder, whose name it returns. */
export async function putBack(files: RunFiles, edits: readonly Edit[]): Promise<string> {
	const aside = files.asideFolder();
	await files.tracker.checkout((current) => {
		for (const [path] of edits) {
			const entry = files.snapshots.entry(current, path);
			if (entry)
				replaceFile(files.folder.asideNameOf(path, aside), files.snapshots.content(entry), entry.mode & 0o666 || 0o600);
		}
		return files.snapshots.with(current, edits);
	}, aside);
	return aside;
}

/** Makes the files what `plan` returns. With a `subject`, it first saves them as a checkpoint. */
export async function restoreFiles(
	files: RunFiles,
	plan: (current: Snapshot) => Snapshot | Promise<Snapshot>,
	subject?: string,
): Promise<Restoration> {
	const aside = files.asideFolder();
	let replaced: string | undefined;
	const done = await files.tracker.checkout(async (current) => {
		const changes = files.snapshots.changes(current, await plan(current));
		// What a process such as `tee` goes on to write into a replaced file would be lost.
		const open = subject && changes.length > 0 ? filesOpenForWriting() : new Set();
		const target = files.snapshots.apply(
			current,
			changes.filter(({ path }) => !open.has(join(files.folder.path, path))),
		);
		if (subject && target !== current) {
			// An attempt that has just ended has saved them already.
			const last = [...files.history.checkpoints.values()].at(-1);
			const isSaved = last?.snapshot === current && last.label.startsWith("attempt-");
			replaced = isSaved ? last.label : files.history.nextLabel("replaced");
			if (!isSaved) files.saveCheckpoint({ label: replaced, subject });
		}
		return target;
	}, aside);
	if (done.files.length > 0) files.tracker.leftOut.warnOfMoved();
	return { ...done, replaced, keptIn: done.movedAside.length > 0 ? aside : undefined };
}
