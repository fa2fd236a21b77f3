import * as z from "zod/mini";

export const verdictSchema = z.enum(["pass", "fail", "could_not_run"]);
export type Verdict = z.infer<typeof verdictSchema>;

/** How a run of the tests stands against the start of the task. */
export const testsSchema = z.object({
	pass: z.boolean(),
	/** How many of the tests that the start had pass now. Added ones cannot stand in for them. */
	kept: z.number(),
	/** The names of the first few tests that fail. */
	failing: z.optional(z.array(z.string())),
	/** How many tests that passed at the start no longer do. At least 1 if the run cannot be trusted. */
	broken: z.optional(z.number()),
	/** How many tests that the model added or changed still fail. */
	added: z.optional(z.number()),
	/** The verdict of `--check`, which failing tests would otherwise hide. */
	check: z.optional(verdictSchema),
});
export type TestsResult = z.infer<typeof testsSchema>;

/** What the tests and the check said of one state of the files. */
export const resultSchema = z.object({
	verdict: verdictSchema,
	score: z.optional(z.number()),
	tests: z.optional(testsSchema),
	/** The shell found no such command, or could not execute it. */
	isMissing: z.optional(z.boolean()),
});
export type Result = z.infer<typeof resultSchema>;

/** What shows that the work changed something. */
export const proofSchema = z.object({
	/** The tests that fail on the starting code and pass now. Empty if there is none. */
	tests: z.array(z.string()),
	/** The expectations that the work replaced, as the lines that differ. */
	changed: z.array(z.object({ file: z.string(), before: z.string(), after: z.string() })),
});
export type Proof = z.infer<typeof proofSchema>;

export interface CheckResult extends Result {
	/** The tail of its output. */
	output: string;
	/** Why it could not run. */
	cause?: string;
	/** The standard deviation of the scores, when it was run several times. */
	spread?: number;
}

export interface Measurement {
	check?: CheckResult;
	checkId?: string;
	testCommand?: string;
	/** One failing test and the code that it exercises, worded for a prompt. */
	focus?: string;
	ownsFolder?: boolean;
	/** Of the current task's own check. */
	task?: CheckResult;
	/** At a claim, if a test runner was run and nothing is worse than at the start. */
	proof?: Proof;
	/** Whether the files differ from those that the task began with. */
	changed?: boolean;
	/** What was measured. Absent if the files could not be read. */
	snapshot?: string;
	/** Whether it is the first to hold commits that the user has put on the branch. */
	hasNewCommits?: boolean;
	/** A sentence on what the model has written that the snapshot lacks. */
	missing?: string;
	/** Digests of the model's changes before and after the turn. */
	workspace?: { before: string; after: string };
}

/** How scores compare. */
export interface Scale {
	minimize?: boolean;
	/** Scores no further apart than this are equal. */
	noise?: number;
	/** The score only counts passing tests. While all of them pass, more is no gain and fewer is no loss. */
	countsTests?: boolean;
}

/**
 * Above 0 if `a` is the better result, below 0 if `b` is, and 0 for a tie.
 * The tests come first, then the verdict, then the score in its direction, beyond its noise.
 */
export function compareResults(a: Result, b: Result, scale: Scale = {}): number {
	const { minimize = false, noise = 0, countsTests = false } = scale;
	const byTests = a.tests && b.tests && compareTests(a.tests, b.tests);
	if (byTests) return byTests;
	if (countsTests && [a, b].every(({ tests }) => tests?.pass || isUnderWay(tests))) return 0;
	const byVerdict = Number(a.verdict === "pass") - Number(b.verdict === "pass");
	if (byVerdict !== 0 && !isUnderWay(a.tests) && !isUnderWay(b.tests)) return byVerdict;
	// A check that passes without its score has lost nothing. One that fails without it has most likely crashed.
	if (a.score === undefined) return b.score === undefined || a.verdict === "pass" ? 0 : -1;
	if (b.score === undefined) return 1;
	const lead = minimize ? b.score - a.score : a.score - b.score;
	return Math.abs(lead) > noise ? Math.sign(lead) : 0;
}

/** Whether the model has written a test that its code does not pass yet, and has broken nothing. */
export function isUnderWay(tests: TestsResult | undefined): boolean {
	return Boolean(tests?.added && !tests.broken);
}

/** Whether tests fail, and all of those failed at the start too. */
export function hasOnlyOldFailures(tests: TestsResult | undefined): boolean {
	return Boolean(tests?.failing?.length && !tests.broken && !tests.added);
}

function compareTests(a: TestsResult, b: TestsResult): number {
	const isByPass = (a.pass || b.pass) && !isUnderWay(a) && !isUnderWay(b);
	return isByPass ? Number(a.pass) - Number(b.pass) : Math.sign(a.kept - b.kept);
}

/** A failure without a score says too little to be anybody's best. */
export function isRanked({ verdict, score, tests }: Result): boolean {
	return verdict === "pass" || (tests?.kept ?? 0) > 0 || score !== undefined;
}

/** The best of some results, and of equal ones the first. */
export function bestOf<T extends Result>(results: readonly T[], scale?: Scale): T | undefined {
	const keepBetter = (best: T | undefined, result: T): T =>
		!best || compareResults(result, best, scale) > 0 ? result : best;
	return results.filter(isRanked).reduce<T | undefined>(keepBetter, undefined);
}
