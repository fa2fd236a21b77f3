import { findCheckpoint, type Loop, type Spell } from "@pi-tireless/core/internal";
import { type Checkpoint, restoreCheckpoint, type Workspace } from "@pi-tireless/workspace";
import { describeCheckpoints, describeRestoration } from "../wording/checkpoints.ts";
import { describeHolder } from "../wording/status.ts";
import type { Controls } from "./controls.ts";

/** `run` is this session's, or the latest if the session has saved none. */
async function readCheckpoints(
	workspace: Workspace,
	state: Loop | undefined,
): Promise<{ all: Checkpoint[]; run: string }> {
	const all = await workspace.checkpoints();
	const own = all.find(({ run }) => run === state?.run.id);
	return { all, run: (own ?? all.at(-1))?.run ?? "" };
}

/** A start that no check has measured is nobody's best. */
function find(all: readonly Checkpoint[], name: string, run: string, state: Loop | undefined): Checkpoint | undefined {
	const bestLabel = name === "best" && state?.run.id === run ? state.task.best?.label : undefined;
	const checkpoint = findCheckpoint(all, bestLabel ?? name, run);
	return name.endsWith("best") && checkpoint?.subject === "start" ? undefined : checkpoint;
}

export async function listCheckpoints(workspace: Workspace, state: Loop | undefined, spell: Spell): Promise<string> {
	const { all, run } = await readCheckpoints(workspace, state);
	return describeCheckpoints(all, run, find(all, "best", run, state), spell);
}

export async function restore(workspace: Workspace, loop: Controls, name: string, spell: Spell): Promise<string> {
	const holder = await workspace.lock.holder();
	if (holder) throw new Error(`${describeHolder(holder)} Stop it before you restore a checkpoint.`);
	if (loop.isRunning) throw new Error(`The loop is running. Use ${spell("stop")} before you restore a checkpoint.`);
	await loop.finished();
	const { all, run } = await readCheckpoints(workspace, loop.state);
	const checkpoint = find(all, name, run, loop.state);
	if (!checkpoint) throw new Error(`There is no checkpoint "${name}". ${spell("restore")} lists them.`);
	const files = await workspace.filesOf(checkpoint.run);
	return describeRestoration(checkpoint, await restoreCheckpoint(files, checkpoint), run, spell);
}
