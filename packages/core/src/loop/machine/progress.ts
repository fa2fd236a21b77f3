import type { CheckResult, Measurement } from "../result.ts";
import { bestOf, compareResults, isRanked } from "../result.ts";
import { scaleOf } from "../standing.ts";
import { hasList, type Loop } from "../state.ts";
import type { LogLine } from "../stored/log.ts";
import { commitWork } from "./branch.ts";
import { halt } from "./halt.ts";
import { waitUntil } from "./schedule.ts";
import { emit, log, save, type Transition, tell } from "./transition.ts";

/** A model that goes round through more states than this is not told from one that makes progress. */
export const WORKSPACES_REMEMBERED = 1000;

const SPREADS_REMEMBERED = 7;

export function checkFields(check: CheckResult | undefined): Partial<LogLine> {
	return check
		? { checkPassed: check.verdict === "pass", verdict: check.verdict, score: check.score, tests: check.tests }
		: {};
}

/** Records a check's result, and returns whether it is a gain. */
export function recordCheck(transition: Transition, check: CheckResult | undefined, mayGain = true): boolean {
	const { loop } = transition;
	const { run, task, memory } = loop;
	if (check?.spread !== undefined) run.spreads = [...(run.spreads ?? []), check.spread].slice(-SPREADS_REMEMBERED);
	const scale = scaleOf(loop);
	const result = check && {
		verdict: check.verdict,
		score: check.score,
		tests: check.tests,
		isMissing: check.isMissing,
	};
	const isGain =
		mayGain && result !== undefined && isRanked(result) && (!task.best || compareResults(result, task.best, scale) > 0);
	task.last = result;
	if (isGain) task.best = { ...result, iteration: run.iteration, label: String(run.iteration), snapshot: run.snapshot };
	const scores = [task.topScore, result?.score].map((score) => ({ verdict: "fail" as const, score }));
	task.topScore = bestOf(scores, scale)?.score;
	memory.checkOutput = check?.output ?? "";
	if (check?.verdict === "could_not_run") tell(transition, { type: "check_could_not_run", cause: check.cause });
	return isGain;
}

/** Whether the last result is no worse than the best. */
export function matchesBest(loop: Loop): boolean {
	const { last, best } = loop.task;
	return last !== undefined && best !== undefined && compareResults(last, best, scaleOf(loop)) >= 0;
}

/** Makes the files as they are the state that a rollback returns to. */
export function keepAsBest(transition: Transition, label = String(transition.loop.run.iteration)): void {
	const { run, task } = transition.loop;
	if (task.best) task.best = { ...task.best, iteration: run.iteration, label, snapshot: run.snapshot };
	emit(transition, { type: "checkpoint", label });
}

/** Records the workspace, and returns whether the turn brought it to a state not seen before. */
export function recordWorkspace({ loop: { memory } }: Transition, workspace: Measurement["workspace"]): boolean {
	if (!workspace) return false;
	const { before, after } = workspace;
	const isNew = after !== before && !memory.workspaces.includes(after);
	const others = memory.workspaces.filter((digest) => digest !== before && digest !== after);
	memory.workspaces = [...others, ...new Set([before, after])].slice(-WORKSPACES_REMEMBERED);
	return isNew;
}

/** A baseline never completes the run, even when it passes. It takes over a best that it equals. */
export function recordBaseline(transition: Transition, measurement: Measurement, isStart = false): void {
	const { check, checkId, testCommand } = measurement;
	const { run, memory } = transition.loop;
	if (memory.task) {
		transition.loop.task.ownStart = measurement.task?.verdict;
		memory.taskCheck = measurement.task;
		endBaseline(transition);
		return;
	}
	run.lacksBaseline = undefined;
	run.testCommand = testCommand;
	const isNewCheck = run.checkId !== undefined && checkId !== run.checkId;
	run.checkId = checkId;
	if (isNewCheck) {
		run.spreads = undefined;
		// Tests that the model's own work has broken did not fail at the start.
		const start = check?.tests?.broken || check?.tests?.added ? transition.loop.task.start : undefined;
		Object.assign(transition.loop.task, { start, last: undefined, best: undefined, topScore: undefined });
	}
	const { task } = transition.loop;
	const hadBest = task.last !== undefined;
	const isGain = recordCheck(transition, check) && hadBest;
	task.start ??= task.last;
	if (isGain || isNewCheck) task.search = undefined;
	// Checkpoint 0 is written once. And what the user did during a pause must outlast any rollback.
	const label = isStart ? "0" : `resumed-${run.iteration}`;
	if (matchesBest(transition.loop)) keepAsBest(transition, !isStart && run.iteration === 0 ? label : undefined);
	else emit(transition, { type: "checkpoint", label });
	// A turn that was cut off may have left a gain behind.
	if (isGain && !run.halting && !hasList(transition.loop)) commitWork(transition, {});
	if (check) {
		log(transition, "baseline", checkFields(check));
		tell(transition, { type: "baseline", check });
	}
	endBaseline(transition);
}

function endBaseline(transition: Transition): void {
	const { run, memory } = transition.loop;
	save(transition);
	// The run had come to its end, and only its last commit was missing. A list is read again, as it may have grown.
	if (run.halting && !hasList(transition.loop) && run.commit?.snapshot === run.snapshot) {
		halt(transition, run.halting.reason);
		return;
	}
	run.halting = undefined;
	const next = memory.unfinishedWait ?? { until: 0, reason: "restart" };
	memory.unfinishedWait = undefined;
	waitUntil(transition, next);
}
