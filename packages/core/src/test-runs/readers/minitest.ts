import { linesAfter, shows, toMessage } from "../lines.ts";
import { Findings, type Reading, type TestStatus } from "../reading.ts";

const START = /^Run options: .*--seed/;
const SUMMARY = /^\d+ (?:runs|tests), \d+ assertions, \d+ failures, \d+ errors, \d+ skips/;
const TEST = /^([A-Z][^#]*#test_.*?) = [\d.]+ s = ([.FES])$/;
const HEADING = /^(?: +\d+\) )?(?:Failure|Error):$/;
const FAILURE = /^([^#]+#.+?)(?: \[[^[\]]*\])?:$/;
const STATUS: Record<string, TestStatus> = { ".": "passed", S: "skipped" };

export function readMinitest(lines: string[]): Reading | undefined {
	if (!shows(lines, START, SUMMARY)) return undefined;
	const found = new Findings();
	let confirmed = false;

	for (const [index, line] of lines.entries()) {
		const [, name, mark = ""] = TEST.exec(line) ?? [];
		const [, failure] = (HEADING.test(line) && FAILURE.exec(lines[index + 1] ?? "")) || [];
		if (START.test(line)) {
			found.running = true;
		} else if (line.startsWith("Finished in ")) {
			confirmed = true;
		} else if (SUMMARY.test(line)) {
			found.addSummary(line, confirmed);
			confirmed = false;
		} else if (name) {
			found.listed.push({ name, status: STATUS[mark] ?? "failed" });
		} else if (failure) {
			const message = toMessage(linesAfter(lines, index + 1, /^$|^ {4}\S+:\d+:in /));
			found.failures.push({ name: failure, status: "failed", message });
		}
	}
	return found.toReading("minitest");
}
