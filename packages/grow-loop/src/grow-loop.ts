import { createToolLoopDetector } from "@pi-tireless/core";
import { nextAfterRun } from "@pi-tireless/core/grow";
import { type Host, textOf } from "@pi-tireless/host";
import { Scheduler } from "./scheduler.ts";
import { ARMED, CANCELLED_BY_PROMPT, IN_CIRCLES, LOOP_OWNS_TURN, STOPPED_IN_CIRCLES } from "./wording.ts";

/** Arms the next turn if there should be one. `text` is for the model. */
export type Grow = () => { armed: boolean; text: string };

/** Follows Pi from now on, and returns what the tool does. */
export function startGrowLoop(host: Host): Grow {
	const { pi, runs, claims, session } = host;
	const scheduler = new Scheduler(host);
	const cancel = (): void => scheduler.dispatch({ type: "cancel" });
	let circles = createToolLoopDetector();

	pi.on("tool_result", ({ toolName: tool, input, content, isError }) => {
		if (tool !== "grow_loop") circles.push({ tool, args: JSON.stringify(input), result: textOf({ content }), isError });
	});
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
		circles = createToolLoopDetector();
		cancel();
	});
	pi.on("session_before_tree", cancel);

	return () => {
		if (claims.owner() === "loop") return { armed: false, text: LOOP_OWNS_TURN };
		// The detector spans turns, so this call closes a cycle only if the last few turns brought nothing new.
		if (circles.push({ tool: "grow_loop", args: "", result: "", isError: false })) {
			session.tell(STOPPED_IN_CIRCLES, "warning");
			cancel();
			return { armed: false, text: IN_CIRCLES };
		}
		scheduler.dispatch({ type: "called" });
		return { armed: true, text: ARMED };
	};
}
