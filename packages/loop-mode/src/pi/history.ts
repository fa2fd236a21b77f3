import { estimateTokens } from "@mariozechner/pi-coding-agent";
import { countOutputsToDrop, isSmallWindow } from "@pi-tireless/core/loop";
import { type Message, type Reply, textOf } from "@pi-tireless/host";
import type { Runner } from "../runner.ts";
import { DROPPED_OUTPUT, HANDOFF_HEADER } from "../wording/handoff.ts";
import { cutRunaways } from "./runaways.ts";

/** Twice what Pi keeps by default, so that it has something to compact. */
const OVERGROWN_TOKENS = 40_000;
/** For the tool definitions, which Pi does not show to this hook. */
const TOOL_TOKENS = 1000;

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
export function guardHistory(runner: Runner): void {
	const { activity, host, store } = runner;
	const clean = createCleaner();

	host.pi.on("context", ({ messages }, ctx) => {
		// This outlasts the loop: the hidden history may be far more than the window holds.
		if (!store.hasHeldLoop) return undefined;
		const start = Math.max(0, lastHandoff(messages));
		const visible = clean(messages.slice(start));
		activity.isHistoryOvergrown = tokensOf(messages.slice(0, start)) > OVERGROWN_TOKENS;
		activity.requestTokens = () => tokensOf(visible) + Math.ceil(ctx.getSystemPrompt().length / 4) + TOOL_TOKENS;
		const contextWindow = ctx.model?.contextWindow ?? 0;
		if (runner.isRunning && isSmallWindow(contextWindow))
			dropOldOutputs(visible, activity.requestTokens(), contextWindow);
		return { messages: visible };
	});
}

/** Reads each reply once. Pi hands over copies, so they are known by their time and place. */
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

/** One long turn can fill a small window before any handoff could happen. */
function dropOldOutputs(messages: Message[], requestTokens: number, contextWindow: number): void {
	const outputs = messages
		.filter((message) => message.role === "toolResult")
		.filter((output) => textOf(output).length > DROPPED_OUTPUT.length);
	const count = countOutputsToDrop(outputs.map(estimateTokens), requestTokens, contextWindow);
	for (const output of outputs.slice(0, count)) output.content = [{ type: "text", text: DROPPED_OUTPUT }];
}
