import { existsSync } from "node:fs";
import { openWorkspace, readEvidence, readLog, type Store, type TaskRow, taskRows } from "@pi-tireless/engine";
import type { Workspace } from "@pi-tireless/workspace";
import type { RunFolder } from "./run-folder.ts";
import { privacyOf } from "./worktree.ts";

/** The worktree as the loop sees it, for looking at it without Pi. */
export async function workspaceOf(run: RunFolder): Promise<Workspace> {
	const workspace = openWorkspace({ cwd: run.cwd, stateFolder: run.path, session: "loop", isPrivate: privacyOf(run) });
	await workspace.open();
	return workspace;
}

export function logOf(workspace: Workspace): Pick<Store, "readLog"> {
	return { readLog: () => readLog(workspace.cwd, workspace.privateFolder()) };
}

/** Undefined for a run without a task list. */
export async function tasksOf(run: RunFolder): Promise<TaskRow[] | undefined> {
	const loop = run.loop();
	if (!loop?.setup.settings.tasks) return undefined;
	const workspace = await workspaceOf(run);
	// While the model works, the protected copy of the list is what counts.
	workspace.protection.reload();
	return taskRows(workspace, loop, logOf(workspace).readLog().lines);
}

/** The files whose changes only the worktree has. Call it with the run's lock held. */
export async function unsavedFiles(run: RunFolder, hasBranch: boolean): Promise<string[]> {
	const loop = run.loop();
	if (!loop || !existsSync(run.cwd)) return [];
	const { id, iteration } = loop.run;
	const workspace = await workspaceOf(run);
	const { checkpoints } = workspace;
	const saved = (await checkpoints?.list())?.filter((checkpoint) => checkpoint.run === id) ?? [];
	if (!checkpoints || saved.length === 0) return [];

	// Only the loop could tell the check's outputs from work, and it has said what it left unverified.
	const told = loop.phase.type === "halted" ? readEvidence(workspace, id, "unverified") : undefined;
	const end = told?.iteration === iteration && saved.some(({ label }) => label === told.label) ? told : undefined;
	const since = await checkpoints.changesSince({ run: id, label: end?.label ?? "0" });
	const changed = [...(end?.paths ?? []), ...since.map(({ path }) => path)];
	if (!hasBranch) return [...new Set(changed)].filter((path) => !workspace.isWorkingFile(path));

	const now = { run: id, label: "removal" };
	await checkpoints.save(now, "before pi-loop rm");
	const missing = (await workspace.runBranch(run.record.branch, id)?.missing(now)) ?? [];
	return end ? missing.filter((path) => changed.includes(path)) : missing;
}
