import { cleanMessage } from "./clean-message.ts";
import type { ErrorKind } from "./error-kind.ts";
import { readEvidence } from "./evidence.ts";
import { readResetTime } from "./reset-time.ts";
import { readRetryDelay } from "./retry-delay.ts";
import type { Verdict } from "./rule.ts";
import { RULES, TOOLS_REFUSED } from "./rules.ts";
import { readSizes, type StatedSizes } from "./stated-sizes.ts";

export type { ErrorKind };

export interface ClassifiedError extends StatedSizes {
	kind: ErrorKind;
	/** Whether trying again soon can succeed with nothing changed. */
	resume: boolean;
	/** The wait that the message states, counted from when it arrived. Also set for errors that are not resumed. */
	retryAfterMs?: number;
	/** When the limit lifts, in epoch milliseconds. Absent where the message leaves the date or time zone open. */
	resetAt?: number;
}

const SHORT_WAIT_MS = 5 * 60_000;
const LONG_WAIT_MS = 60 * 60_000;

/**
 * Tells what a provider's error message means, and whether the turn is worth resuming. Never throws.
 *
 * Unrecognised text is `transient`: a needless retry costs one request, a needless stop costs the rest of the run.
 */
export function classifyError(message: string): ClassifiedError {
	const text = cleanMessage(message);
	const evidence = readEvidence(text);
	const retryAfterMs = readRetryDelay(evidence.wording);
	const resetAt = readResetTime(text);
	const verdict = RULES.find((rule) => rule.matches(evidence))?.verdict ?? "transient";
	const kind = weighWait(verdict, retryAfterMs);
	return {
		kind,
		resume: kind === "transient" || kind === "rate-limit",
		...(retryAfterMs !== undefined && { retryAfterMs }),
		...(resetAt !== undefined && { resetAt }),
		...(kind === "context-overflow" && readSizes(evidence.wording)),
	};
}

/** Whether only a person can put it right: by logging in, paying, or setting up another model or server. */
export function needsPerson({ kind }: ClassifiedError): boolean {
	return kind === "auth" || kind === "billing" || kind === "model-unavailable";
}

export function refusesTools(message: string): boolean {
	const evidence = readEvidence(cleanMessage(message));
	return TOOLS_REFUSED.some((rule) => rule.matches(evidence));
}

/** Providers say "quota" and "rate limit" for windows of any length, so the stated wait has the last word. */
function weighWait(verdict: Verdict, waitMs: number | undefined): ErrorKind {
	if (verdict === "quota") return waitMs !== undefined && waitMs <= SHORT_WAIT_MS ? "rate-limit" : "usage-limit";
	if (verdict === "rate-limit" && waitMs !== undefined && waitMs > LONG_WAIT_MS) return "usage-limit";
	return verdict;
}
