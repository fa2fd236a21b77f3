import { jaccard, NEAR_DUPLICATE, trigrams } from "../similarity.ts";
import { STUCK_WINDOW } from "../stuck.ts";
import { reachedLimit } from "./limits.ts";
import type { Loop, Memory } from "./state.ts";

/** Pi reserves 16k tokens and keeps 20k, so up to this size its summaries free little and come often. */
const SMALL_WINDOW = 65_536;
const TINY_WINDOW = 16_384;
/** Leaves the next iteration room to work. */
const HANDOFF_SHARE = 0.55;
/** Sizes are estimates, so this keeps a margin below 80%. */
export const REQUEST_SHARE = 0.7;
const NEARLY_FULL_SHARE = 0.8;

export function isSmallWindow(contextWindow: number): boolean {
	return contextWindow > 0 && contextWindow <= SMALL_WINDOW;
}

/** A model with such a window is likely to be small enough that rules in its prompt distract it from the goal. */
export function isTinyWindow(contextWindow: number): boolean {
	return contextWindow > 0 && contextWindow <= TINY_WINDOW;
}

export function isDueForHandoff({ contextTokens, contextWindow }: Memory): boolean {
	return isSmallWindow(contextWindow) && contextTokens >= contextWindow * HANDOFF_SHARE;
}

/** Whether the next turn starts from a handoff. */
export function isHandoff({ setup, memory }: Loop): boolean {
	return setup.settings.fresh || memory.context === "handoff";
}

export function isNearlyFull({ contextTokens, contextWindow }: Memory): boolean {
	return contextWindow > 0 && contextTokens >= contextWindow * NEARLY_FULL_SHARE;
}

/** Who writes the summary when Pi compacts during a loop. */
export function chooseSummary(loop: Loop, pi: { contextWindow: number; overflowed: boolean }): "model" | "handoff" {
	const needsNoModel = isHandoff(loop) || isSmallWindow(pi.contextWindow);
	return needsNoModel || pi.overflowed || reachedLimit(loop) ? "handoff" : "model";
}

/** Tells, for each reply in order, whether it only repeats a recent one. */
export function createFillerFilter(): (reply: string) => boolean {
	let recent: Set<string>[] = [];
	return (reply) => {
		const grams = trigrams(reply);
		if (recent.some((earlier) => jaccard(grams, earlier) >= NEAR_DUPLICATE)) return true;
		recent = [...recent, grams].slice(-STUCK_WINDOW);
		return false;
	};
}
