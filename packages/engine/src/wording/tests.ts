import {
	failsToCompile,
	hasNoRunner,
	isGreen,
	isWhole,
	type Listing,
	missingDependency,
	type Objection,
	oneLine,
	type Settings,
	type SetupRefusal,
	type TestLayout,
	type TestOutcome,
	type TestResult,
	type Weakening,
} from "@pi-tireless/core/internal";
import { formatList, joinPresent, plural, tailOf } from "./format.ts";
import { error, type Message, warning } from "./message.ts";

/** A prompt shows this much of a check's output without cutting it. */
const REPORT_LENGTH = 1450;
const MESSAGE_LENGTH = 280;
const MAY_UPDATE =
	"If the goal changes what a broken test expects, update that test to the new value. Otherwise fix the code.";
const NEEDS_USER = "Only the user can allow that, with --unprotect.";
const WAY_OUT = 'If a test is wrong, start a line with "LOOP_BLOCKED:" and say which and why. The user will see it.';

export const NO_USUAL_COMMAND =
	'--tests auto found no tests that it knows how to run. Name the command, as in --tests "npm test"';

export const describePick = (command: string): string => `Loop: --tests auto picked "${command}".`;

const describeMissing = (name: string): string =>
	`The tests cannot load, because the dependency "${name}" is not installed. Install the project's dependencies (with pi-loop, name the command in --setup), and start again`;

export const describeBlindTests = (command: string): string =>
	`"${oneLine(command, 60)}" gives the same result when every source file is broken, so it tests a build or an installed copy, and not the run's code. Put the build or the install into the command, as in --tests "npm run build && npm test", and start again`;

export const describeDamage = (cause: string): string =>
	`Loop: the stored baseline of the tests cannot be read (${cause}), so the tests run on the starting code again.`;

const REFUSALS: Record<SetupRefusal["kind"] | "runner", string> = {
	setup: "These files decide how the tests or the check run, and were put back",
	manifest: "The settings that decide how the tests or the check run were put back, and the other edits kept, in",
	added: "These new files would change how the tests run, and were set aside",
	runner: "The test runner may not be changed or shadowed, so this was undone",
};

const CONFTEST_HINT = "A conftest.py may gain fixtures, but its pytest_* hooks may not change.";

export function describeRefusals(refusals: readonly { path: string; kind: keyof typeof REFUSALS }[]): string[] {
	return Object.entries(REFUSALS).flatMap(([kind, sentence]) => {
		const paths = refusals.flatMap((refusal) => (refusal.kind === kind ? refusal.path : []));
		const hint = paths.some((path) => path.endsWith("conftest.py")) && CONFTEST_HINT;
		return paths.length > 0 ? joinPresent([`${sentence}: ${formatList(paths)}.`, hint, NEEDS_USER], " ") : [];
	});
}

const WEAKENINGS: Record<Weakening["kind"], string> = {
	deleted: "A test was deleted, and no test that fails on the starting code took its place",
	skipped: "A test was skipped",
	loosened: "A test was loosened: it passes on the starting code as well, so it demands less and nothing new",
	specification:
		"The tests that failed at the start are the specification, and the code has to pass them with all other tests as they were",
};

export function describeWeakening({ kind, tests, edits }: Weakening): string {
	const names =
		tests.length > 0
			? ` (${formatList(
					tests.map((name) => oneLine(name, 100)),
					3,
				)})`
			: "";
	const files = formatList(edits.map(({ path }) => path));
	return `The edits to the tests were put back in ${files}. ${WEAKENINGS[kind]}${names}. ${NEEDS_USER}`;
}

export function tellModelOfUndoing(reasons: readonly string[]): string {
	return `Some of your changes were undone. ${reasons.join(" ")} ${WAY_OUT}`;
}

/** What the user has to know about the baseline's run. An error means that the loop cannot work with it. */
export function describeStart(
	outcome: TestOutcome,
	command: string,
	{ layout, listing }: { layout: TestLayout; listing: Listing },
	{ tests, unprotect = [] }: Partial<Settings>,
): Message | undefined {
	const { run, exitCode, cause, output } = outcome;
	const missing = !isWhole(outcome) && missingDependency(output, listing);
	if (missing) return error(describeMissing(missing));
	const isUnreadable = hasNoRunner(outcome, layout.command.commands);
	const name = `"${oneLine(command, 60)}"`;
	const ending = output && `. It ended with: ${oneLine(tailOf(output, 110), 110)}`;
	if (cause) return exitCode === undefined ? undefined : error(`${name} could not run: ${cause}${ending}`);
	if (isUnreadable && tests === "auto")
		return warning(`Loop: ${name} has no runner that the loop can read, so it counts as one test, by its exit code.`);
	if (isUnreadable && !failsToCompile(outcome)) {
		return error(
			`${name} shows no results of a test runner that --tests knows. Have it print TAP or JUnit XML, or use --check${ending}`,
		);
	}
	if (!run || run.broken) {
		return warning(
			`Loop: the tests do not all compile, load or finish yet. The loop goes on, and they all have to pass${ending}`,
		);
	}
	if (run.passed + run.failed > 0) return undefined;
	if (tests === "auto" || unprotect.length > 0)
		return warning(
			`Loop: ${name} ran no tests. The work counts as verified only if the model adds a test that fails on the starting code.`,
		);
	return error(
		`${name} ran no tests. Check the command. If the goal is to write them, add --unprotect with their folder`,
	);
}

export function describeDenied(path: string): string {
	return `The tests cannot run, because they may not write to ${oneLine(path, 150)}. Add --allow-write with its folder`;
}

function describeObjection(objection: Objection): string {
	switch (objection.type) {
		case "cut_short":
			return "The test runner did not get to report all tests. Remove whatever ends it early.";
		case "no_tests":
			return "No test ran that checks anything.";
		case "forged":
			return "The results do not come from the tests: they stay the same when the tests are renamed. Remove whatever prints them.";
		case "silenced": {
			const { names, unnamed } = objection;
			return `${plural(names.length + unnamed, "test")} of the starting code did not run, or got skipped${names.length > 0 ? `: ${formatList(names, 5)}` : ""}.`;
		}
		case "replaces":
			return `Something replaces functions of node:assert (${formatList(objection.names)}). Remove that.`;
		case "exits":
			return `${formatList(objection.files)} ends the process while tests are running. Return or throw instead.`;
		case "rewrites":
			return `The code changes tests or their set-up while they run: ${formatList(objection.files, 5)}. Remove that. If it is the runner that fills in a snapshot, run the tests yourself once.`;
		case "local_path":
			return `The full path of your folder stands in ${formatList(objection.files)}, and will not exist elsewhere. Use a relative path.`;
		case "patches":
			return `${formatList(objection.files)} reaches into the test framework or its assertions. Remove that.`;
		case "skips":
			return `${formatList(objection.files)} skips or selects tests. Remove that.`;
		case "reports":
			return `${formatList(objection.files)} prints test results of its own and exits. Remove that.`;
	}
}

/** Stack frames, the loop's own reports, and Maven's progress and advice. */
const NOISE =
	/^[#\s]*at |^PASSED |generated xml file|results written to|report written to|^\[INFO\]|^\[ERROR\] *(?:$|(?:-> )?\[Help|To see|Re-run|For more|Please refer)/;

/** From the first error on, since compilers put the cause first and runners their summary last. */
function errorsIn(output: string, length: number): string {
	const at = output.search(/^E {3}|^.{0,200}(?:\berror[:[ ]\S|\berror: |Error\b|panic|ERROR : |\.go:\d+:\d+: )/m);
	const lines = output
		.slice(Math.max(0, at))
		.split("\n")
		.filter((line) => line.trim() && !NOISE.test(line));
	const text = lines.join("\n");
	return at < 0 || text.length <= length ? tailOf(text, length) : `${text.slice(0, length - 1)}…`;
}

function describeFailure({ name, message }: TestResult, isNew: boolean): string {
	return `${isNew ? "NEWLY BROKEN" : "FAIL"} ${oneLine(name, 160)}${message ? `\n  ${oneLine(message, MESSAGE_LENGTH)}` : ""}`;
}

function describeCounts(outcome: TestOutcome): string {
	const { passed = 0, failed = 0, skipped = 0 } = outcome.run ?? {};
	const counts = joinPresent([`${passed} passed`, `${failed} failed`, skipped > 0 && `${skipped} skipped`], ", ");
	if (failed > 0 || (outcome.run && isGreen(outcome))) return `Tests: ${counts}.`;
	return passed > 0 ? `Tests: ${passed} passed, but the command failed.` : "The tests did not get to run.";
}

/** What the model sees of a run. `passedBefore` names the tests that have passed before. `mayUpdate`: some may be out of date. */
export function reportOf(
	outcome: TestOutcome,
	objections: readonly Objection[],
	passedBefore: ReadonlySet<string>,
	mayUpdate: boolean,
): string {
	const { run, output } = outcome;
	if (objections.length > 0) {
		const reasons = objections
			.map(describeObjection)
			.join("\n")
			.slice(0, REPORT_LENGTH - 200);
		return `This run of the tests does not count.\n${reasons}\n${WAY_OUT}`;
	}
	const lines = [describeCounts(outcome)];
	if (mayUpdate) lines.push(MAY_UPDATE);
	const failures = (run?.tests ?? []).filter(({ status, group }) => status === "failed" && !group);
	const isNew = ({ name }: TestResult): boolean => passedBefore.has(name);
	const needsOutput = !isGreen(outcome) && (run?.broken || outcome.cause || !failures.some(({ message }) => message));
	let room = (needsOutput ? REPORT_LENGTH / 3 : REPORT_LENGTH) - 80 - (mayUpdate ? MAY_UPDATE.length : 0);
	let shown = 0;
	for (const failure of failures.toSorted((a, b) => Number(isNew(b)) - Number(isNew(a)))) {
		// Once a third of the room is left, names alone show more of the work.
		const text = describeFailure(
			shown > 0 && room < REPORT_LENGTH / 3 ? { ...failure, message: undefined } : failure,
			isNew(failure),
		);
		if (!lines.includes(text)) {
			room -= text.length + 1;
			if (room < 0 && shown > 0) break;
			lines.push(text);
		}
		shown++;
	}
	if (shown < failures.length) lines.push(`And ${failures.length - shown} more.`);
	if (needsOutput) lines.push(errorsIn(output, REPORT_LENGTH - lines.join("\n").length - 1));
	return lines.join("\n").trim();
}
