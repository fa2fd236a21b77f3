import type { ClassifiedError } from "./classify-error.ts";

/** A day's limit with an hour to spare. After that, one request finds out whether a longer wait was meant. */
export const MAX_STATED_WAIT_MS = 25 * 60 * 60_000;

/** Nobody asks for a wait of thirty years, so from here on a number is an epoch time that was read as seconds. */
const EARLIEST_EPOCH_MS = 1e12;

/**
 * The longest wait that an error or its `Retry-After` header asks for, up to `MAX_STATED_WAIT_MS`.
 * It is 0 if none is stated, or if the stated time has passed.
 */
export function statedWaitMs(error: ClassifiedError, headerMs: number | undefined, now: number): number {
	const waits = [error.retryAfterMs ?? 0, (error.resetAt ?? now) - now, headerWaitMs(headerMs || 0, now)];
	return Math.min(Math.max(0, ...waits), MAX_STATED_WAIT_MS);
}

function headerWaitMs(headerMs: number, now: number): number {
	if (headerMs < EARLIEST_EPOCH_MS) return headerMs;
	const wasInMilliseconds = headerMs >= EARLIEST_EPOCH_MS * 1000;
	return (wasInMilliseconds ? headerMs / 1000 : headerMs) - now;
}
