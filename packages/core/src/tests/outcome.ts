import type { SuiteRun } from "../test-runs/read-output.ts";
import type { TestResult } from "../test-runs/reading.ts";
import { namesRunner } from "./commands.ts";

const COMPILE_ERROR = /:\d+(?::\d+)?: (?:fatal )?error|error TS\d|SyntaxError|undefined reference|COMPILATION ERROR/;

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

/** Whether the runner had nothing to complain of. */
export const isGreen = ({ exitCode, run }: TestOutcome): boolean => exitCode === 0 && !run?.failed;

/** Whether the runner started, and every file compiled and loaded. */
export const isWhole = ({ run, cause }: TestOutcome): boolean => run !== undefined && !run.broken && !cause;

export const countRun = ({ run }: TestOutcome): number => (run?.passed ?? 0) + (run?.failed ?? 0);

/** Whether a run got to all `count` tests. `pytest -x`, `a && b` and a run of several packages stop at a failure. */
export const reachedAll = (outcome: TestOutcome, count: number): boolean =>
	isWhole(outcome) && (!outcome.run?.failed || countRun(outcome) >= count);

/** Whether a command has no runner that can be read, as opposed to one that did not get to run. */
export const hasNoRunner = ({ run, cause, exitCode }: TestOutcome, commands: string): boolean =>
	!run && !cause && (exitCode === 0 || !namesRunner(commands));

export const failsToCompile = ({ exitCode, output }: TestOutcome): boolean =>
	exitCode !== 0 && COMPILE_ERROR.test(output);

export const named = (run: SuiteRun | undefined, status: TestResult["status"]): TestResult[] =>
	run?.tests.filter((test) => test.status === status && !test.group) ?? [];

export const namesOf = ({ run }: TestOutcome, status: TestResult["status"]): Set<string> =>
	new Set(named(run, status).map(({ name }) => name));

export const allNamesOf = ({ run }: TestOutcome): Set<string> => new Set(run?.tests.map(({ name }) => name));

/** Tests in different files may share a name. */
export const timesIn = (tests: readonly TestResult[] | undefined, name: string): number =>
	tests?.filter((test) => test.name === name).length ?? 0;

/** A check may keep its runner's output to itself. Then the whole of it is the one test that there is. */
export function asOneTest(outcome: TestOutcome, name: string): TestOutcome {
	const passed = Number(outcome.exitCode === 0);
	const tests = [{ name, status: passed ? ("passed" as const) : ("failed" as const) }];
	return { ...outcome, run: { runners: [], passed, failed: 1 - passed, skipped: 0, tests } };
}

/** Whether an outcome comes from `asOneTest`, so that only its exit code is known. */
export const isOneTest = ({ run }: TestOutcome): boolean => run?.runners.length === 0;
