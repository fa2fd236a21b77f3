import type { Exchange, Message } from "../server/recorder.ts";

/** A message as plain text, with its tool calls. */
export function render({ content }: Message): string {
	if (typeof content === "string") return content;
	const parts = content.map((part) => part.text ?? part.thinking ?? `→ ${part.name} ${JSON.stringify(part.arguments)}`);
	return parts.join("\n");
}

export function transcript(exchanges: readonly Exchange[]): string {
	const sections = exchanges.flatMap(({ told, answer }) => [
		...told.map((message) => `=== ${message.role}\n${render(message)}`),
		`=== assistant (${answer.errorMessage ?? answer.stopReason})\n${render(answer)}`,
	]);
	return `${sections.join("\n\n")}\n`;
}
