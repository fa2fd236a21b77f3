import { isRunning, type Loop, type SessionEvent, spellInPi } from "@pi-tireless/core/internal";
import type { Workspace } from "@pi-tireless/workspace";
import { describeRefusal } from "./wording/problems.ts";
import { describeHolder } from "./wording/status.ts";

/** Takes the folder's lock, or throws. Two loops in one folder would each measure, undo and commit the other's edits. */
export async function claimFolder({ lock }: Workspace): Promise<void> {
	const holder = await lock.acquire();
	if (!holder) return;
	const advice =
		holder.session === lock.session
			? describeRefusal({ type: "elsewhere" }, spellInPi)
			: "Stop that one first, or use pi-loop, which gives each run a folder of its own.";
	throw new Error(`${describeHolder(holder)} ${advice}`);
}

/** Why a saved loop must not go on by itself. If it may, this process now holds the folder's lock. */
export async function reasonToHold(
	{ lock }: Workspace,
	loop: Loop,
	hold: SessionEvent["hold"],
): Promise<SessionEvent["hold"]> {
	if (!isRunning(loop)) return hold;
	const holder = await lock.acquire();
	if (hold) lock.release();
	if (!holder) return hold;
	return holder.session === lock.session ? "elsewhere" : (hold ?? "folder_busy");
}
