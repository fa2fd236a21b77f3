import { isSmallWindow, penaltiesFor, replyRoom } from "@pi-tireless/core/internal";
import { withOutputLimit } from "@pi-tireless/host";
import type { Runner } from "../runner.ts";

/** Fits the output limit to the room that is left, and adds repetition penalties for a stuck model. */
export function adjustPayloads(runner: Runner): void {
	runner.host.pi.on("before_provider_request", (event, { model }) => {
		const { state, window, meter } = runner;
		if (!state || !runner.isRunning || !model) return undefined;
		let payload = event.payload as { temperature?: number };
		if (isSmallWindow(window)) {
			payload = withOutputLimit(payload, Math.min(model.maxTokens, replyRoom({ tokens: meter.lastTokens, window })));
		}
		// Only the completions API has penalties.
		const sampling = model.api === "openai-completions" ? penaltiesFor(state, payload.temperature) : undefined;
		runner.activity.penalised = sampling !== undefined;
		return { ...payload, ...sampling };
	});
}
