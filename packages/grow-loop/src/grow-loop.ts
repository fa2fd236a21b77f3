import { nextAfterRun } from "@pi-tireless/core/grow";
import type { Host } from "@pi-tireless/host";
import { Scheduler } from "./scheduler.ts";
import { CANCELLED_BY_PROMPT } from "./wording.ts";

/** Follows Pi from now on, and returns the scheduler that the tool arms. */
export function startGrowLoop(host: Host): Scheduler {
	const { pi, runs, claims, session } = host;
	const scheduler = new Scheduler(host);
	const cancel = (): void => scheduler.dispatch({ type: "cancel" });

	runs.on("settled", ({ end, belongedToLoop }) => {
		const resume = !claims.isInstalled("resume") ? "absent" : claims.owner() === "resume" ? "pending" : "idle";
		const next = nextAfterRun({ end, belongedToLoop, resume, hasPendingMessages: session.ctx.hasPendingMessages() });
		scheduler.dispatch({ type: "settled", next });
	});
	runs.on("rested", () => scheduler.dispatch({ type: "rested", idle: scheduler.isFree }));
	claims.onChange(() => {
		const owner = claims.owner();
		if (owner === "loop") cancel();
		else if (owner !== "resume" && !runs.isUnsettled) scheduler.dispatch({ type: "resume_withdrawn" });
	});
	pi.on("agent_start", () => scheduler.dispatch({ type: "busy" }));
	pi.on("session_before_compact", () => scheduler.dispatch({ type: "busy" }));
	pi.on("input", ({ source }) => {
		if (source === "extension") return;
		if (scheduler.isDue) session.tell(CANCELLED_BY_PROMPT);
		cancel();
	});
	pi.on("session_before_tree", cancel);
	return scheduler;
}
