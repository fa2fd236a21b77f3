import { type CheckResult, compareResults } from "./result.ts";
import { settingOf } from "./settings.ts";
import { deviationOf, median, scaleOf } from "./standing.ts";
import type { Loop } from "./state.ts";

/** A first sample that trails the best by this many standard deviations is no gain, whatever the others say. */
const HOPELESS_DEVIATIONS = 3;

/** Whether to run the check again, given what it has said of these files so far. */
export function needsAnotherSample(loop: Loop, samples: readonly CheckResult[], isBaseline: boolean): boolean {
	const last = samples.at(-1);
	if (!last) return true;
	if (last.score === undefined || samples.length >= settingOf(loop.setup.settings, "samples")) return false;
	const best = isBaseline ? undefined : loop.task.best;
	const scale = { ...scaleOf(loop), noise: HOPELESS_DEVIATIONS * deviationOf(loop.run) };
	return !best || samples.length > 1 || compareResults(last, best, scale) >= 0;
}

/** The median score, and a pass only if every sample passed. */
export function combineSamples([first, ...others]: readonly [CheckResult, ...CheckResult[]]): CheckResult {
	const samples = [first, ...others];
	const shown = samples.find(({ verdict }) => verdict !== "pass") ?? first;
	const scores = samples.flatMap(({ score }) => score ?? []);
	if (scores.length < 2) return shown;
	const mean = scores.reduce((sum, score) => sum + score) / scores.length;
	const variance = scores.reduce((sum, score) => sum + (score - mean) ** 2, 0) / (scores.length - 1);
	return { ...shown, score: median(scores), spread: Number(Math.sqrt(variance).toPrecision(3)) };
}

/** The tests are the gate, and the check gives the score. */
export function behindTests(tests: CheckResult, check: CheckResult): CheckResult {
	if (tests.verdict === "pass") return { ...check, tests: tests.tests };
	return {
		...tests,
		tests: tests.tests && { ...tests.tests, check: check.verdict },
		score: check.score,
		spread: check.spread,
	};
}
