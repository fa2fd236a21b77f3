import { indentOf, linesAfter, shows, toMessage } from "../lines.ts";
import { createOutline, markGroups } from "../outline.ts";
import { type NamedTest, type Reading, type Summary, sumSummaries, withFailures } from "../reading.ts";

const SHOWN = /^ℹ (?:tests|fail|duration_ms) \d|^ *[✔✖] .* \(\d+\.\d+ms\)$/;
const TEST = /^ *([✔✖﹣⚠▶]) (.+?) \([\d.]+ms\)( # .*)?$/;
const SUITE = /^ *▶ (.+)/;
const FILE = /^\S+\.[cm]?[jt]sx?$/;

/** Reads the spec reporter of `node --test`. Its TAP goes through the TAP reader. */
export function readNodeSpec(lines: string[]): Reading | undefined {
	if (!shows(lines, SHOWN)) return undefined;
	const summaries: Summary[] = [];
	const tests: NamedTest[] = [];
	const messages = new Map<string, (string | undefined)[]>();
	const titles = new Map<NamedTest, string>();
	const outline = createOutline();
	let running = false;
	let inDetails = false;

	for (const [index, line] of lines.entries()) {
		const [, mark, title, directive] = TEST.exec(line) ?? [];
		const [, suite] = SUITE.exec(line) ?? [];
		if (/^ℹ fail \d/.test(line)) {
			const summary = readNodeSummary(lines, index);
			summaries.push(summary);
			if (summary.confirmed) running = false;
		} else if (line === "✖ failing tests:") {
			inDetails = true;
		} else if (
			title &&
			inDetails &&
			/^[✖⚠]/.test(line) &&
			!running &&
			/^(?:test at |$)/.test(lines[index - 1] ?? "") &&
			/^ {2}[^✔✖▶]/.test(lines[index + 1] ?? "")
		) {
			const queue = messages.get(title) ?? [];
			queue.push(toMessage(linesAfter(lines, index, /^\S|^ +at /)));
			messages.set(title, queue);
		} else if (title) {
			const status = directive || mark === "﹣" ? "skipped" : mark === "✖" ? "failed" : "passed";
			const test: NamedTest = { name: outline.nameAt(indentOf(line), title), status };
			tests.push(test);
			if (status === "failed") titles.set(test, title);
			// Mocha's slow tests look the same, but for their whole milliseconds.
			running ||= /\.\d+ms\)/.test(line);
		} else if (suite) {
			outline.open(indentOf(line), suite);
		}
	}
	// The details give titles without their suites, in the order in which the tests were listed.
	for (const [test, title] of [...titles].reverse()) test.message = messages.get(title)?.pop();
	const unlisted = [...messages].flatMap(([name, [message]]): NamedTest[] =>
		tests.length === 0 ? [{ name, status: "failed", message }] : [],
	);
	return toNodeReading(summaries, withFailures(markGroups(tests, " > "), unlisted), running);
}

/** Reads the block of counts around the `fail` line at `index`, in either reporter. */
export function readNodeSummary(lines: string[], index: number): Summary {
	const counts = new Map<string, number>();
	for (const line of lines.slice(Math.max(0, index - 1), index + 5)) {
		const [, key, number] = /^[ℹ#] (\w+) (\d+)/.exec(line) ?? [];
		if (key && !counts.has(key)) counts.set(key, Number(number));
	}
	const count = (key: string) => counts.get(key) ?? 0;
	return {
		passed: count("pass"),
		failed: count("fail") + count("cancelled"),
		skipped: count("skipped") + count("todo"),
		confirmed: counts.has("duration_ms"),
	};
}

/** Node reports a file as one test when it did not load, held no tests, or exited before it reported any. */
export function toNodeReading(summaries: Summary[], tests: NamedTest[], endedEarly: boolean): Reading {
	const files = tests.filter((test) => !test.group && FILE.test(test.name));
	return {
		runner: "node",
		...sumSummaries(summaries),
		tests,
		broken:
			endedEarly || files.some((file) => file.status === "failed" && /^'?test failed'?$/.test(file.message ?? "")),
		uncounted: files.length > 0 && files.length === tests.length && files.every((file) => file.status === "passed"),
	};
}
