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

/** Records a check's result, and returns whether it set a new best score. */
export function recordCheck(transition: Transition, check: CheckResult | undefined): boolean {
	const { run, memory } = transition.loop;
	run.verdict = check?.verdict;
	memory.checkOutput = check?.output ?? "";
	if (check?.verdict === "could_not_run") tell(transition, { type: "check_could_not_run", cause: check.cause });
	if (check?.score === undefined) return false;
	run.score = trackScore(run.score, check.score);
	if (run.score.trend !== "best" && run.score.trend !== "first") return false;
	run.bestIteration = run.iteration;
	emit(transition, { type: "checkpoint", iteration: run.iteration });
	return true;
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
	const isBest = recordCheck(transition, check);
	if (!isBest && run.iteration === 0) emit(transition, { type: "checkpoint", iteration: 0 });
	if (check) {
		log(transition, "baseline", checkFields(check));
		tell(transition, { type: "baseline", check });
	}
	save(transition);
	const { until = 0, reason = "restart" } = memory.owedWait ?? {};
	memory.owedWait = undefined;
	wait(transition, until - transition.now, reason);
}
