import { type FailedTurn, whyUnfinished } from "@pi-tireless/core/resume";
import { type Reply, textOf } from "@pi-tireless/host";
import { UNFINISHED } from "./wording.ts";

/** What went wrong in a reply that was not aborted. Undefined for a good one. */
export function failureOf(reply: Reply): FailedTurn | undefined {
	const { provider, model, stopReason, errorMessage = "" } = reply;
	if (stopReason === "error") return { provider, model, errorMessage };
	const unfinished = whyUnfinished({ stopReason, text: textOf(reply), hasCalls: callsOf(reply) !== undefined });
	return unfinished && { provider, model, errorMessage: UNFINISHED[unfinished].cause, unfinished };
}

/** A reply's tool calls as one text, without their ids. Undefined if it has none. */
export function callsOf({ content }: Reply): string | undefined {
	const calls = content.flatMap((block) => (block.type === "toolCall" ? [[block.name, block.arguments]] : []));
	return calls.length > 0 ? JSON.stringify(calls) : undefined;
}
