import { indentOf, linesAfter, shows, toMessage } from "../lines.ts";
import { clipHeading, createOutline } from "../outline.ts";
import { Findings, type Reading, type TestStatus } from "../reading.ts";

const START = /^ *(?:RUN|DEV) +v\d+\.\d+/;
const SUMMARY = /^ *Tests {2}(\d+ (?:passed|failed|skipped|todo|expected).*\((\d+)\)|no tests)$/;
const FILE = /^ [✓❯↓×] (.+?) \(\d+ tests?\b/;
const TEST = /^ +([✓×↓□❯]) (.+?)(?: \d+m?s)?(?: \((?:retry|repeat) x\d+\))?$/;
const FAILURE = /^ FAIL {2}(.+)/;
const STATUS: Record<string, TestStatus> = { "✓": "passed", "×": "failed", "↓": "skipped", "□": "skipped" };

export function readVitest(lines: string[]): Reading | undefined {
	if (!shows(lines, START, SUMMARY)) return undefined;
	const found = new Findings();
	const outline = createOutline();
	let file = "";
	let listing = false;

	for (const [index, line] of lines.entries()) {
		const [, counts, total] = SUMMARY.exec(line) ?? [];
		const [, path] = FILE.exec(line) ?? [];
		const [, mark = "", title] = TEST.exec(line) ?? [];
		const [, failure] = FAILURE.exec(line) ?? [];
		if (START.test(line)) {
			found.broken ||= found.running;
			found.running = listing = true;
		} else if (counts) {
			const confirmed = shows(lines.slice(index + 1, index + 4), /^ *Start at /);
			const { passed, failed, skipped } = found.addSummary(counts, confirmed);
			// A worker that died leaves tests that are in the total and nowhere else. After a failure, so does --bail.
			found.broken ||= failed === 0 && passed + skipped < Number(total);
			found.broken ||= failed === 0 && /^ *Test Files +\d+ failed/.test(lines[index - 1] ?? "");
			listing &&= !confirmed;
		} else if (line.startsWith("No test files found")) {
			found.running = false;
		} else if (line.startsWith("⎯")) {
			listing = false;
			found.broken ||= /Failed Suites|Startup Error/.test(line);
		} else if (failure?.includes(" > ")) {
			// Tests that failed with the same error share one message.
			const block = linesAfter(lines, index, /^⎯|^ ❯ /).filter((next) => !FAILURE.test(next));
			found.failures.push({ ...splitFile(failure), status: "failed", message: toMessage(block) });
		} else if (listing && path) {
			file = `${clipHeading(path)} > `;
		} else if (listing && title) {
			const indent = indentOf(line);
			const status = STATUS[mark];
			const [, suite] = /^(.+) \(\d+\)$/.exec(title) ?? [];
			if (suite && (!status || indentOf(lines[index + 1] ?? "") > indent)) outline.open(indent, suite);
			else if (status && indent === 1) found.listed.push({ ...splitFile(title), status });
			else if (status) found.listed.push({ scope: file, name: outline.nameAt(indent, title), status });
		}
	}
	// Some versions list a test without its suites, so the full names of the failures take precedence.
	if (found.failures.length > 0) found.listed = found.listed.filter(({ status }) => status !== "failed");
	return found.toReading("vitest", {
		failedOutsideTests: shows(lines, /^ *Errors {2}\d+ error|^ERROR: Coverage for /),
	});
}

function splitFile(path: string): { scope: string; name: string } {
	const at = path.indexOf(" > ");
	return at < 0 ? { scope: "", name: path } : { scope: path.slice(0, at + 3), name: path.slice(at + 3) };
}
