import { findCheckpoint, type Loop, type Spell } from "@pi-tireless/core/internal";
import type { Checkpoint, Checkpoints, Workspace } from "@pi-tireless/workspace";
import { describeCheckpoints, describeRestoration } from "../wording/checkpoints.ts";
import { describeHolder } from "../wording/status.ts";
import type { Controls } from "./controls.ts";

/** `run` is this session's, or the latest if the session has saved none. */
async function survey(
	workspace: Workspace,
	state: Loop | undefined,
): Promise<{ checkpoints: Checkpoints; all: Checkpoint[]; run: string }> {
	const git = await workspace.open();
	if (git.type === "refused") throw new Error(git.message);
	const { checkpoints } = workspace;
	if (!checkpoints) throw new Error("This is not a git repository, so there are no checkpoints.");
	const all = await checkpoints.list();
	const own = all.find(({ run }) => run === state?.run.id);
	return { checkpoints, all, run: (own ?? all.at(-1))?.run ?? "" };
}

/** A start that no check has judged is nobody's best. */
function find(all: readonly Checkpoint[], name: string, run: string, state: Loop | undefined): Checkpoint | undefined {
	const bestLabel = name === "best" && state?.run.id === run ? state.task.best?.label : undefined;
	const checkpoint = findCheckpoint(all, bestLabel ?? name, run);
	return name.endsWith("best") && checkpoint?.subject === "start" ? undefined : checkpoint;
}

export async function listCheckpoints(workspace: Workspace, state: Loop | undefined, spell: Spell): Promise<string> {
	const { all, run } = await survey(workspace, state);
	return describeCheckpoints(all, run, find(all, "best", run, state), spell);
}

export async function restoreCheckpoint(
	workspace: Workspace,
	loop: Controls,
	name: string,
	spell: Spell,
): Promise<string> {
	const [holder] = await workspace.lock.holders();
	if (holder) throw new Error(`${describeHolder(holder)} Stop it before you restore a checkpoint.`);
	if (loop.isRunning) throw new Error(`The loop is running. Use ${spell("stop")} before you restore a checkpoint.`);
	await loop.finished();
	const { checkpoints, all, run } = await survey(workspace, loop.state);
	const checkpoint = find(all, name, run, loop.state);
	if (!checkpoint) throw new Error(`There is no checkpoint "${name}". ${spell("restore")} lists them.`);
	return describeRestoration(checkpoint, await checkpoints.restore(checkpoint), run, spell);
}
