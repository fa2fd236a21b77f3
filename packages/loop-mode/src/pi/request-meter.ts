import { estimateTokens as byLength, convertToLlm } from "@mariozechner/pi-coding-agent";
import { estimateTokens } from "@pi-tireless/core/internal";
import type { Host, Message } from "@pi-tireless/host";

/** For the chat template's markup. */
const TOKENS_PER_MESSAGE = 8;
const IMAGE_TOKENS = 1200;
/** Some servers count only what they had not cached. */
const SCALE = { least: 0.8, most: 4 };

/** Estimates the size of requests, and corrects itself by what the server counts. */
export class RequestMeter {
	readonly #host: Host;
	/** The server's count of tokens over our estimate. */
	scale = 1;
	#last: readonly Message[] = [];
	/** Enough for comparing requests, and it spares Pi from building its system prompt after each one. */
	#firstFixedTokens: number | undefined;

	constructor(host: Host) {
		this.#host = host;
	}

	/** The system prompt and the tool definitions. */
	get fixedTokens(): number {
		const { pi, session } = this.#host;
		const active = pi.getActiveTools();
		const tools = pi.getAllTools().filter(({ name }) => active.includes(name));
		const definitions = tools.map(({ name, description, parameters }) => ({ name, description, parameters }));
		return this.ofText(session.ctx.getSystemPrompt() + JSON.stringify(definitions));
	}

	get lastTokens(): number {
		return this.#last.reduce((sum, message) => sum + this.ofMessage(message), this.fixedTokens);
	}

	/** The last request, for comparing with earlier ones: by length, which is quick, and without the thinking that servers may drop. */
	get lastEstimate(): number {
		const spoken = this.#last.map((message) =>
			message.role === "assistant"
				? { ...message, content: message.content.filter(({ type }) => type !== "thinking") }
				: message,
		);
		this.#firstFixedTokens ??= this.fixedTokens / this.scale;
		return spoken.reduce((sum, message) => sum + byLength(message) + TOKENS_PER_MESSAGE, this.#firstFixedTokens);
	}

	ofText(text: string): number {
		return Math.ceil(estimateTokens(text) * this.scale) + TOKENS_PER_MESSAGE;
	}

	ofMessage(message: Message): number {
		const content = convertToLlm([message])[0]?.content ?? "";
		if (typeof content === "string") return this.ofText(content);
		return content.reduce((sum, block) => {
			if (block.type === "image") return sum + IMAGE_TOKENS;
			if (block.type === "toolCall") return sum + this.ofText(JSON.stringify([block.id, block.name, block.arguments]));
			return sum + this.ofText(block.type === "text" ? block.text : block.thinking);
		}, 0);
	}

	noteRequest(messages: readonly Message[]): void {
		this.#last = messages;
	}

	/** Takes the server's count of the last request. */
	calibrate(tokens: number): void {
		this.scale = Math.min(SCALE.most, Math.max(SCALE.least, (this.scale * tokens) / this.lastTokens));
	}
}
