import type { ScoreTrack } from "../score.ts";
import { compareResults, type Result, type Scale } from "./result.ts";
import type { Loop, Run } from "./state.ts";

/** By this share of the top score, a score is far below it. */
const FAR_BELOW = 0.25;

export function scaleOf(_loop: Loop): Scale {
	return {};
}

/** State saved by the first release has only `verdict` and `score`. */
export function lastResult({ last, verdict, score }: Run): Result | undefined {
	return last ?? (verdict && { verdict, score: score?.last });
}

export function bestResult({ best, verdict, score, bestIteration }: Run): Result | undefined {
	if (best) return best;
	if (!score) return bestIteration === undefined ? undefined : { verdict: "pass" };
	return { verdict: verdict === "pass" && score.last === score.best ? "pass" : "fail", score: score.best };
}

/** `run.score`, from the run's results. */
export function scoreTrack(run: Run, before: { last?: Result; best?: Result }, scale: Scale): ScoreTrack | undefined {
	const { last, best, score: track } = run;
	if (last?.score === undefined) return track;
	const scores = { last: last.score, best: best?.score ?? last.score };
	if (!track || !before.best) return { ...scores, trend: "first" };
	if (compareResults(last, before.best, scale) > 0) return { ...scores, trend: "best" };
	const change = compareResults(last, { ...last, score: track.last }, scale);
	return { ...scores, trend: change === 0 ? "same" : change > 0 ? "up" : "down" };
}

/** The run's top score, if its last is far below that. A pass may have been bought by deleting what was scored. */
export function topScoreMissed(loop: Loop): number | undefined {
	const { last, topScore } = loop.run;
	if (!last || topScore === undefined) return undefined;
	const scale = { ...scaleOf(loop), noise: Math.abs(topScore) * FAR_BELOW };
	return compareResults(last, { ...last, score: topScore }, scale) < 0 ? topScore : undefined;
}
