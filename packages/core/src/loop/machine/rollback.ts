import type { ResultEvent } from "../events.ts";
import type { Wait } from "../state.ts";
import { opening } from "./intervention.ts";
import { checkFields, matchesBest, NO_BEST, recordCheck } from "./progress.ts";
import { waitUntil } from "./schedule.ts";
import { addDirective, emit, enter, log, save, type Transition, tell } from "./transition.ts";

const ITERATIONS_BELOW_BEST = 3;
const ATTEMPT_LENGTH = 200;

export function countBelowBest({ loop }: Transition): void {
	const { run } = loop;
	if (run.best && run.last) run.belowBestStreak = matchesBest(loop) ? 0 : run.belowBestStreak + 1;
}

export function startRollbackIfDue(transition: Transition, next: Wait): boolean {
	const { run, setup } = transition.loop;
	if (!setup.settings.rollback || run.bestIteration === undefined) return false;
	if (run.belowBestStreak < ITERATIONS_BELOW_BEST) return false;
	const ticket = enter(transition, { type: "rolling_back", next });
	emit(transition, { type: "roll_back", ticket, iteration: run.bestIteration, label: run.bestLabel });
	return true;
}

export function endRollback(
	transition: Transition,
	{ files, removed = [], check }: ResultEvent & { type: "rolled_back" },
	next: Wait,
): void {
	const { run, memory } = transition.loop;
	const { bestIteration: iteration = 0, best } = run;
	run.belowBestStreak = 0;
	if (files && best) {
		// The best result may have been luck. What the same files get now is the best from here on.
		Object.assign(run, NO_BEST);
		if (recordCheck(transition, check ?? { ...best, output: "" })) run.bestIteration = iteration;
		memory.directives = memory.directives.filter(({ type }) => type !== "regression" && type !== "check_news");
	}
	// With no file to put back, only the new result is news.
	if (files && (files.length > 0 || !check)) {
		const tried = memory.turns.slice(-ITERATIONS_BELOW_BEST).map(({ reply }) => opening(reply, ATTEMPT_LENGTH));
		const removals = removed.length > 0 ? `, removing ${removed.join(", ")}` : "";
		addDirective(transition, { type: "rolled_back", to: run.last?.score, tried, files });
		log(transition, "rollback", { ...checkFields(check), notice: `to iteration ${iteration}${removals}` });
		tell(transition, { type: "rolled_back", iteration, removed });
	}
	save(transition);
	waitUntil(transition, next);
}
