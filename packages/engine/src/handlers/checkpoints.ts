import type { Workspace } from "@pi-tireless/workspace";
import { checkpointSubject, describeRollback } from "../wording/checkpoints.ts";
import { warning } from "../wording/message.ts";
import type { Handlers } from "./handler.ts";

export function checkpointHandlers(workspace: Workspace): Handlers<"checkpoint" | "roll_back"> {
	// The working files hold what was tried, and the protected files may be newer than the checkpoint.
	const isSpared = (path: string): boolean => workspace.isWorkingFile(path) || workspace.protection.has(path);

	return {
		checkpoint: {
			async queued({ label }, { loop, warnOnce }) {
				if (!loop) return undefined;
				try {
					await workspace.noticeNewRepository();
					await workspace.checkpoints?.save({ run: loop.run.id, label }, checkpointSubject(label, loop.run));
				} catch (error) {
					warnOnce("checkpoint", `Loop: could not save a checkpoint. ${(error as Error).message}`);
				}
				return undefined;
			},
		},
		roll_back: {
			async queued({ ticket, iteration }, { loop, signal, tell, warnOnce }) {
				if (!loop) return undefined;
				try {
					const restored = await workspace.checkpoints?.restore(
						{ run: loop.run.id, label: String(iteration) },
						isSpared,
					);
					if (!restored?.replaced) throw new Error("No checkpoint holds the files that have changed.");
					// Files half restored would be worse than either state, so a stop does not end this. It only silences the loop.
					if (signal.aborted) tell(warning(describeRollback(iteration)));
					return { type: "rolled_back", ticket, files: restored.files };
				} catch (error) {
					warnOnce("rollback", `Loop: could not roll back. ${(error as Error).message}`);
					return { type: "rolled_back", ticket };
				}
			},
		},
	};
}
