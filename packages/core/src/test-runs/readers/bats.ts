import { linesAfter, shows, toMessage } from "../lines.ts";
import { countOf, countsIn, Findings, type Reading } from "../reading.ts";

const SUMMARY = /^\d+ tests?, \d+ failures?(?:, \d+ (?:skipped|not run|timed out))*(?: in \d+ seconds?)?$/;
const TEST = /^ (?:([✓✗]) (.+?)(?: \[\d+\])?$|- (.+) \(skipped)/;

/** Reads the pretty format. When piped, bats prints TAP. */
export function readBats(lines: string[]): Reading | undefined {
	if (!shows(lines, SUMMARY)) return undefined;
	const found = new Findings();
	for (const [index, line] of lines.entries()) {
		const [, mark, name, skipped] = TEST.exec(line) ?? [];
		if (SUMMARY.test(line)) {
			const [counts, notRun] = [countsIn(line), countOf(line, /not run/)];
			found.addSummary({ ...counts, passed: Math.max(0, counts.passed - notRun) }, found.listed.length > 0);
			found.broken ||= notRun > 0;
		} else if (name) {
			const message = toMessage(linesAfter(lines, index, /^(?! {3})/));
			found.listed.push({ name, status: mark === "✓" ? "passed" : "failed", message });
		} else if (skipped) {
			found.listed.push({ name: skipped, status: "skipped" });
		}
	}
	return found.toReading("bats");
}
