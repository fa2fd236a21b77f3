import type { Message, Reply } from "./messages.ts";

const BRIDGE = "(I stopped here.)";
const NO_COST = { input: 0, output: 0, cacheRead: 0, cacheWrite: 0 };

/** Pi leaves failed, aborted and empty replies out of a request. */
export function isSent(message: Message): boolean {
	if (message.role === "bashExecution") return !message.excludeFromContext;
	if (message.role !== "assistant") return true;
	const hasBody = message.content.some(
		(block) => block.type === "toolCall" || (block.type === "text" && block.text.trim() !== ""),
	);
	return hasBody && message.stopReason !== "error" && message.stopReason !== "aborted";
}

/**
 * Many chat templates refuse a request unless the model has answered in words between two prompts.
 * Where it has not, this puts a short reply in. Earlier messages stay as they are, and so does the server's cache.
 */
export function withAlternatingRoles(
	messages: readonly Message[],
	model: { api: string; provider: string; id: string } | undefined,
): Message[] {
	return messages.filter(isSent).flatMap((message, index, sent) => {
		const before = sent[index - 1];
		const isPrompt = message.role !== "assistant" && message.role !== "toolResult";
		if (!isPrompt || !before || !model || isAnswer(before)) return message;
		const bridge: Reply = {
			role: "assistant",
			content: [{ type: "text", text: BRIDGE }],
			api: model.api,
			provider: model.provider,
			model: model.id,
			usage: { ...NO_COST, totalTokens: 0, cost: { ...NO_COST, total: 0 } },
			stopReason: "stop",
			timestamp: before.timestamp,
		};
		return [bridge, message];
	});
}

function isAnswer(message: Message): boolean {
	return message.role === "assistant" && !message.content.some(({ type }) => type === "toolCall");
}
