import { linesAfter, shows, toMessage } from "../lines.ts";
import { Findings, type Reading } from "../reading.ts";

const SUMMARY = /^\d+ examples?, \d+ failures?\b/;
const ENTRY = /^ {2}\d+\) (.+)/;
const RERUN = /^rspec \S+ # (.+)/;

/** Names failed and pending examples. The documentation format does not tell a passing one from a printed line. */
export function readRspec(lines: string[]): Reading | undefined {
	if (!shows(lines, SUMMARY, RERUN)) return undefined;
	const found = new Findings();
	let section: "pending" | "failures" | undefined;

	for (const [index, line] of lines.entries()) {
		const [, name] = ENTRY.exec(line) ?? [];
		const [, rerun] = RERUN.exec(line) ?? [];
		if (SUMMARY.test(line)) {
			const [counts = "", loadErrors] = line.split(/\d+ errors? occurred/);
			found.addSummary(counts, /^Finished in /.test(lines[index - 1] ?? ""));
			found.broken ||= loadErrors !== undefined;
			section = undefined;
		} else if (line.startsWith("Pending:")) {
			section = "pending";
		} else if (line === "Failures:") {
			section = "failures";
		} else if (rerun) {
			found.listed.push({ name: rerun, status: "failed" });
		} else if (name && section === "pending") {
			found.listed.push({ name, status: "skipped" });
		} else if (name && section === "failures") {
			const block = linesAfter(lines, index, /^ {0,2}\S|^ +# /);
			// Source that spans several lines would crowd out the assertion below it.
			const start = block[0]?.endsWith("Failure/Error:") ? block.indexOf("") + 1 : 0;
			found.failures.push({ name, status: "failed", message: toMessage(block.slice(start)) });
		}
	}
	return found.toReading("rspec");
}
