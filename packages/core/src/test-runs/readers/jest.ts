import { indentOf, linesAfter, shows, toMessage } from "../lines.ts";
import { clipHeading, createOutline } from "../outline.ts";
import { Findings, type Reading } from "../reading.ts";

const SHOWN =
	/^Test Suites: +\d|^Snapshots: +\d|^No tests found, exiting|^ {2}● +(?:process\.exit called|Test suite failed)|^ ?(?:PASS|FAIL) \S+\.[cm]?[jt]sx?\b|^Tests: +\d+ failed/;
const FILE = /^(?:(?:PASS|FAIL)| (?:PASS|FAIL) ) (\S.*?)(?: \([\d.]+ m?s\))?$/;
const TEST = /^ +(?:([✓√])|([✕×])|○ skipped|✎ todo) (.+?)(?: \(\d+ ?m?s\))?$/;
const SUMMARY = /^Tests: +(\d.* total)$/;
const FAILURE = /^ {2}● (.+)/;
const LOAD_ERROR = /^ {2}● +(?:process\.exit called|Test suite failed to run)/;

export function readJest(lines: string[]): Reading | undefined {
	if (!shows(lines, SHOWN)) return undefined;
	const found = new Findings();
	const outline = createOutline();
	let scope = "";
	let listing = false;
	found.broken = shows(lines, LOAD_ERROR);

	for (const [index, line] of lines.entries()) {
		const [, file] = FILE.exec(line) ?? [];
		const [, counts] = SUMMARY.exec(line) ?? [];
		const [, passed, failed, title] = TEST.exec(line) ?? [];
		const [, failure] = FAILURE.exec(line) ?? [];
		if (file && /\.[cm]?[jt]sx?$/.test(file)) {
			scope = `${clipHeading(file)} > `;
			listing = found.running = true;
		} else if (counts) {
			const confirmed = /^(?:Snapshots|Time):/.test(lines[index + 1] ?? "");
			const { failed } = found.addSummary(counts, confirmed);
			found.broken ||= failed === 0 && /^Test Suites: +\d+ failed/.test(lines[index - 1] ?? "");
			listing &&= !confirmed;
		} else if (failure) {
			listing = false;
			if (/^(?:Console$|Cannot log after| )/.test(failure) || LOAD_ERROR.test(line) || !found.running) continue;
			const message = toMessage(linesAfter(lines, index, /^ {0,2}\S|^ +(?:> )?\d+ \|/));
			found.failures.push({ scope, name: failure.replaceAll(" › ", " > "), status: "failed", message });
		} else if (listing && title) {
			const status = passed ? "passed" : failed ? "failed" : "skipped";
			found.listed.push({ scope, name: outline.nameAt(indentOf(line), title), status });
		} else if (listing && indentOf(line) >= 2) {
			outline.open(indentOf(line), line.trim());
		}
	}
	return found.toReading("jest", { failedOutsideTests: shows(lines, /^Jest: .*threshold/) });
}
