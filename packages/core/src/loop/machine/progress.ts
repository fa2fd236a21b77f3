import { trackScore } from "../../score.ts";
import type { CheckResult, Measurement } from "../events.ts";
import type { LogLine } from "../stored/log.ts";
import { wait } from "./schedule.ts";
import { emit, log, save, type Transition, tell } from "./transition.ts";

/** A model that goes round through more states than this is not told from one that makes progress. */
export const WORKSPACES_REMEMBERED = 1000;

export function checkFields(check: CheckResult | undefined): Partial<LogLine> {
	return check ? { checkPassed: check.verdict === "pass", verdict: check.verdict, score: check.score } : {};
}

/** Records a check's result, and returns whether it set a new best score. A baseline takes over a best that it equals. */
export function recordCheck(transition: Transition, check: CheckResult | undefined, isBaseline = false): boolean {
	const { run, memory } = transition.loop;
	const beginsToPass = check?.verdict === "pass" && run.verdict !== "pass";
	run.verdict = check?.verdict;
	memory.checkOutput = check?.output ?? "";
	if (check?.verdict === "could_not_run") tell(transition, { type: "check_could_not_run", cause: check.cause });

	const isBest = check?.score !== undefined && check.score > (run.score?.best ?? Number.NEGATIVE_INFINITY);
	if (check?.score !== undefined) run.score = trackScore(run.score, check.score);
	const equalsBest = run.score ? check?.score === run.score.best : beginsToPass;
	if (isBest || (equalsBest && (beginsToPass || isBaseline))) {
		run.bestIteration = run.iteration;
		emit(transition, { type: "checkpoint", label: String(run.iteration) });
	} else if (isBaseline) {
		// What the user did during a pause must outlast any rollback.
		emit(transition, {
			type: "checkpoint",
			label: run.iteration === 0 && !run.score ? "0" : `resumed-${run.iteration}`,
		});
	}
	return isBest;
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

/** A baseline completes nothing, even when it passes. */
export function recordBaseline(transition: Transition, { check, checkId }: Measurement): void {
	const { run, memory } = transition.loop;
	if (checkId !== run.checkId) {
		Object.assign(run, { checkId, score: undefined, bestIteration: undefined, belowBestStreak: 0 });
	}
	recordCheck(transition, check, true);
	if (check) {
		log(transition, "baseline", checkFields(check));
		tell(transition, { type: "baseline", check });
	}
	save(transition);
	const { until = 0, reason = "restart" } = memory.unfinishedWait ?? {};
	memory.unfinishedWait = undefined;
	wait(transition, until - transition.now, reason);
}
