import type { Clock } from "./ports.ts";

export const systemClock: Clock = {
	now: () => Date.now(),
	setTimer(ms, body) {
		const timer = setTimeout(body, ms);
		return () => clearTimeout(timer);
	},
};

/** Runs `work` with a signal that aborts with `signal`, or after `seconds`. */
export async function withDeadline<T>(
	clock: Clock,
	seconds: number,
	signal: AbortSignal,
	work: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
	const deadline = new AbortController();
	const cancel = clock.setTimer(seconds * 1000, () => deadline.abort());
	try {
		return await work(AbortSignal.any([signal, deadline.signal]));
	} finally {
		cancel();
	}
}
