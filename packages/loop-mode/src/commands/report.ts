import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type RunStats, summariseRuns } from "@pi-tireless/core/internal";
import { renderReport } from "../report/page.ts";
import type { Runner } from "../runner.ts";
import { readLog } from "../store/log-file.ts";
import { REPORT_FILE } from "../store/paths.ts";
import { findFiles, statsOf } from "../workspace/files.ts";
import type { FileChange } from "../workspace/snapshots.ts";
import type { Workspace } from "../workspace/workspace.ts";

/** Reports on this session's run, or else on the last one in the log. */
export async function writeReport({ workspace, state }: Runner): Promise<string> {
	const runs = summariseRuns(readLog(workspace.cwd).lines);
	const run = runs.find(({ id }) => id !== undefined && id === state?.run.id) ?? runs.at(-1);
	if (!run) throw new Error("There is no run to report on: the log in this folder holds none.");
	const loop = state?.run.id === run.id ? state : undefined;
	const files = await changedFiles(workspace, run, loop?.run.startedAt || Date.parse(run.lines[0]?.ts ?? ""));
	const path = join(workspace.cwd, REPORT_FILE);
	// Were it a link, the page would be written over whatever that points to.
	rmSync(path, { force: true });
	writeFileSync(path, renderReport({ run, loop, files, assumptions: workspace.readNotes("ASSUMPTIONS.md") }));
	return `Report written: ${path}`;
}

/** Against the run's first checkpoint. Without one, modification times are all there is to go by. */
async function changedFiles(workspace: Workspace, run: RunStats, startedAt: number): Promise<FileChange[]> {
	const checkpoints = await workspace.findCheckpoints();
	const start = (await checkpoints?.list())?.find((checkpoint) => checkpoint.run === run.id);
	if (checkpoints && start) return checkpoints.changesSince(start);
	const isChanged = (path: string): boolean =>
		!workspace.isOwn(path) && (statsOf(join(workspace.cwd, path))?.mtimeMs ?? 0) > startedAt;
	return (await findFiles(workspace.cwd, ["**"]))
		.filter(isChanged)
		.sort()
		.map((path) => ({ status: "M", path }));
}
