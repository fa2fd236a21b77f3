import type { RunFiles } from "@pi-tireless/workspace";
import type { Admission } from "../admission.ts";
import { checkpointSubject } from "../wording/checkpoints.ts";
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

export function checkpointHandlers(admission: Admission): Handlers<"checkpoint"> {
	return {
		checkpoint: {
			now: ({ label }, context) => void (admission.isOpen && saveCheckpoint(admission.files, context, label)),
		},
	};
}
