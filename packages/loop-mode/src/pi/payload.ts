import { isPenalised, needsFitting, replyRoom, withPenalties } from "@pi-tireless/core/internal";
import { type Host, type Payload, withOutputLimit } from "@pi-tireless/host";
import type { PiAgent } from "./agent.ts";
import { type LoopView, realWindow } from "./loop-view.ts";

/** Fits the output limit to the room that is left, and adds repetition penalties for a stuck model. */
export function adjustPayloads(host: Host, loop: LoopView, agent: PiAgent): void {
	host.pi.on("before_provider_request", async (event, { model }) => {
		const { state } = loop;
		if (!state || !loop.isRunning || !model) return undefined;
		const window = realWindow(loop, agent);
		const limit = needsFitting(window, model.contextWindow)
			? Math.min(model.maxTokens, replyRoom({ tokens: agent.meter.lastTokens, window }))
			: undefined;
		const payload = withOutputLimit(host, model, event.payload as Payload, limit);
		// Only the completions API has penalties.
		agent.wasPenalised = model.api === "openai-completions" && isPenalised(state);
		if (!agent.wasPenalised) return payload;
		return { ...payload, ...withPenalties({ ...(await agent.server.usualSampling(model)), ...payload }) };
	});
}
