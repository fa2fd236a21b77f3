import { isRunning, type Loop } from "@pi-tireless/core/internal";
import type { Workspace } from "@pi-tireless/workspace";

/** Why a saved loop must not go on by itself. If it may, this process now holds the folder's lock. */
export async function reasonToHold(
	{ lock }: Workspace,
	loop: Loop,
	hold: "restart" | "branch" | undefined,
): Promise<"elsewhere" | "branch" | "restart" | undefined> {
	if (!isRunning(loop)) return hold;
	const { acquired } = await lock.acquire({ exclusive: false });
	if (hold) lock.release();
	return acquired ? hold : "elsewhere";
}
