import { indentOf, linesAfter, shows, toMessage } from "../lines.ts";
import { createOutline, markGroups } from "../outline.ts";
import { Findings, type NamedTest, type Reading } from "../reading.ts";

const SHOWN = /^ℹ (?:tests|fail|duration_ms) \d|^ *[✔✖] .* \(\d+\.\d+ms\)$/;
const TEST = /^ *([✔✖﹣⚠▶]) (.+?) \([\d.]+ms\)( # .*)?$/;
const SUITE = /^ *▶ (.+)/;
const FILE = /^\S+\.[cm]?[jt]sx?$/;

/** Reads the spec reporter of `node --test`. Its TAP goes through the TAP reader. */
export function readNodeSpec(lines: string[]): Reading | undefined {
	if (!shows(lines, SHOWN)) return undefined;
	const found = new Findings();
	const messages = new Map<string, (string | undefined)[]>();
	const titles = new Map<NamedTest, string>();
	const outline = createOutline();
	let inDetails = false;

	for (const [index, line] of lines.entries()) {
		const [, mark, title, directive] = TEST.exec(line) ?? [];
		const [, suite] = SUITE.exec(line) ?? [];
		if (/^ℹ fail \d/.test(line)) {
			addNodeSummary(found, lines, index);
		} else if (line === "✖ failing tests:") {
			inDetails = true;
		} else if (title && inDetails && !found.running && isDetail(lines, index)) {
			const queue = messages.get(title) ?? [];
			queue.push(toMessage(linesAfter(lines, index, /^\S|^ +at /)));
			messages.set(title, queue);
		} else if (title) {
			const status = directive || mark === "﹣" ? "skipped" : mark === "✖" ? "failed" : "passed";
			const test: NamedTest = { name: outline.nameAt(indentOf(line), title), status };
			found.listed.push(test);
			if (status === "failed") titles.set(test, title);
			// Mocha's slow tests look the same, but for their whole milliseconds.
			found.running ||= /\.\d+ms\)/.test(line);
		} else if (suite) {
			outline.open(indentOf(line), suite);
		}
	}
	// The details give titles without their suites, in the order in which the tests were listed.
	for (const [test, title] of [...titles].reverse()) test.message = messages.get(title)?.pop();
	if (found.listed.length === 0) {
		for (const [name, [message]] of messages) found.failures.push({ name, status: "failed", message });
	}
	found.listed = markGroups(found.listed, " > ");
	return toNodeReading(found);
}

/** Whether this line heads the error of a failed test, and is not the list of a run that follows. */
function isDetail(lines: string[], index: number): boolean {
	const [before = "", line = "", after = ""] = [lines[index - 1], lines[index], lines[index + 1]];
	return /^(?:test at |$)/.test(before) && /^[✖⚠]/.test(line) && /^ {2}[^✔✖▶]/.test(after);
}

/** Reads the block of counts around the `fail` line at `index`, in either reporter. */
export function addNodeSummary(found: Findings, lines: string[], index: number): void {
	const block = lines.slice(Math.max(0, index - 1), index + 5).join("\n");
	const count = (key: string): number => Number(new RegExp(`^[ℹ#] ${key} +(\\d+)`, "m").exec(block)?.[1] ?? 0);
	const [failed, skipped] = [count("fail") + count("cancelled"), count("skipped") + count("todo")];
	found.addSummary({ passed: count("pass"), failed, skipped }, /^[ℹ#] duration_ms \d/m.test(block));
}

/** Node reports a file as one test when it did not load, held no tests, or exited before it reported any. */
export function toNodeReading(found: Findings): Reading {
	const tests = [...found.listed, ...found.failures];
	const files = tests.filter((test) => !test.group && FILE.test(test.name));
	found.broken ||= files.some((file) => file.status === "failed" && /^'?test failed'?$/.test(file.message ?? ""));
	const areAllFiles = files.length > 0 && files.length === tests.length;
	return found.toReading("node", { uncounted: areAllFiles && files.every((file) => file.status === "passed") });
}
