import {
	baselineOf,
	missingDependency,
	namesRunner,
	renewBaseline,
	type Texts,
	withoutTestsOf,
} from "@pi-tireless/core/internal";
import type { Message } from "../wording/message.ts";
import { describeMissing, describeStart } from "../wording/tests.ts";
import type { Runs } from "./runs.ts";
import { judge, type Verdict } from "./verdict.ts";

const COMPILE_ERROR = /:\d+(?::\d+)?: (?:fatal )?error|error TS\d|SyntaxError|undefined reference|COMPILATION ERROR/;

/**
 * Runs the user's tests, and stores the baseline. Throws if the suite is of no use to a loop.
 * Returns the verdict if the run also speaks for the files as they are.
 */
export async function takeBaseline(
	runs: Runs,
	isUnderWay: boolean,
	tell: (message: Message) => void,
): Promise<Verdict | undefined> {
	const { guard } = runs;
	const { state } = guard;
	const { commands } = state.reach;
	if (/\bgo\b/.test(commands)) state.goFlags = await runs.goFlags();
	const { withoutTests } = guard.changes();
	const isAsIs = withoutTests.size === 0;
	const outcome = await (isAsIs ? runs.asIs() : runs.with(withoutTests));
	if (isAsIs) guard.adoptWritten();
	if (runs.signal.aborted) return undefined;

	const listing = { paths: [...guard.survey.files.keys()], read: (path: string) => guard.read([path]).get(path) ?? "" };
	const missing = (!outcome.run || outcome.run.broken) && missingDependency(outcome.output, listing);
	if (missing && !isUnderWay) throw new Error(describeMissing(missing));
	const mayNotCompile = namesRunner(commands) || COMPILE_ERROR.test(outcome.output);
	const mayBeEmpty = state.unprotect.length > 0 || isUnderWay;
	const message = describeStart(outcome, { command: state.command, mayNotCompile, mayBeEmpty });
	if (message?.level === "error") throw new Error(message.text);
	if (message) tell(message);

	const originals = guard.originals();
	const sources = (): Texts => guard.read([...state.others.keys()].filter((path) => path.endsWith(".rs")));
	const run = outcome.cause && outcome.run ? { ...outcome.run, broken: true as const } : outcome.run;
	let baseline = baselineOf(run, originals, commands, sources);
	if (state.former) {
		const touched = new Set(state.former.touched);
		const where = (isTouched: boolean): Texts =>
			new Map([...originals].filter(([path]) => touched.has(path) === isTouched));
		baseline = renewBaseline(state.former.baseline, baseline, where(false), where(true));
	}
	state.baseline = withoutTestsOf(baseline, guard.freeTests(), originals);
	Object.assign(state, { former: undefined, hasReport: outcome.hasReport, replaced: outcome.replaced });
	guard.save();
	return isAsIs ? judge(outcome, state, state.baseline) : undefined;
}
