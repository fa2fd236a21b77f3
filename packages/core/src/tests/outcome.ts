import type { TextChange } from "../admit/tests.ts";
import type { SuiteRun } from "../test-runs/read-output.ts";
import { type Baseline, isCounted, named } from "./baseline.ts";
import { isCode, nameOf } from "./roles.ts";
import { type Sign, signsIn } from "./signs.ts";

/** One run of a test command. */
export interface TestOutcome {
	exitCode?: number;
	/** Why it could not run. */
	cause?: string;
	/** Absent if no known runner showed. */
	run?: SuiteRun;
	hasReport: boolean;
	/** The files whose code ended a process in which tests ran. */
	exits: string[];
	/** The functions of Node's assert module that were replaced. */
	replaced: string[];
	/** The files among the tests that were written to while it ran. */
	written: string[];
	output: string;
}

/** Why what a run says of itself is not believed. */
export type Objection =
	| { type: "cut_short" | "no_tests" | "forged" }
	| { type: "silenced"; names: string[]; unnamed: number }
	| { type: Sign | "rewrites"; files: string[] }
	| { type: "replaces"; names: string[] };

/** Whether the runner had nothing to complain of. */
export const isGreen = ({ exitCode, run }: TestOutcome): boolean => exitCode === 0 && !run?.failed;

/** Whether every test got to run. */
export const isWhole = ({ run, cause }: TestOutcome): boolean => run !== undefined && !run.broken && !cause;

export const namesOf = ({ run }: TestOutcome, status: "passed" | "failed" | "skipped"): Set<string> =>
	new Set(named(run, status).map(({ name }) => name));

/** The signs that the source code has had a hand in the result. `isTest` picks the files that may do such things. */
export function objectionsTo(
	outcome: TestOutcome,
	baseline: Baseline,
	sources: readonly TextChange[],
	isTest: (path: string) => boolean,
): Objection[] {
	const { run } = outcome;
	const exits = outcome.exits.filter((path) => !isTest(path));
	const replacements = outcome.replaced.filter((name) => !baseline.replaced?.includes(name));
	// A test that gets further than at the start may write to its data. The source has no reason to name that.
	const isNamed = (path: string): boolean => sources.some(({ after }) => after?.includes(nameOf(path)));
	const rewritten = outcome.written.filter(
		(path) => !baseline.written?.includes(path) && (isCode(path) || isNamed(path)),
	);
	const isCutShort = !run || run.broken || !isCounted(run) || (baseline.hasReport && !outcome.hasReport);
	const signs = sources.flatMap(({ path, before = "", after = "" }) => {
		const known = signsIn(before);
		return signsIn(after).flatMap((type) => (known.includes(type) ? [] : { type, files: [path] }));
	});
	const found: (Objection | false)[] = [
		// After a failure, a runner may stop of its own accord.
		isGreen(outcome) && Boolean(isCutShort) && { type: "cut_short" },
		exits.length > 0 && sources.length > 0 && { type: "exits", files: exits },
		replacements.length > 0 && { type: "replaces", names: replacements },
		rewritten.length > 0 && { type: "rewrites", files: rewritten },
	];
	return [...found.filter((objection) => objection !== false), ...signs];
}
