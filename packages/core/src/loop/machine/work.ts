import { isAboutTests, saysWhatChanged, summaryOf } from "../../reply/summary.ts";
import { mayMoveFiles, worksWithoutTools } from "../next-attempt.ts";
import { type CheckResult, hasOnlyOldFailures, isUnderWay, type Measurement, type Result } from "../result.ts";
import { hasCheck } from "../settings.ts";
import { type FinishedTurn, hasList, type Loop } from "../state.ts";
import { keepAsBest, matchesBest, recordCheck, recordWorkspace } from "./progress.ts";
import type { Transition } from "./transition.ts";

const STEPS_KEPT = 12;

/** What an iteration did to the project. */
export interface Work {
	check: CheckResult | undefined;
	previous: { result: Result | undefined; output: string };
	isGain: boolean;
	/** Whether it belongs on the branch. */
	isSound: boolean;
	productive: boolean;
	summary: string | undefined;
}

/** Records an iteration's result, keeps it if it is worth keeping, and counts the streaks. */
export function weighWork(
	transition: Transition,
	{ turn, cut, role }: FinishedTurn,
	{ check, checkId, workspace, changed }: Measurement,
	{ isRejected, isWaiting }: { isRejected: boolean; isWaiting: boolean },
): Work {
	const { loop } = transition;
	const { run, task, attempt, memory, setup } = loop;
	const previous = { result: task.last, output: memory.checkOutput };
	task.start ??= task.last;
	// The user has edited the check, so earlier results no longer compare. In a list, each task has changed the tests.
	if (checkId !== undefined && checkId !== run.checkId && !hasList(loop))
		Object.assign(task, { best: undefined, topScore: undefined });
	run.checkId = checkId ?? run.checkId;
	const isNewState = recordWorkspace(transition, workspace);
	task.hasChanged = changed ?? (task.hasChanged || workspace?.before !== workspace?.after);
	const hasEdited = workspace?.before !== workspace?.after;
	// What a judge has rejected is nothing to return to.
	const mayCount = !isRejected && (hasEdited || !task.wasRejected);
	const isGain = recordCheck(transition, check, mayCount && !isUnderWay(check?.tests));
	const summary = summaryOf(turn.reply);
	if (task.hasChanged) recordAccount(loop, summary, hasEdited);
	// A failing attempt beside the main work must not take its place on the branch.
	const isAside =
		(attempt.kind === "direct" || task.search?.held) && attempt.kind !== "repair" && check?.verdict !== "pass";
	const holdsUp = mayCount && !isAside && isAsGoodAsBest(loop, previous.result, isNewState);
	if (
		isGain ||
		(holdsUp && (mayMoveFiles(loop) || setup.settings.branch !== undefined || previous.result?.verdict !== "pass"))
	)
		keepAsBest(transition);
	const isSound = isGain || holdsUp || (!hasCheck(setup.settings) && mayCount && hasEdited);

	// Edits that go round in a circle change the workspace too, so there only the score counts.
	const productive = (isNewState && cut?.reason !== "tool_loop") || isGain;
	// A direct attempt that fails says nothing about whether the turns are stuck.
	const movesStreaks = attempt.kind !== "direct" || isGain || worksWithoutTools(loop);
	if (productive && movesStreaks) Object.assign(attempt, { idleStreak: 0, waitStreak: 0 });
	if (hasCheck(setup.settings) ? isGain : productive) run.sinceGain = 0;
	else if (!isWaiting) run.sinceGain = (run.sinceGain ?? 0) + 1;
	// Any clean-up changes files. Whether it helped shows in the score, or in the loop model's next turn.
	if (role === "rescue" ? isGain : productive && movesStreaks) attempt.stuckStreak = 0;
	if (!isWaiting && !productive && movesStreaks) attempt.idleStreak++;
	return { check, previous, isGain, isSound, productive, summary };
}

/** Whether this is new work that loses nothing. A check with a score of its own has to show a gain instead. */
function isAsGoodAsBest(loop: Loop, previous: Result | undefined, isNewState: boolean): boolean {
	const { last } = loop.task;
	if (!last || !matchesBest(loop)) return false;
	if (last.verdict === "pass" && previous?.verdict !== "pass") return true;
	const isUnscored = loop.setup.settings.check === undefined || last.score === undefined;
	return isNewState && isUnscored && (last.verdict === "pass" || hasOnlyOldFailures(last.tests));
}

/** Keeps the words for the next commit. A test that is added on request is not what that commit is about. */
function recordAccount({ task, setup }: Loop, summary: string | undefined, hasEdited: boolean): void {
	if (task.account !== undefined && (!hasEdited || task.wasAsked)) return;
	const said = summary && saysWhatChanged(summary) ? [summary] : [];
	const steps = [...new Set([...(task.steps ?? []), ...said])].slice(0, STEPS_KEPT);
	// The first step of new work says what it is, and later ones correct it. A failure is fixed by the last step.
	const inOrder = task.start?.verdict === "fail" ? [...said, ...steps.toReversed()] : steps;
	task.account = inOrder.find((step) => !isAboutTests(step)) ?? inOrder[0];
	// Only a commit lists them, and they would be saved again with every iteration.
	if (setup.settings.branch) task.steps = steps;
}
