import { isRunning, type Loop, type SessionEvent, type Settings, spellInPi } from "@pi-tireless/core/internal";
import type { Workspace } from "@pi-tireless/workspace";
import { type Message, warning } from "./wording/message.ts";
import { describeRefusal } from "./wording/problems.ts";
import { describeHolder } from "./wording/status.ts";

/** A loop that rolls back, or parks a task, would undo another's work, and one that commits would take it for its own. */
function needsFolderAlone({ rollback, branch, tasks }: Partial<Settings>): boolean {
	return Boolean(rollback || branch || tasks);
}

/** Takes the folder's lock for a loop with these settings, or throws. Returns warnings of other loops there. */
export async function claimFolder({ lock }: Workspace, settings: Partial<Settings>): Promise<Message[]> {
	const claim = await lock.acquire({ exclusive: needsFolderAlone(settings) });
	if (claim.acquired)
		return claim.others.map((other) => warning(`Loop: ${describeHolder(other)} Each will see the other's edits.`));
	const why =
		claim.reason === "same_session"
			? describeRefusal({ type: "elsewhere" }, spellInPi)
			: "Two loops cannot share a folder when either would roll back or commit. Stop that one, or use a git worktree.";
	throw new Error(`${describeHolder(claim.holder)} ${why}`);
}

/** Why a saved loop must not go on by itself. If it may, this process now holds the folder's lock. */
export async function reasonToHold(
	{ lock }: Workspace,
	loop: Loop,
	hold: SessionEvent["hold"],
): Promise<SessionEvent["hold"]> {
	if (!isRunning(loop)) return hold;
	const claim = await lock.acquire({ exclusive: needsFolderAlone(loop.setup.settings) });
	if (hold) lock.release();
	if (claim.acquired) return hold;
	return claim.reason === "same_session" ? "elsewhere" : (hold ?? "folder_busy");
}
