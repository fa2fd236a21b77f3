import type { ExtensionAPI, ToolDefinition } from "@mariozechner/pi-coding-agent";
import { createHost } from "@pi-tireless/host";
import type { startGrowLoop } from "./grow-loop.ts";
import { TOOL_DESCRIPTION, TOOL_SNIPPET } from "./wording.ts";

/** Most sessions never call the tool, so all the rest is loaded on its first call. */
export default function register(pi: ExtensionAPI): void {
	const host = createHost(pi, "grow");
	let loading: Promise<ReturnType<typeof startGrowLoop>> | undefined;

	pi.registerTool({
		name: "grow_loop",
		label: "Grow Loop",
		description: TOOL_DESCRIPTION,
		promptSnippet: TOOL_SNIPPET,
		parameters: { type: "object", properties: {} } as unknown as ToolDefinition["parameters"],
		async execute() {
			loading ??= import("./grow-loop.ts").then((module) => module.startGrowLoop(host));
			const { armed, text } = (await loading)();
			return { content: [{ type: "text", text }], details: { armed } };
		},
	});
}
