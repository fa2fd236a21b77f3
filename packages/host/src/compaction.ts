import { type CompactionResult, compact, type SessionBeforeCompactEvent } from "@mariozechner/pi-coding-agent";
import type { Host } from "./host.ts";
import type { Reply } from "./messages.ts";

/** Only newer Pis report what a summary cost. */
export type Summary = CompactionResult & { usage?: Reply["usage"] };

type Stream = (...args: unknown[]) => unknown;
type NewerCompact = (...args: [...Parameters<typeof compact>, stream?: Stream, env?: unknown]) => Promise<Summary>;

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
	const { model, modelRegistry } = session.ctx;
	if (!model) throw new Error("No model is selected");
	const thinking = pi.getThinkingLevel();
	const auth = await modelRegistry.getApiKeyAndHeaders(model);
	if (!auth.ok) throw new Error(auth.error);
	// Newer Pis reach the providers of other extensions only through the registry.
	const stream = (modelRegistry as { streamSimple?: Stream }).streamSimple?.bind(modelRegistry);
	const { apiKey = "", headers, env } = auth as typeof auth & { env?: unknown };
	return (compact as NewerCompact)(
		preparation,
		model,
		apiKey,
		headers,
		customInstructions,
		signal,
		thinking,
		stream,
		env,
	);
}
