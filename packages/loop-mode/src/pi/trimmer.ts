import { type HistoryItem, NO_TRIM, planTrim, type Trim, trimmedSizes } from "@pi-tireless/core/internal";
import { clippedOutput, DROPPED_OUTPUT, DROPPED_STEPS } from "@pi-tireless/engine";
import { type Message, textOf } from "@pi-tireless/host";
import type { RequestMeter } from "./request-meter.ts";

const KINDS: Partial<Record<Message["role"], HistoryItem["kind"]>> = { assistant: "reply", toolResult: "output" };

/** Keeps a long turn within a small window. It remembers what it left out, so that requests keep their prefix. */
export class Trimmer {
	readonly #meter: RequestMeter;
	readonly #onStepsDropped: () => void;
	#trim: Trim = NO_TRIM;
	#history = "";

	constructor(meter: RequestMeter, onStepsDropped: () => void) {
		this.#meter = meter;
		this.#onStepsDropped = onStepsDropped;
	}

	fit(messages: readonly Message[], window: number): Message[] {
		// After a handoff or a summary, the positions are those of another history.
		const history = `${messages[0]?.timestamp} ${window}`;
		const before = history === this.#history ? this.#trim : NO_TRIM;
		const items = messages.map((message) => ({
			kind: KINDS[message.role] ?? "prompt",
			tokens: this.#meter.ofMessage(message),
		}));
		const trim = planTrim(items, before, { tokens: this.#meter.fixedTokens, window });
		this.#history = history;
		this.#trim = trim;
		if (trim.steps > before.steps) this.#onStepsDropped();

		const sizes = trimmedSizes(items, trim);
		return messages.flatMap((message, index) => {
			const share = (sizes[index] ?? 0) / (items[index]?.tokens || 1);
			if (share === 0) return [];
			if (message.role === "user" && index < trim.steps)
				return withText(message, `${textOf(message)}\n${DROPPED_STEPS}`);
			if (message.role !== "toolResult" || share === 1) return message;
			return withText(message, index < trim.outputs ? DROPPED_OUTPUT : clippedOutput(textOf(message), share));
		});
	}
}

function withText<T extends Message>(message: T, text: string): T {
	return { ...message, content: [{ type: "text", text }] };
}
