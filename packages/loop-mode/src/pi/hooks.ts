import { stripVTControlCharacters } from "node:util";
import type { Host } from "@pi-tireless/host";
import type { PiAgent } from "./agent.ts";
import { helpWithEdits } from "./edit-help.ts";
import { shapeHistory } from "./history.ts";
import type { LoopView } from "./loop-view.ts";
import { adjustPayloads } from "./payload.ts";
import { confineTools } from "./sandbox.ts";
import type { Services } from "./services.ts";
import { takeOverSummaries } from "./summaries.ts";
import { followTurns } from "./turns.ts";
import { followUser } from "./user.ts";

/** Connects Pi's events to a loop, whether its engine runs in this process or in pi-loop's. */
export function addHooks(
	host: Host,
	loop: LoopView,
	agent: PiAgent,
	services: Services,
	session: { hasHeldLoop: boolean },
): void {
	followUser(host, loop, agent);
	followTurns(host, loop, agent);
	shapeHistory(host, loop, agent, session);
	adjustPayloads(host, loop, agent);
	takeOverSummaries(host, loop, agent, services, session);
	helpWithEdits(host);
	dropColours(host, loop);
	confineTools(host, loop, services);
}

/** With FORCE_COLOR or `--colors`, the codes would be most of what a test runner tells the model. */
function dropColours({ pi }: Host, loop: LoopView): void {
	pi.on("tool_result", ({ toolName, content }) => {
		if (toolName !== "bash" || !loop.isRunning) return undefined;
		return {
			content: content.map((part) =>
				part.type === "text" ? { ...part, text: stripVTControlCharacters(part.text) } : part,
			),
		};
	});
}
