import type { RunFiles, Workspace } from "@pi-tireless/workspace";
import type { Admission } from "../admission.ts";
import type { Measurer } from "../measurer.ts";
import { keepFailure } from "../report/evidence.ts";
import { checkpointSubject, describeRollback } from "../wording/checkpoints.ts";
import { warning } from "../wording/message.ts";
import type { Context, Handlers } from "./handler.ts";

export const START = "0";

/** Names the files as they were last seen. The start keeps its files, and only takes on the baseline's result. */
export function saveCheckpoint(files: RunFiles, { loop, warnOnce }: Context, label: string): void {
	if (!loop) return;
	const earlier = files.history.checkpoints.get(label);
	const subject = checkpointSubject(label, loop);
	try {
		if (earlier && label !== START && earlier.snapshot !== files.current)
			files.saveCheckpoint({ ...earlier, label: files.history.nextLabel("replaced") });
		files.saveCheckpoint({ ...(label === START && earlier), label, subject });
	} catch (error) {
		warnOnce("checkpoint", `Loop: could not save a checkpoint. ${(error as Error).message}`);
	}
}

export function checkpointHandlers(
	workspace: Workspace,
	admission: Admission,
	measurer: Measurer,
): Handlers<"checkpoint" | "roll_back"> {
	return {
		checkpoint: {
			now: ({ label }, context) => void (admission.isOpen && saveCheckpoint(admission.files, context, label)),
		},
		roll_back: {
			async queued({ ticket, iteration, label, ...effect }, context) {
				const { loop, signal, tell, warnOnce } = context;
				if (!loop) return undefined;
				try {
					const target = effect.snapshot ?? admission.files.history.checkpoints.get(label)?.snapshot;
					if (!target) throw new Error(`There is no checkpoint ${label}.`);
					const { files, removed } = await admission.returnTo(target, `before restoring ${label}`);
					const { check, snapshot } = await measurer.measure(loop, context, { baseline: true });
					if (!signal.aborted) keepFailure(workspace, loop, loop.run.iteration, check);
					// Files half restored would be worse than either state, so a stop does not end this. It only silences the loop.
					if (signal.aborted && files.length > 0) tell(warning(describeRollback(context.spell, iteration, removed)));
					return { type: "rolled_back", ticket, files, removed, check, snapshot };
				} catch (error) {
					warnOnce(String(error), `Loop: could not roll back. ${(error as Error).message}`);
					return { type: "rolled_back", ticket };
				}
			},
		},
	};
}
