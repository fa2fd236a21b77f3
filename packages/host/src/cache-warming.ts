import type { ExtensionAPI } from "@mariozechner/pi-coding-agent";
import type { Claims } from "./claims.ts";
import type { Runs } from "./runs.ts";
import { onNewerEvent } from "./settling.ts";

/** Pi pays to keep the last request's cache warm for half an hour. Once a loop has halted, no budget would hold that. */
export function endCacheWarmingWithLoop(pi: ExtensionAPI, claims: Claims, runs: Runs): void {
	let isCacheOfLoop = false;
	pi.on("agent_start", () => {
		isCacheOfLoop = claims.owner() === "loop";
	});
	runs.on("settled", ({ belongedToLoop }) => {
		isCacheOfLoop = belongedToLoop;
	});
	onNewerEvent(pi, "cache_warming_decision", () =>
		isCacheOfLoop && claims.owner() !== "loop" ? { action: "stop" } : undefined,
	);
}
