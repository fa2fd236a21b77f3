import type { CheckResult } from "../events.ts";
import type { Wait } from "../state.ts";
import { opening } from "./intervention.ts";
import { wait } from "./schedule.ts";
import { addDirective, emit, enter, log, save, type Transition, tell } from "./transition.ts";

const ITERATIONS_BELOW_BEST = 3;
const ATTEMPT_LENGTH = 200;

/** A check that once gave a score and now fails, hangs or crashes without one counts as below the best. */
export function countBelowBest({ loop: { run } }: Transition, check: CheckResult | undefined): void {
	if (!run.score || !check) return;
	const isBelow = check.score === undefined ? check.verdict !== "pass" : check.score < run.score.best;
	run.belowBestStreak = isBelow ? run.belowBestStreak + 1 : 0;
}

export function startRollbackIfDue(transition: Transition, next: Wait): boolean {
	const { run, setup } = transition.loop;
	if (!setup.settings.rollback || run.bestIteration === undefined) return false;
	if (run.belowBestStreak < ITERATIONS_BELOW_BEST) return false;
	const ticket = enter(transition, { type: "rolling_back", next });
	emit(transition, { type: "roll_back", ticket, iteration: run.bestIteration });
	return true;
}

export function endRollback(transition: Transition, files: readonly string[] | undefined, next: Wait): void {
	const { run, memory } = transition.loop;
	run.belowBestStreak = 0;
	if (files && run.score) {
		const { best } = run.score;
		const tried = memory.turns.slice(-ITERATIONS_BELOW_BEST).map(({ reply }) => opening(reply, ATTEMPT_LENGTH));
		run.score = { last: best, best, trend: "same" };
		run.verdict = undefined;
		memory.checkOutput = "";
		memory.directives = memory.directives.filter(({ type }) => type !== "regression");
		addDirective(transition, { type: "rolled_back", to: best, tried, files });
		log(transition, "rollback", { notice: `to iteration ${run.bestIteration}` });
		tell(transition, { type: "rolled_back", iteration: run.bestIteration ?? 0 });
	}
	save(transition);
	wait(transition, next.until - transition.now, next.reason);
}
