import type { ExtensionAPI, ToolDefinition } from "@mariozechner/pi-coding-agent";
import { nextAfterRun } from "@pi-tireless/core/grow";
import { createHost } from "@pi-tireless/host";
import { Scheduler } from "./scheduler.ts";
import { ARMED, CANCELLED_BY_PROMPT, LOOP_OWNS_TURN, TOOL_DESCRIPTION, TOOL_SNIPPET } from "./wording.ts";

export default function growLoop(pi: ExtensionAPI): void {
	const host = createHost(pi, "grow");
	const { runs, claims, session } = host;
	const scheduler = new Scheduler(host);
	const cancel = (): void => scheduler.dispatch({ type: "cancel" });

	pi.registerTool({
		name: "grow_loop",
		label: "Grow Loop",
		description: TOOL_DESCRIPTION,
		promptSnippet: TOOL_SNIPPET,
		parameters: { type: "object", properties: {} } as unknown as ToolDefinition["parameters"],
		async execute() {
			const armed = claims.owner() !== "loop";
			if (armed) scheduler.dispatch({ type: "called" });
			return { content: [{ type: "text", text: armed ? ARMED : LOOP_OWNS_TURN }], details: { armed } };
		},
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
		cancel();
	});
	pi.on("session_before_tree", cancel);
}
