import { taskStartLabel } from "@pi-tireless/core/internal";
import type { Restoration, Workspace } from "@pi-tireless/workspace";
import type { Measurer } from "../measurer.ts";
import { keepFailure } from "../report/evidence.ts";
import { checkpointSubject, describeLargeFile, describeLeftAlone, describeRollback } from "../wording/checkpoints.ts";
import { warning } from "../wording/message.ts";
import type { Context, Handlers } from "./handler.ts";

export const START = "0";

/** A checkpoint that cannot be saved stops nothing. The start keeps its files, and only takes on the baseline's result. */
export async function saveCheckpoint(workspace: Workspace, { loop, warnOnce }: Context, label: string): Promise<void> {
	if (!loop) return;
	const [name, subject] = [{ run: loop.run.id, label }, checkpointSubject(label, loop)];
	try {
		await workspace.noticeNewRepository();
		if (label === START && (await workspace.checkpoints?.describe(name, subject))) return;
		const saved = await workspace.checkpoints?.save(name, subject);
		for (const path of saved?.tooLarge ?? []) warnOnce(`large ${path}`, describeLargeFile(path));
	} catch (error) {
		warnOnce("checkpoint", `Loop: could not save a checkpoint. ${(error as Error).message}`);
	}
}

/** A crash may come after the state names a checkpoint, and before that is saved. No turn has run since, then. */
export async function saveOverdueCheckpoints(workspace: Workspace, context: Context): Promise<void> {
	if (!context.loop) return;
	const { id: run, iteration, tasks } = context.loop.run;
	const { best } = context.loop.task;
	const labels = [
		...(best?.iteration === iteration ? [best.label] : []),
		...(tasks?.current?.since === iteration ? [taskStartLabel(iteration)] : []),
	];
	for (const label of labels) {
		const isSaved = await workspace.checkpoints?.has({ run, label }).catch(() => true);
		if (!isSaved) await saveCheckpoint(workspace, context, label);
	}
}

/** The working files hold what was tried, and the protected files may be newer than the checkpoint. */
export function isSparedByRollback(workspace: Workspace): (path: string) => boolean {
	return (path) => workspace.isWorkingFile(path) || workspace.protection.has(path);
}

/** An ignored file that went along with a renamed folder does not come back with it. */
export function warnOfLeftAlone({ leftAlone }: Restoration, { warnOnce }: Context): void {
	if (leftAlone.length > 0) warnOnce(`left alone ${leftAlone}`, describeLeftAlone(leftAlone));
}

export function checkpointHandlers(workspace: Workspace, measurer: Measurer): Handlers<"checkpoint" | "roll_back"> {
	return {
		checkpoint: {
			async queued({ label }, context) {
				await saveCheckpoint(workspace, context, label);
				return undefined;
			},
		},
		roll_back: {
			async queued({ ticket, iteration, label = String(iteration) }, context) {
				const { loop, signal, tell, warnOnce } = context;
				if (!loop) return undefined;
				try {
					const restored = await workspace.checkpoints?.restore(
						{ run: loop.run.id, label },
						isSparedByRollback(workspace),
					);
					if (!restored) throw new Error("There are no checkpoints outside a git repository.");
					warnOfLeftAlone(restored, context);
					const { files, removed } = restored;
					const { check } = await measurer.measure(loop, context, true);
					if (!signal.aborted) keepFailure(workspace, loop, loop.run.iteration, check);
					// Files half restored would be worse than either state, so a stop does not end this. It only silences the loop.
					if (signal.aborted && files.length > 0) tell(warning(describeRollback(context.spell, iteration, removed)));
					return { type: "rolled_back", ticket, files, removed, check };
				} catch (error) {
					warnOnce(String(error), `Loop: could not roll back. ${(error as Error).message}`);
					return { type: "rolled_back", ticket };
				}
			},
		},
	};
}
