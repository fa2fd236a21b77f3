import { linesAfter, shows, toMessage } from "../lines.ts";
import { countOf, type NamedTest, type Reading, type Summary, sumSummaries } from "../reading.ts";

const SUMMARY = /^\d+ tests?, \d+ failures?(?:, \d+ (?:skipped|not run|timed out))*(?: in \d+ seconds?)?$/;
const TEST = /^ ([✓✗-]) (.+?)(?: \[\d+\])?$/;

/** Reads the pretty format. When piped, bats prints TAP. */
export function readBats(lines: string[]): Reading | undefined {
	if (!shows(lines, SUMMARY)) return undefined;
	const summaries: Summary[] = [];
	const tests: NamedTest[] = [];
	for (const [index, line] of lines.entries()) {
		const [, mark, name = ""] = TEST.exec(line) ?? [];
		if (SUMMARY.test(line)) {
			const failed = countOf(line, "failure", "failures", "timed");
			const skipped = countOf(line, "skipped");
			const passed = Math.max(0, countOf(line, "test", "tests") - failed - skipped - countOf(line, "not"));
			summaries.push({ passed, failed, skipped, confirmed: tests.length > 0 });
		} else if (mark === "✓") {
			tests.push({ name, status: "passed" });
		} else if (mark === "✗") {
			tests.push({ name, status: "failed", message: toMessage(linesAfter(lines, index, /^(?! {3})/)) });
		} else if (name.includes(" (skipped")) {
			tests.push({ name: name.slice(0, name.lastIndexOf(" (skipped")), status: "skipped" });
		}
	}
	const broken = lines.some((line) => SUMMARY.test(line) && line.includes("not run"));
	return { runner: "bats", ...sumSummaries(summaries), tests, broken };
}
