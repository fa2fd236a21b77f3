import { summaryOf } from "../../reply/summary.ts";
import type { CheckResult, Measurement, Result } from "../result.ts";
import { hasCheck } from "../settings.ts";
import { meetsGoal } from "../standing.ts";
import type { FinishedTurn, Loop } from "../state.ts";
import { commitWork } from "./branch.ts";
import { keepAsBest, matchesBest, recordCheck, recordWorkspace } from "./progress.ts";
import { countBelowBest } from "./rollback.ts";
import type { Transition } from "./transition.ts";

/** What an iteration did to the project. */
export interface Work {
	check: CheckResult | undefined;
	previous: { result: Result | undefined; output: string };
	isGain: boolean;
	productive: boolean;
	summary: string | undefined;
}

/** Records an iteration's result, keeps it if it is worth keeping, and counts the streaks. */
export function weighWork(
	transition: Transition,
	{ turn, cut, role }: FinishedTurn,
	{ check: measured, workspace }: Measurement,
	{ isRejected, isWaiting }: { isRejected: boolean; isWaiting: boolean },
): Work {
	const { loop } = transition;
	const { run, task, attempt, memory, setup } = loop;
	const previous = { result: task.last, output: memory.checkOutput };
	// What a judge has rejected has not passed, and is nothing to return to.
	const check = measured && isRejected ? { ...measured, verdict: "fail" as const } : measured;
	const isGain = recordCheck(transition, check, !isRejected);
	const isNewState = recordWorkspace(transition, workspace);
	const summary = summaryOf(turn.reply);
	const isKept = isGain || isPassWorthKeeping(loop, previous.result, isNewState);
	const isUnchecked = !hasCheck(setup.settings) && !isRejected && workspace?.before !== workspace?.after;
	if (isKept) keepAsBest(transition);
	// A task is one commit, made when it is done.
	if ((isKept || isUnchecked) && !setup.settings.tasks) commitWork(transition, { summary });

	// Edits that go round in a circle change the workspace too, so there only the score counts.
	const productive = (isNewState && cut?.reason !== "tool_loop") || isGain;
	if (productive) Object.assign(attempt, { idleStreak: 0, waitStreak: 0 });
	if (hasCheck(setup.settings) ? isGain : productive) run.sinceGain = 0;
	else if (!isWaiting) run.sinceGain = (run.sinceGain ?? 0) + 1;
	// Any clean-up changes files. Whether it helped shows in the score, or in the loop model's next turn.
	if (role === "rescue" ? isGain : productive) attempt.stuckStreak = 0;
	if (!isWaiting && !productive) attempt.idleStreak++;
	if (!isWaiting) countBelowBest(transition);
	return { check, previous, isGain, productive, summary };
}

/** Without a score, one pass is as good as another. The latest is kept, so that a rollback spares the work in it. */
function isPassWorthKeeping(loop: Loop, previous: Result | undefined, isNewState: boolean): boolean {
	const { last } = loop.task;
	if (last?.verdict !== "pass" || !matchesBest(loop)) return false;
	const { check, rollback, branch, untilDone } = loop.setup.settings;
	const isLast = untilDone && branch !== undefined && meetsGoal(loop.setup.settings, last);
	const isUnscored = check === undefined || last.score === undefined;
	return previous?.verdict !== "pass" || (isNewState && (isLast || (isUnscored && (rollback || branch !== undefined))));
}
