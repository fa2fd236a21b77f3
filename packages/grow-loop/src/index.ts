import type { ExtensionAPI, ToolDefinition } from "@mariozechner/pi-coding-agent";
import { createHost } from "@pi-tireless/host";
import type { Scheduler } from "./scheduler.ts";
import { ARMED, LOOP_OWNS_TURN, TOOL_DESCRIPTION, TOOL_SNIPPET } from "./wording.ts";

/** Most sessions never call the tool, so all the rest is loaded on its first call. */
export default function register(pi: ExtensionAPI): void {
	const host = createHost(pi, "grow");
	let loading: Promise<Scheduler> | undefined;

	pi.registerTool({
		name: "grow_loop",
		label: "Grow Loop",
		description: TOOL_DESCRIPTION,
		promptSnippet: TOOL_SNIPPET,
		parameters: { type: "object", properties: {} } as unknown as ToolDefinition["parameters"],
		async execute() {
			const armed = host.claims.owner() !== "loop";
			loading ??= import("./grow-loop.ts").then(({ startGrowLoop }) => startGrowLoop(host));
			if (armed) (await loading).dispatch({ type: "called" });
			return { content: [{ type: "text", text: armed ? ARMED : LOOP_OWNS_TURN }], details: { armed } };
		},
	});
}
