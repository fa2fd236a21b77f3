import { findCheckpoint } from "@pi-tireless/core/internal";
import type { Runner } from "../runner.ts";
import { describeCheckpoints, describeRestoration } from "../wording/checkpoints.ts";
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

/** A start that no check has judged is nobody's best. */
function find(all: readonly Checkpoint[], name: string, run: string): Checkpoint | undefined {
	const checkpoint = findCheckpoint(all, name, run);
	return name.endsWith("best") && checkpoint?.subject === "start" ? undefined : checkpoint;
}

export async function listCheckpoints(runner: Runner): Promise<string> {
	const { all, run } = await survey(runner);
	return describeCheckpoints(all, run, find(all, "best", run));
}

export async function restoreCheckpoint(runner: Runner, name: string): Promise<string> {
	if (runner.lease.isHeldElsewhere()) throw new Error(describeRefusal({ type: "elsewhere" }));
	if (runner.isRunning) throw new Error("The loop is running. Use /loop stop before you restore a checkpoint.");
	await runner.finished();
	const { checkpoints, all, run } = await survey(runner);
	const checkpoint = find(all, name, run);
	if (!checkpoint) throw new Error(`There is no checkpoint "${name}". /loop restore lists them.`);
	return describeRestoration(checkpoint, await checkpoints.restore(checkpoint), run);
}
