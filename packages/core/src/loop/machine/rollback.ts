import type { ResultEvent } from "../events.ts";
import { isUnderWay } from "../result.ts";
import type { Wait } from "../state.ts";
import { opening } from "./intervention.ts";
import { checkFields, matchesBest, recordCheck } from "./progress.ts";
import { waitUntil } from "./schedule.ts";
import { addDirective, emit, enter, log, save, type Transition, tell } from "./transition.ts";

const ITERATIONS_BELOW_BEST = 3;
const ATTEMPT_LENGTH = 200;

export function countBelowBest({ loop }: Transition): void {
	const { task, attempt } = loop;
	// A new failing test is kept while the code catches up.
	if (isUnderWay(task.last?.tests)) return;
	if (task.best && task.last) attempt.belowBestStreak = matchesBest(loop) ? 0 : attempt.belowBestStreak + 1;
}

export function startRollbackIfDue(transition: Transition, next: Wait): boolean {
	const { task, attempt, setup } = transition.loop;
	if (!setup.settings.rollback || !task.best) return false;
	if (attempt.belowBestStreak < ITERATIONS_BELOW_BEST) return false;
	const { iteration, label, snapshot } = task.best;
	const ticket = enter(transition, { type: "rolling_back", next });
	emit(transition, { type: "roll_back", ticket, iteration, label, snapshot });
	return true;
}

export function endRollback(
	transition: Transition,
	{ files, removed = [], check }: ResultEvent & { type: "rolled_back" },
	next: Wait,
): void {
	const { task, attempt, memory } = transition.loop;
	const { best } = task;
	const { iteration = 0, label = "0" } = best ?? {};
	attempt.belowBestStreak = 0;
	if (files && best) {
		// The best result may have been luck. What the same files get now is the best from here on.
		Object.assign(task, { best: undefined, topScore: undefined });
		recordCheck(transition, check ?? { ...best, output: "" });
		task.best &&= { ...task.best, iteration, label };
		memory.directives = memory.directives.filter(({ type }) => type !== "regression" && type !== "check_news");
	}
	// With no file to put back, only the new result is news.
	if (files && (files.length > 0 || !check)) {
		const tried = memory.turns.slice(-ITERATIONS_BELOW_BEST).map(({ reply }) => opening(reply, ATTEMPT_LENGTH));
		const removals = removed.length > 0 ? `, removing ${removed.join(", ")}` : "";
		addDirective(transition, { type: "rolled_back", to: task.last?.score, tried, files });
		log(transition, "rollback", { ...checkFields(check), notice: `to iteration ${iteration}${removals}` });
		tell(transition, { type: "rolled_back", iteration, removed });
	}
	save(transition);
	waitUntil(transition, next);
}
