import { penaltiesFor } from "@pi-tireless/core/loop";
import type { Runner } from "../runner.ts";

/** Adds repetition penalties to the requests of a stuck model. Only the completions API has them. */
export function applyPenalties(runner: Runner): void {
	runner.host.pi.on("before_provider_request", (event, ctx) => {
		if (!runner.state || ctx.model?.api !== "openai-completions") return undefined;
		const payload = event.payload as { temperature?: number };
		const sampling = penaltiesFor(runner.state, payload.temperature);
		runner.activity.penalised = sampling !== undefined;
		return sampling && { ...payload, ...sampling };
	});
}
