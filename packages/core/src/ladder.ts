import { type Backoff, backoffDelay } from "./backoff.ts";

const STRATEGIES = ["switch_subtask", "write_progress", "fix_one_test", "review_diff", "list_approaches"] as const;

export type Strategy = (typeof STRATEGIES)[number];
export type Rung = "nudge" | "reset" | "rescue" | "compact";

export interface Intervention {
	rung: Rung;
	strategy: Strategy;
	delayMs: number;
	/** For how many turns to sample with repetition penalties. */
	penaltyTurns: number;
}

const RUNGS: readonly Rung[] = ["nudge", "nudge", "reset", "nudge", "compact"];
export const LADDER_HEIGHT = RUNGS.length;
/** At the cap, a model that does nothing gets four turns an hour. */
export const LADDER_BACKOFF: Backoff = { baseMs: 2_000, maxMs: 15 * 60_000 };

/** What to do at the given intervention since the last progress, counted from 1. It never gives up. */
export function climbLadder(streak: number, options: { canRescue?: boolean } = {}): Intervention {
	const climbed = Math.max(0, streak - 1);
	const round = Math.floor(climbed / LADDER_HEIGHT);
	const rung = RUNGS[climbed % LADDER_HEIGHT] ?? "nudge";
	return {
		rung: rung === "reset" && options.canRescue ? "rescue" : rung,
		// Each round starts one strategy later, so that no rung is tied to one strategy.
		strategy: STRATEGIES[(climbed + round) % STRATEGIES.length] ?? STRATEGIES[0],
		delayMs: backoffDelay(streak, LADDER_BACKOFF),
		penaltyTurns: 3,
	};
}
