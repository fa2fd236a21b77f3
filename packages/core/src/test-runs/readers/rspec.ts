import { linesAfter, shows, toMessage } from "../lines.ts";
import { countOf, type NamedTest, type Reading, type Summary, sumSummaries, withFailures } from "../reading.ts";

const SUMMARY = /^\d+ examples?, \d+ failures?\b/;
const ENTRY = /^ {2}\d+\) (.+)/;
const RERUN = /^rspec \S+ # (.+)/;

/** Names failed and pending examples. The documentation format does not tell a passing one from a printed line. */
export function readRspec(lines: string[]): Reading | undefined {
	if (!shows(lines, SUMMARY) && !shows(lines, RERUN)) return undefined;
	const summaries: Summary[] = [];
	const listed: NamedTest[] = [];
	const failures: NamedTest[] = [];
	let section: "pending" | "failures" | undefined;
	let broken = false;

	for (const [index, line] of lines.entries()) {
		const [, name] = ENTRY.exec(line) ?? [];
		const [, rerun] = RERUN.exec(line) ?? [];
		if (SUMMARY.test(line)) {
			const [failed, skipped] = [countOf(line, "failure", "failures"), countOf(line, "pending")];
			const passed = Math.max(0, countOf(line, "example", "examples") - failed - skipped);
			summaries.push({ passed, failed, skipped, confirmed: /^Finished in /.test(lines[index - 1] ?? "") });
			broken ||= line.includes("outside of examples");
			section = undefined;
		} else if (line.startsWith("Pending:")) {
			section = "pending";
		} else if (line === "Failures:") {
			section = "failures";
		} else if (rerun) {
			listed.push({ name: rerun, status: "failed" });
		} else if (name && section === "pending") {
			listed.push({ name, status: "skipped" });
		} else if (name && section === "failures") {
			const block = linesAfter(lines, index, /^ {0,2}\S|^ +# /);
			// Source that spans several lines would crowd out the assertion below it.
			const start = block[0]?.endsWith("Failure/Error:") ? block.indexOf("") + 1 : 0;
			failures.push({ name, status: "failed", message: toMessage(block.slice(start)) });
		}
	}
	return { runner: "rspec", ...sumSummaries(summaries), tests: withFailures(listed, failures), broken };
}
