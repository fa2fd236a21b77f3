import { indentOf, linesAfter, shows, toMessage } from "../lines.ts";
import { createOutline } from "../outline.ts";
import { countOf, type NamedTest, type Reading, type Summary, sumSummaries, withFailures } from "../reading.ts";

const SUMMARY = /^ *\d+ passing \(\d+(?:ms|s|m|h)\)$/;
const FAILING = /^ {2}\d+ failing$/;
const LOAD_ERROR = /^ ?Exception during run:/;
const TEST = /^ {2,}(?:([✔✓√])|(\d+\))|-) (.+?)(?: \(\d+ms\))?$/;
const FAILURE = /^ {2}\d+\) (.+)/;
const DOTS = /^ {2}[.․,!]+$/;
/** Other runners tick their tests off too, so what stands before their last line is not mocha's. */
const OTHER_RUN = /^(?:ℹ duration_ms|Ran all test suites| +Duration {2}\d|\d+ (?:runs|examples?), |> \S+@\d)/;

export function readMocha(lines: string[]): Reading | undefined {
	const broken = shows(lines, LOAD_ERROR);
	if (!broken && !shows(lines, SUMMARY) && !shows(lines, FAILING) && !shows(lines, /^Error: No test files found/))
		return undefined;
	const summaries: Summary[] = [];
	const runs: NamedTest[][] = [];
	const failures: NamedTest[] = [];
	const outline = createOutline();
	let listed: NamedTest[] = [];
	let sawDots = false;
	let detailsLeft = 0;

	for (const [index, line] of lines.entries()) {
		const [, passed, failed, title] = TEST.exec(line) ?? [];
		if (SUMMARY.test(line)) {
			const skipped = countOf(lines[index + 1] ?? "", "pending");
			const confirmed = sawDots || listed.length > 0;
			const failing = countOf(lines[index + (skipped ? 2 : 1)] ?? "", "failing");
			summaries.push({ passed: countOf(line, "passing"), failed: failing, skipped, confirmed });
			runs.push(listed);
			listed = [];
			sawDots = false;
		} else if (FAILING.test(line)) {
			detailsLeft = countOf(line, "failing");
			if (!summaries.at(-1)?.failed) summaries.push({ passed: 0, failed: detailsLeft, skipped: 0, confirmed: false });
		} else if (detailsLeft > 0) {
			if (!FAILURE.test(line)) continue;
			failures.push(readFailure(lines, index));
			detailsLeft--;
		} else if (OTHER_RUN.test(line)) {
			listed = [];
		} else if (title) {
			const status = passed ? "passed" : failed ? "failed" : "skipped";
			listed.push({ name: outline.nameAt(indentOf(line), title), status });
		} else if (DOTS.test(line)) {
			sawDots = true;
		} else if (indentOf(line) >= 2) {
			outline.open(indentOf(line), line.trim());
		}
	}
	// Tests that were ticked off after the last summary belong to a run that never printed its own.
	const endedEarly =
		summaries.every((summary) => summary.failed === 0) && listed.some((test) => test.status === "failed");
	return {
		runner: "mocha",
		...sumSummaries(summaries),
		tests: withFailures(runs.flat(), failures),
		broken: broken || endedEarly,
	};
}

/** The suites and the title stand on a line each, and the title ends in a colon. */
function readFailure(lines: string[], index: number): NamedTest {
	const block = [FAILURE.exec(lines[index] ?? "")?.[1] ?? "", ...linesAfter(lines, index, /^ {2}\d+\) |^ +at /)];
	const titleAt = Math.max(
		0,
		block.findIndex((line) => line.endsWith(":")),
	);
	const path = block.slice(0, titleAt + 1).map((line) => line.trim());
	return { name: path.join(" > ").replace(/:$/, ""), status: "failed", message: toMessage(block.slice(titleAt + 1)) };
}
