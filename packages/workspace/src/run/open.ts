import { statsOf } from "../files.ts";
import { NO_FILES } from "../snapshots/snapshots.ts";
import { removeIndexes } from "./prune.ts";
import type { RunFiles } from "./run-files.ts";

/** Takes the first snapshot, or catches up with what has happened since the last. Call it with the folder's lock held. */
export async function openFiles(files: RunFiles, include: readonly string[] = []): Promise<void> {
	const { folder, saved, tracker, repository } = files;
	if (!files.isOpen) {
		removeIndexes(files.path);
		folder.resume(files.current);
		files.isOpen = true;
	}
	await files.noteCheckedOut();
	const ignored = files.own?.privateFiles ?? (await repository?.ignored()) ?? [];
	const since = files.isOwn ? 0 : saved.aliveAt;
	await tracker.leftOut.noteIgnored(ignored, (time) => time >= since && !tracker.authors.wasToolRunningAt(time));
	const stats = statsOf(files.top);
	const identity = `${stats?.ino} ${stats?.birthtimeMs}`;
	if (!saved.exists) return startRun(files, include, identity);
	if (files.isOwn && saved.state.identity && saved.state.identity !== identity) await refill(files);
	await tracker.look({ force: true });
	await files.include(include);
	saved.update({ identity });
}

async function startRun(files: RunFiles, include: readonly string[], identity: string): Promise<void> {
	const { snapshots, repository } = files;
	const [tracked, encrypted = [], commit] = await Promise.all([
		files.tracked(),
		repository?.encrypted(),
		repository?.head(),
	]);
	const start = await files.tracker.firstLook(tracked, include);
	const untracked = snapshots.with(
		NO_FILES,
		[...snapshots.files(start)].filter(([path]) => !tracked.has(path)),
	);
	const isImported = files.history.checkpoints.has("0") || undefined;
	if (!isImported) files.saveCheckpoint({ label: "0", subject: "start", snapshot: start, reference: start });
	files.saved.update({
		reference: start,
		current: start,
		measured: start,
		untracked,
		encrypted: encrypted.flatMap((path) => snapshots.fromGit(path) ?? []),
		commit,
		identity,
		isImported,
		prefix: snapshots.prefix,
	});
}

/** The folder was deleted and has been cloned again, so it gets its files back. */
async function refill(files: RunFiles): Promise<void> {
	const found = await files.folder.snapshot();
	if (found === files.current) return;
	files.saveCheckpoint({
		label: files.history.nextLabel("replaced"),
		subject: "the folder as it was made anew",
		snapshot: found,
	});
	await files.folder.checkout(files.current, files.asideFolder());
}
