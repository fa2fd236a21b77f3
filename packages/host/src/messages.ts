import type { ContextEvent } from "@mariozechner/pi-coding-agent";

export type Message = ContextEvent["messages"][number];
export type Reply = Extract<Message, { role: "assistant" }>;

/** The prose of a message, without thinking, tool calls or images. */
export function textOf({ content }: { content: string | readonly { type: string; text?: string }[] }): string {
	if (typeof content === "string") return content;
	return content.flatMap((block) => (block.type === "text" ? (block.text ?? []) : [])).join("\n");
}

/** On the completions API, Pi keeps the name of the field that the thinking came in where a signature would be. */
const FIELD_NAME = /^reasoning(?:_content|_text)?$/;

/** A provider rejects a signed block that was edited. */
export function isSigned(block: Reply["content"][number]): boolean {
	if (block.type === "text") return Boolean(block.textSignature);
	if (block.type !== "thinking") return false;
	return Boolean(block.redacted || (block.thinkingSignature && !FIELD_NAME.test(block.thinkingSignature)));
}
