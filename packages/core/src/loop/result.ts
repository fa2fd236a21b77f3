export const VERDICTS = ["pass", "fail", "could_not_run"] as const;
export type Verdict = (typeof VERDICTS)[number];

/** What a check said of one state of the files. */
export interface Result {
	verdict: Verdict;
	score?: number;
}

/** How scores compare. */
export interface Scale {
	minimize?: boolean;
	/** Scores no further apart than this are equal. */
	noise?: number;
}

/**
 * Above 0 if `a` is the better result, below 0 if `b` is, and 0 for a tie.
 * The verdict comes first, then the score in its direction, beyond its noise.
 */
export function compareResults(a: Result, b: Result, { minimize = false, noise = 0 }: Scale = {}): number {
	const byVerdict = Number(a.verdict === "pass") - Number(b.verdict === "pass");
	if (byVerdict !== 0) return byVerdict;
	// A check that passes without its score has lost nothing. One that fails without it has most likely crashed.
	if (a.score === undefined) return b.score === undefined || a.verdict === "pass" ? 0 : -1;
	if (b.score === undefined) return 1;
	const lead = minimize ? b.score - a.score : a.score - b.score;
	return Math.abs(lead) > noise ? Math.sign(lead) : 0;
}

/** A failure without a score says too little to be anybody's best. */
export function isRanked({ verdict, score }: Result): boolean {
	return verdict === "pass" || score !== undefined;
}

/** The best of some results, and of equal ones the first. */
export function bestOf<T extends Result>(results: readonly T[], scale?: Scale): T | undefined {
	const keepBetter = (best: T | undefined, result: T): T =>
		!best || compareResults(result, best, scale) > 0 ? result : best;
	return results.filter(isRanked).reduce<T | undefined>(keepBetter, undefined);
}
