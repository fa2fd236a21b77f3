import { linesAfter, shows, toMessage } from "../lines.ts";
import {
	countOf,
	type NamedTest,
	type Reading,
	type Summary,
	sumSummaries,
	type TestStatus,
	withFailures,
} from "../reading.ts";

const START = /^Run options: .*--seed/;
const SUMMARY = /^\d+ (?:runs|tests), \d+ assertions, \d+ failures, \d+ errors, \d+ skips/;
const TEST = /^([A-Z][^#]*#test_.*?) = [\d.]+ s = ([.FES])$/;
const HEADING = /^(?: +\d+\) )?(?:Failure|Error):$/;
const FAILURE = /^([^#]+#.+?)(?: \[[^[\]]*\])?:$/;
const STATUS: Record<string, TestStatus> = { ".": "passed", S: "skipped" };

export function readMinitest(lines: string[]): Reading | undefined {
	if (!shows(lines, START) && !shows(lines, SUMMARY)) return undefined;
	const summaries: Summary[] = [];
	const listed: NamedTest[] = [];
	const failures: NamedTest[] = [];
	let running = false;
	let confirmed = false;

	for (const [index, line] of lines.entries()) {
		const [, name, mark = ""] = TEST.exec(line) ?? [];
		const [, failure] = (HEADING.test(line) && FAILURE.exec(lines[index + 1] ?? "")) || [];
		if (START.test(line)) {
			running = true;
		} else if (line.startsWith("Finished in ")) {
			confirmed = true;
		} else if (SUMMARY.test(line)) {
			const [failed, skipped] = [countOf(line, "failures", "errors"), countOf(line, "skips")];
			const passed = Math.max(0, countOf(line, "runs", "tests") - failed - skipped);
			summaries.push({ passed, failed, skipped, confirmed });
			if (confirmed) running = confirmed = false;
		} else if (name) {
			listed.push({ name, status: STATUS[mark] ?? "failed" });
		} else if (failure) {
			const message = toMessage(linesAfter(lines, index + 1, /^$|^ {4}\S+:\d+:in /));
			failures.push({ name: failure, status: "failed", message });
		}
	}
	return { runner: "minitest", ...sumSummaries(summaries), tests: withFailures(listed, failures), broken: running };
}
