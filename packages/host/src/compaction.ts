import { type CompactionResult, compact, type SessionBeforeCompactEvent } from "@mariozechner/pi-coding-agent";
import { registryStream } from "./ask.ts";
import type { Host } from "./host.ts";
import type { Reply } from "./messages.ts";
import { withObeyedLimit } from "./output-limit.ts";
import { settingsOf } from "./shell-settings.ts";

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
	const { model, modelRegistry } = session.ctx;
	if (!model) throw new Error("No model is selected");
	const thinking = pi.getThinkingLevel();
	const auth = await modelRegistry.getApiKeyAndHeaders(model);
	if (!auth.ok) throw new Error(auth.error);
	const stream = registryStream(session.ctx);
	const { apiKey = "", headers, env } = auth as typeof auth & { env?: unknown };
	return (compact as NewerCompact)(
		preparation,
		withObeyedLimit(model),
		apiKey,
		headers,
		customInstructions,
		signal,
		thinking,
		stream,
		env,
	);
}

/** The waits before each of Pi's own retries, as the user has set them up. */
export function retryWaitsMs({ session }: Host): number[] {
	const { enabled, baseDelayMs, maxRetries } = settingsOf(session.ctx).getRetrySettings();
	return enabled ? Array.from({ length: maxRetries }, (_, retry) => baseDelayMs * 2 ** retry) : [];
}
