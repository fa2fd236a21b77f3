import { isSmallWindow, penaltiesFor, replyRoom } from "@pi-tireless/core/internal";
import { type Host, withOutputLimit } from "@pi-tireless/host";
import type { PiAgent } from "./agent.ts";
import { type LoopView, realWindow } from "./loop-view.ts";

/** Fits the output limit to the room that is left, and adds repetition penalties for a stuck model. */
export function adjustPayloads({ pi }: Host, loop: LoopView, agent: PiAgent): void {
	pi.on("before_provider_request", (event, { model }) => {
		const { state } = loop;
		if (!state || !loop.isRunning || !model) return undefined;
		const window = realWindow(loop, agent);
		let payload = event.payload as { temperature?: number };
		if (isSmallWindow(window)) {
			payload = withOutputLimit(
				payload,
				Math.min(model.maxTokens, replyRoom({ tokens: agent.meter.lastTokens, window })),
			);
		}
		// Only the completions API has penalties.
		const sampling = model.api === "openai-completions" ? penaltiesFor(state, payload.temperature) : undefined;
		agent.wasPenalised = sampling !== undefined;
		return { ...payload, ...sampling };
	});
}
