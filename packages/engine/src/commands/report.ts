import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Loop, type RunStats, summariseRuns } from "@pi-tireless/core/internal";
import type { FileChange, Workspace } from "@pi-tireless/workspace";
import { REPORT_FILE } from "../files.ts";
import type { Store } from "../ports.ts";
import { renderReport } from "../report/page.ts";

/** Reports on this session's run, or else on the last one in the log. */
export async function writeReport(workspace: Workspace, store: Store, state: Loop | undefined): Promise<string> {
	const runs = summariseRuns(store.readLog().lines);
	const run = runs.find(({ id }) => id !== undefined && id === state?.run.id) ?? runs.at(-1);
	if (!run) throw new Error("There is no run to report on: the log in this folder holds none.");
	const loop = state?.run.id === run.id ? state : undefined;
	const files = await changedFiles(workspace, run, loop?.run.startedAt || Date.parse(run.lines[0]?.ts ?? ""));
	const path = join(workspace.cwd, REPORT_FILE);
	// Were it a link, the page would be written over whatever that points to.
	rmSync(path, { force: true });
	writeFileSync(path, renderReport({ run, loop, files, assumptions: workspace.readWorkingFile("ASSUMPTIONS.md") }));
	return `Report written: ${path}`;
}

/** Against the run's first checkpoint. Without one, modification times are all there is to go by. */
async function changedFiles(workspace: Workspace, run: RunStats, startedAt: number): Promise<FileChange[]> {
	await workspace.open();
	const { checkpoints } = workspace;
	const start = (await checkpoints?.list())?.find((checkpoint) => checkpoint.run === run.id);
	if (checkpoints && start) return checkpoints.changesSince(start);
	return (await workspace.filesModifiedSince(startedAt)).map((path) => ({ status: "M", path }));
}
