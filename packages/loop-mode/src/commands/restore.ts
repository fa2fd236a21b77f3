import { findCheckpoint } from "@pi-tireless/core/loop";
import type { Runner } from "../runner.ts";
import { formatList, formatTable, joinPresent, plural } from "../wording/format.ts";
import { describeRefusal } from "../wording/problems.ts";
import type { Checkpoint, Checkpoints } from "../workspace/checkpoints.ts";

/** `run` is this session's, or the latest if the session has saved none. */
async function survey(runner: Runner): Promise<{ checkpoints: Checkpoints; all: Checkpoint[]; run: string }> {
	const checkpoints = await runner.workspace.findCheckpoints();
	if (!checkpoints) throw new Error("This is not a git repository, so there are no checkpoints.");
	const all = await checkpoints.list();
	const own = all.find(({ run }) => run === runner.state?.run.id);
	return { checkpoints, all, run: (own ?? all.at(-1))?.run ?? "" };
}

export async function listCheckpoints(runner: Runner): Promise<string> {
	const { all, run } = await survey(runner);
	if (all.length === 0) return "No checkpoints yet. A run saves one at its start and at each new best score.";
	const best = findCheckpoint(all, "best", run);
	const rows = all
		.filter((checkpoint) => checkpoint.run === run)
		.map((checkpoint) => [
			`  ${checkpoint.label}`,
			checkpoint.savedAt,
			checkpoint.subject,
			checkpoint === best ? "best" : "",
		]);
	const otherRuns = [...new Set(all.map((checkpoint) => checkpoint.run))].filter((other) => other !== run);
	return joinPresent(
		[
			`Checkpoints of run ${run}. Bring one back with /loop restore <name>.`,
			formatTable(rows),
			otherRuns.length > 0 && `Other runs, as in /loop restore <run>/best: ${otherRuns.join(", ")}`,
		],
		"\n",
	);
}

export async function restoreCheckpoint(runner: Runner, name: string): Promise<string> {
	if (runner.lease.isHeldElsewhere()) throw new Error(describeRefusal({ type: "elsewhere" }));
	if (runner.isRunning) throw new Error("The loop is running. Use /loop stop before you restore a checkpoint.");
	await runner.finished();
	const { checkpoints, all, run } = await survey(runner);
	const checkpoint = findCheckpoint(all, name, run);
	if (!checkpoint) throw new Error(`There is no checkpoint "${name}". /loop restore lists them.`);
	const { files, replaced } = await checkpoints.restore(checkpoint);
	if (!replaced) return `The workspace is already as in that checkpoint (${checkpoint.subject}).`;
	const undo = checkpoint.run === run ? replaced : `${checkpoint.run}/${replaced}`;
	return `Restored the checkpoint (${checkpoint.subject}). Changed ${plural(files.length, "file")}: ${formatList(files)}.\nTo undo: /loop restore ${undo}`;
}
