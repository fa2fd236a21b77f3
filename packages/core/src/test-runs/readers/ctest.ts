import { linesAfter, shows, toMessage } from "../lines.ts";
import { countOf, type NamedTest, type Reading, type TestStatus, tally, withFailures } from "../reading.ts";

const START = /^Test project \S|^No tests were found!!!/;
const SUMMARY = /^\d+% tests passed(?:, \d+ tests? failed)? out of (\d+)$/;
const TEST = /^ *\d+\/\d+ Test +#\d+: (.+?) \.+(?: {3}|\*{3})(\w.*)/;
const LISTED = /^\s+\d+ - (.+?) \(([\w ]+)\)/;
const NEXT = /^ *(?:Start +\d+:|test \d+$|\d+\/\d+ Test |\d+% tests passed)/;

export function readCtest(lines: string[]): Reading | undefined {
	if (!shows(lines, START, SUMMARY, TEST)) return undefined;
	const results: NamedTest[] = [];
	const closing: NamedTest[] = [];
	let [total, failed] = [0, 0];
	let running = false;
	let inList = false;

	for (const [index, line] of lines.entries()) {
		const [, name, result = ""] = TEST.exec(line) ?? [];
		const [, outOf] = SUMMARY.exec(line) ?? [];
		const [, listedName, reason = ""] = LISTED.exec(line) ?? [];
		if (name) {
			const status = statusOf(result);
			const printed = status === "failed" ? toMessage(linesAfter(lines, index, NEXT)) : undefined;
			results.push({ name, status, message: printed ?? result.split("  ")[0] });
			running = true;
		} else if (outOf) {
			total += Number(outOf);
			failed += countOf(line, /tests?/);
			running = false;
		} else if (inList && listedName) {
			closing.push({ name: listedName, status: statusOf(reason), message: reason });
		} else {
			inList = line.startsWith("The following tests ");
		}
	}
	const counts = tally(results);
	// The summary counts skipped tests as passed and leaves disabled ones out, so the lines above it are the better source.
	if (results.length >= total)
		return { runner: "ctest", ...counts, failed: Math.max(counts.failed, failed), tests: results, broken: running };
	const passed = Math.max(0, total - failed - closing.filter((test) => test.message === "Skipped").length);
	return { runner: "ctest", passed, failed, skipped: tally(closing).skipped, tests: withFailures(results, closing) };
}

function statusOf(result: string): TestStatus {
	if (result.startsWith("Passed")) return "passed";
	return /Skipped|Disabled/.test(result) ? "skipped" : "failed";
}
