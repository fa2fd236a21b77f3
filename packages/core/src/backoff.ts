export interface Backoff {
	baseMs: number;
	maxMs: number;
}

/** The wait before the given attempt, counted from 1: `baseMs`, doubling up to `maxMs`. */
export function backoffDelay(attempt: number, { baseMs, maxMs }: Backoff): number {
	return Math.min(baseMs * 2 ** Math.max(0, attempt - 1), maxMs);
}
