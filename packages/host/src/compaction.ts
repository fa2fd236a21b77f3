import { type CompactionResult, compact, type SessionBeforeCompactEvent } from "@mariozechner/pi-coding-agent";
import { accessTo } from "./ask.ts";
import type { Host } from "./host.ts";
import type { Reply } from "./messages.ts";

/** Only newer Pis report what a summary cost. */
export type Summary = CompactionResult & { usage?: Reply["usage"] };

type NewerCompact = (...args: [...Parameters<typeof compact>, stream?: unknown, env?: unknown]) => Promise<Summary>;

/** Asks Pi to compact. False when it did not: "Already compacted" and "Nothing to compact" end here too. */
export function compactNow({ session }: Host): Promise<boolean> {
	return new Promise((resolve) => {
		session.ctx.compact({ onComplete: () => resolve(true), onError: () => resolve(false) });
	});
}

/**
 * Writes Pi's own summary from inside `session_before_compact`, and throws if that fails.
 * Left to Pi, a summary that fails or hangs could not be noticed on every version.
 */
export async function summarise(
	{ pi, session }: Host,
	{ preparation, customInstructions }: Pick<SessionBeforeCompactEvent, "preparation" | "customInstructions">,
	signal: AbortSignal,
): Promise<Summary> {
	const { model, stream, auth } = await accessTo(session, session.ctx.model);
	const { apiKey = "", headers, env } = auth as typeof auth & { env?: unknown };
	const level = pi.getThinkingLevel();
	return (compact as NewerCompact)(preparation, model, apiKey, headers, customInstructions, signal, level, stream, env);
}
