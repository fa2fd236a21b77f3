import type { Spend } from "./events.ts";
import { HALTS } from "./halts.ts";
import { hasList, LIMITS, type Limit, type Loop, type Run } from "./state.ts";

/** A model with a negative or missing price must not undo a budget, or make the totals unfit to save. */
export function charge(run: Run, { tokens, cost }: Spend): void {
	if (tokens > 0) run.tokens += tokens;
	if (cost > 0) run.cost += cost;
}

function used({ run }: Loop, limit: Limit): number {
	return {
		max: run.iteration,
		maxCost: run.cost,
		maxTokens: run.tokens,
		maxTimeSeconds: run.elapsedMs / 1000,
		patience: run.sinceGain ?? 0,
	}[limit];
}

export function isReached(loop: Loop, limit: Limit): boolean {
	return used(loop, limit) >= (loop.setup.settings[limit] ?? Number.POSITIVE_INFINITY);
}

export function reachedLimit(loop: Loop): Limit | undefined {
	return LIMITS.find((limit) => isReached(loop, limit));
}

/** The exit code of `pi -p` for a loop that has come to rest. */
export function exitCodeOf(loop: Loop): 0 | 1 | 2 {
	if (loop.phase.type !== "halted") return 0;
	const { exitCode } = HALTS[loop.phase.reason];
	if (exitCode !== "unmet") return exitCode;
	return loop.setup.settings.untilDone || hasList(loop) ? 2 : 0;
}
