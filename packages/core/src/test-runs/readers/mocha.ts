import { indentOf, linesAfter, shows, toMessage } from "../lines.ts";
import { createOutline } from "../outline.ts";
import { countsIn, Findings, type NamedTest, type Reading } from "../reading.ts";

const SUMMARY = /^ *\d+ passing \(\d+(?:ms|s|m|h)\)$/;
const FAILING = /^ {2}\d+ failing$/;
const LOAD_ERROR = /^ ?Exception during run:/;
const TEST = /^ {2,}(?:([✔✓√])|(\d+\))|-) (.+?)(?: \(\d+ms\))?$/;
const FAILURE = /^ {2}\d+\) (.+)/;
const DOTS = /^ {2}[.․,!]+$/;
/** Other runners tick their tests off too, so what stands before their last line is not mocha's. */
const OTHER_RUN = /^(?:ℹ duration_ms|Ran all test suites| +Duration {2}\d|\d+ (?:runs|examples?), |> \S+@\d)/;

export function readMocha(lines: string[]): Reading | undefined {
	if (!shows(lines, LOAD_ERROR, SUMMARY, FAILING, /^Error: No test files found/)) return undefined;
	const found = new Findings();
	const outline = createOutline();
	let ticked: NamedTest[] = [];
	let sawDots = false;
	let detailsLeft = 0;

	for (const [index, line] of lines.entries()) {
		const [, passed, failed, title] = TEST.exec(line) ?? [];
		if (SUMMARY.test(line)) {
			const more = linesAfter(lines, index, /^(?! *\d+ (?:pending|failing)$)/, 2);
			found.addSummary([line, ...more].join(), sawDots || ticked.length > 0);
			for (const test of ticked) found.listed.push(test);
			ticked = [];
			sawDots = false;
		} else if (FAILING.test(line)) {
			detailsLeft = countsIn(line).failed;
			if (!found.summaries.at(-1)?.failed) found.addSummary(line, false);
		} else if (detailsLeft > 0) {
			if (!FAILURE.test(line)) continue;
			found.failures.push(readFailure(lines, index));
			detailsLeft--;
		} else if (OTHER_RUN.test(line)) {
			ticked = [];
		} else if (title) {
			const status = passed ? "passed" : failed ? "failed" : "skipped";
			ticked.push({ name: outline.nameAt(indentOf(line), title), status });
		} else if (DOTS.test(line)) {
			sawDots = true;
		} else if (indentOf(line) >= 2) {
			outline.open(indentOf(line), line.trim());
		}
	}
	// Tests that were ticked off after the last summary belong to a run that never printed its own.
	const endedEarly = !found.summaries.some(({ failed }) => failed) && ticked.some(({ status }) => status === "failed");
	return found.toReading("mocha", { broken: endedEarly || shows(lines, LOAD_ERROR) });
}

/** The suites and the title stand on a line each, and the title ends in a colon. */
function readFailure(lines: string[], index: number): NamedTest {
	const block = [FAILURE.exec(lines[index] ?? "")?.[1] ?? "", ...linesAfter(lines, index, /^ {2}\d+\) |^ +at /)];
	const titleEnd = block.findIndex((line) => line.endsWith(":")) + 1 || 1;
	const path = block.slice(0, titleEnd).map((line) => line.trim());
	return { name: path.join(" > ").replace(/:$/, ""), status: "failed", message: toMessage(block.slice(titleEnd)) };
}
