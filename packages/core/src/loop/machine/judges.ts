import { HALTS } from "../halts.ts";
import type { Measurement } from "../result.ts";
import { type FinishedTurn, statusOf } from "../state.ts";
import { closeIteration } from "./iteration.ts";
import { hasFinishedList } from "./tasks.ts";
import { begin, emit, enter, type Transition } from "./transition.ts";

/** Closes a measured iteration. If that would complete the run, the judges have their say first. */
export function judgeOrClose(transition: Transition, finished: FinishedTurn, measurement: Measurement): void {
	const { finalCheck, reviewModel } = transition.loop.setup.settings;
	if ((finalCheck || reviewModel) && wouldComplete(transition, finished, measurement)) {
		emit(transition, { type: "judge", ticket: enter(transition, { type: "judging", finished, measurement }) });
	} else {
		closeIteration(transition, finished, measurement);
	}
}

function wouldComplete({ loop, now }: Transition, finished: FinishedTurn, measurement: Measurement): boolean {
	const trial = begin(loop, now);
	closeIteration(trial, finished, measurement);
	const { halting } = trial.loop.run;
	return (halting ? HALTS[halting.reason].status : statusOf(trial.loop)) === "completed" || hasFinishedList(trial.loop);
}
