import { compareResults, hasOnlyOldFailures, type Result, type Scale } from "./result.ts";
import { type Settings, settingOf } from "./settings.ts";
import type { Loop, Run } from "./state.ts";

/** By this share of the top score, a score is far below it. */
const FAR_BELOW = 0.25;

/** A gain has to stand this many standard errors clear. Chance gives that once in 160 tries. */
const CERTAINTY = 2.5;

export function median(values: readonly number[]): number {
	const sorted = values.toSorted((a, b) => a - b);
	const [low = 0, high = 0] = [sorted[(sorted.length - 1) >> 1], sorted[sorted.length >> 1]];
	return low === high ? low : Number(((low + high) / 2).toPrecision(12));
}

/** The standard deviation of one run of the check. A median, so that one disturbed measurement does not set it. */
export function deviationOf({ spreads = [] }: Run): number {
	return median(spreads);
}

export function scaleOf({ setup: { settings }, run }: Loop): Scale {
	const samples = settingOf(settings, "samples");
	// The standard error of the difference between two medians.
	const error = samples > 1 ? deviationOf(run) * Math.sqrt(Math.PI / samples) : 0;
	const countsTests = settings.check === undefined && settings.target === undefined;
	return { minimize: settings.minimize, noise: CERTAINTY * error, countsTests };
}

/** Whether a result is what `--until-done` waits for. */
export function meetsGoal({ target, minimize, allowFailing }: Settings, result: Result | undefined): boolean {
	const isExcused = allowFailing && hasOnlyOldFailures(result?.tests) && (result?.tests?.check ?? "pass") === "pass";
	if (!result || (result.verdict !== "pass" && !isExcused)) return false;
	if (target === undefined) return true;
	return result.score !== undefined && (minimize ? result.score <= target : result.score >= target);
}

/** Whether anything that is measured has got worse since the task began. */
export function isWorseThanStart(loop: Loop): boolean {
	const { start, last } = loop.task;
	if (!start || !last) return false;
	const hasStoppedRunning = last.verdict === "could_not_run" && start.verdict !== last.verdict;
	const hasNewFailures = last.tests?.pass === false && Boolean(last.tests.broken || last.tests.added);
	return hasStoppedRunning || hasNewFailures || compareResults(last, start, scaleOf(loop)) < 0;
}

/** The run's top score, if its last is far below that. A pass may have been bought by deleting what was scored. */
export function topScoreMissed(loop: Loop): number | undefined {
	const { last, topScore } = loop.task;
	if (!last || topScore === undefined) return undefined;
	const scale = { ...scaleOf(loop), noise: Math.abs(topScore) * FAR_BELOW };
	return compareResults(last, { ...last, score: topScore }, scale) < 0 ? topScore : undefined;
}
