import { withoutThinking } from "../reply/thinking.ts";

/** How a reply can end the work with no error and no answer. */
export type Unfinished = "missing-call" | "output-limit" | "no-answer";

export interface EndedReply {
	/** In Pi's words: `stop`, `length` or `toolUse`. */
	stopReason: string;
	/** The text blocks, which may hold thinking in tags. */
	text: string;
	hasCalls: boolean;
}

/** Tells why a reply that reported no error is still no place to stop. Undefined for an answer or a tool call. */
export function whyUnfinished({ stopReason, text, hasCalls }: EndedReply): Unfinished | undefined {
	if (hasCalls) return undefined;
	if (stopReason === "toolUse") return "missing-call";
	if (withoutThinking(text).trim()) return undefined;
	return stopReason === "length" ? "output-limit" : "no-answer";
}
