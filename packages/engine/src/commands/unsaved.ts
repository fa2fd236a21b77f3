import { isRunning, isWorkingFile, type Loop } from "@pi-tireless/core/internal";
import { openFiles, type Workspace } from "@pi-tireless/workspace";
import { importIfOld } from "../admission.ts";

/** The files whose changes only the run's folder has. Call it with the run at rest, and its lock held. */
export async function unsavedWork(workspace: Workspace, loop: Loop, hasBranch: boolean): Promise<string[]> {
	const { run, setup } = loop;
	const files = await workspace.openRun(run.id);
	const start = files.history.checkpoints.get("0")?.snapshot;
	if (!start) return [];
	await openFiles(files);
	// One that was cut off is imported by its resume, which knows what is protected.
	if (!isRunning(loop)) await importIfOld(workspace, files, loop, () => false);
	const { snapshots, current } = files;
	const branch = setup.settings.branch ? files.branch(setup.settings.branch) : undefined;
	const isKept = branch?.isOpen && (hasBranch || (await branch.isKept()));
	const differing = new Set(snapshots.changes(isKept ? branch.snapshot : start, current).map(({ path }) => path));
	const isAsAtStart = (path: string): boolean =>
		files.isUntracked(path) && snapshots.entry(start, path)?.id === snapshots.entry(current, path)?.id;
	const isTicked = (path: string): boolean => path === setup.settings.tasks;
	return [...differing, ...files.leftOut].filter(
		(path) => !isWorkingFile(path) && !isTicked(path) && !(differing.has(path) && isAsAtStart(path)),
	);
}
