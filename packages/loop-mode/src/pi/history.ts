import { estimateTokens } from "@mariozechner/pi-coding-agent";
import { needsFitting } from "@pi-tireless/core/internal";
import { HANDOFF_HEADER, isUsualPrompt } from "@pi-tireless/engine";
import {
	COMMAND_MESSAGE,
	type Host,
	isSent,
	type Message,
	type Reply,
	textOf,
	withAlternatingRoles,
} from "@pi-tireless/host";
import type { PiAgent } from "./agent.ts";
import { type LoopView, realWindow } from "./loop-view.ts";
import { cutRunaways } from "./runaways.ts";
import { Trimmer } from "./trimmer.ts";

/** Twice what Pi keeps by default, so that it has something to compact. */
const OVERGROWN_TOKENS = 40_000;

/** Where the last handoff prompt stands, or -1. The model sees nothing from before it. */
export function lastHandoff(messages: readonly Message[]): number {
	return messages.findLastIndex((message) => {
		if (message.role !== "user") return false;
		const [first] = typeof message.content === "string" ? [{ text: message.content }] : message.content;
		return first !== undefined && "text" in first && first.text.startsWith(HANDOFF_HEADER);
	});
}

export function tokensOf(messages: readonly Message[]): number {
	return messages.reduce((sum, message) => sum + estimateTokens(message), 0);
}

/** Shapes the history before every request: from the last handoff on, without runaways, and within a small window. */
export function shapeHistory({ pi }: Host, loop: LoopView, agent: PiAgent, store: { hasHeldLoop: boolean }): void {
	const clean = createCleaner();
	const trimmer = new Trimmer(agent.meter, () => loop.dispatch({ type: "trimmed" }));

	pi.on("context", async ({ messages }, ctx) => {
		// This outlasts the loop: the hidden history may be far more than the window holds.
		if (!store.hasHeldLoop) return undefined;
		if (loop.isRunning) await agent.server.learnWindowOnceLoaded();
		const start = Math.max(0, lastHandoff(messages));
		const window = realWindow(loop, agent);
		let visible = withoutRepeatedPrompts(clean(messages.slice(start)).filter(isForModel));
		if (loop.isRunning && needsFitting(window, ctx.model?.contextWindow ?? 0)) visible = trimmer.fit(visible, window);
		visible = withAlternatingRoles(visible, ctx.model);
		agent.isHistoryOvergrown = tokensOf(messages.slice(0, start)) > OVERGROWN_TOKENS;
		agent.meter.noteRequest(visible);
		return { messages: visible };
	});
}

function isForModel(message: Message): boolean {
	return isSent(message) && !(message.role === "custom" && message.customType === COMMAND_MESSAGE);
}

/** Cuts the runaways of a history, and scans each reply only once. Pi hands over copies, so a reply is known by its timestamp. */
function createCleaner(): (messages: Message[]) => Message[] {
	let known: { timestamp: number; cut: Reply | undefined }[] = [];
	return (messages) => {
		known = known.slice(0, messages.length);
		return messages.map((message, index) => {
			if (message.role !== "assistant") return message;
			if (known[index]?.timestamp !== message.timestamp) {
				const cut = cutRunaways(message);
				known[index] = { timestamp: message.timestamp, cut: cut === message ? undefined : cut };
			}
			return known[index]?.cut ?? message;
		});
	};
}

/** In an outage, one prompt after another goes unanswered. The last says all that the others did. */
function withoutRepeatedPrompts(messages: Message[]): Message[] {
	const isUsual = (message?: Message): boolean => message?.role === "user" && isUsualPrompt(textOf(message));
	return messages.filter((message, index) => !(isUsual(messages[index + 1]) && isUsual(message)));
}
