import {
	baselineOf,
	isGreen,
	isWhole,
	type Listing,
	missingDependency,
	namesRunner,
	pythonRootsOf,
	type TestOutcome,
	type TestStart,
	usesBuildOutput,
	withFreeTests,
} from "@pi-tireless/core/internal";
import type { Message } from "../wording/message.ts";
import { describeBlindTests, describeMissing, describeStart } from "../wording/tests.ts";
import { asOneTest, type Runs } from "./runs.ts";

const COMPILE_ERROR = /:\d+(?::\d+)?: (?:fatal )?error|error TS\d|SyntaxError|undefined reference|COMPILATION ERROR/;
const PROBE = "pi_loop_probe";

/** Runs the tests on the starting code. `isCurrent`: the model's folder holds just that. */
export async function runAtStart(runs: Runs, isCurrent: boolean): Promise<TestOutcome> {
	const { reference } = runs.files;
	const run = (): Promise<TestOutcome> => (isCurrent ? runs.current(reference) : runs.aside(reference));
	const isFirst = runs.manner.seconds === undefined;
	const began = performance.now();
	let outcome = await run();
	runs.manner.seconds = outcome.cause ? 0 : (performance.now() - began) / 1000;
	if (isFirst && runs.files.isOwn && !(await readsOwnCode(runs, outcome))) {
		runs.manner.needsPythonPath = true;
		const retried = pythonRootsOf(runs.layout).length > 0 ? await run() : outcome;
		if (retried !== outcome && (await readsOwnCode(runs, retried))) outcome = retried;
		else if (isWhole(outcome) && runs.command.use === "tests") throw new Error(describeBlindTests(runs.command.text));
	}
	// A test that fails by chance would become the specification, and any later pass would count as a fix.
	if (isWhole(outcome) && !isGreen(outcome)) {
		const again = await run();
		if (isWhole(again) && (again.run?.failed ?? 0) < (outcome.run?.failed ?? 0)) outcome = again;
	}
	runs.manner.isOpaque = runs.command.use !== "tests" && !outcome.run;
	return runs.manner.isOpaque ? asOneTest(outcome, runs.command.text) : outcome;
}

/** Breaks every source file. Tests whose result stays the same read a package or a build that lies elsewhere. */
async function readsOwnCode(runs: Runs, usual: TestOutcome): Promise<boolean> {
	const { layout, files } = runs;
	const isAtRisk =
		pythonRootsOf(layout).length > 0 || usesBuildOutput([layout.command.commands, ...layout.texts.values()]);
	if (!isAtRisk || usual.cause) return true;
	const sources = layout.sources.filter(
		(path) => /\.(?:py|[cm]?[jt]sx?)$/.test(path) && !/setup\.py$|\.config\./.test(path),
	);
	const broken = await runs.aside(files.reference, new Map(sources.map((path) => [path, { text: `${PROBE}()\n` }])));
	const gist = ({ exitCode, run }: TestOutcome): string => `${exitCode} ${run?.passed} ${run?.failed}`;
	return broken.output.includes(PROBE) || gist(broken) !== gist(usual);
}

/** Tells the user what to know about the first run of `--tests`. Throws if the suite is of no use to a loop. */
export function vetStart(runs: Runs, outcome: TestOutcome, listing: Listing, mayBeEmpty: boolean): Message | undefined {
	const missing = !isWhole(outcome) && missingDependency(outcome.output, listing);
	if (missing) throw new Error(describeMissing(missing));
	const mayNotCompile = namesRunner(runs.layout.command.commands) || COMPILE_ERROR.test(outcome.output);
	const message = describeStart(outcome, { command: runs.command.text, mayNotCompile, mayBeEmpty });
	if (message?.level === "error") throw new Error(message.text);
	return message;
}

export function startOf(runs: Runs, outcome: TestOutcome, isFree: (path: string) => boolean): Omit<TestStart, "key"> {
	const { layout, files } = runs;
	const where = (free: boolean): Map<string, string> =>
		new Map([...layout.texts].filter(([path]) => isFree(path) === free));
	const rustSources = (): Map<string, string> =>
		new Map(
			layout.sources
				.filter((path) => path.endsWith(".rs"))
				.map((path) => [path, files.snapshots.text(files.reference, path)]),
		);
	const run = outcome.cause && outcome.run ? { ...outcome.run, broken: true as const } : outcome.run;
	const baseline = withFreeTests(
		baselineOf(run, where(false), layout.command.commands, rustSources),
		where(true),
		where(false),
	);
	const { hasReport, replaced, written } = outcome;
	return { ...runs.manner, wasGreen: isGreen(outcome), baseline: { ...baseline, hasReport, replaced, written } };
}
