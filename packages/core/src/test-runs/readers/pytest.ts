import { linesAfter, shows, toMessage } from "../lines.ts";
import { countOf, countsIn, Findings, type NamedTest, type Reading, type TestStatus, totalOf } from "../reading.ts";

const START = /^=+ test session starts =+$/;
const SUMMARY =
	/^(?:=+ )?(no tests ran|\d+ (?:passed|failed|skipped|deselected|xfailed|xpassed|warnings?|errors?|subtests)\b[\w, ]*) in [\d.]+(?:s| seconds)(?: \([\d:]+\))?(?: =+)?$/;
const PROGRESS = /^(?:\S+\.\w+ )?([.FEsxX]+) +\[ *(\d+)%\]$/;
const VERBOSE = /^([^\s:]+::.+?) (PASSED|FAILED|ERROR|SKIPPED|XFAIL|XPASS)\b/;
const SHORT =
	/^(?:\[gw\d+\] \[ *\d+%\] )?(PASSED|FAILED|ERROR|SKIPPED|XFAIL|XPASS) ([^\s:]+::[^\s[]+(?:\[.*?\](?= - |$))?)(?: - (.*))?/;
const SECTION = /^_+ (?:ERROR at \w+ of )?(\S.*) _+$/;
const BROKEN =
	/^_+ ERROR collecting |^!+ (?:Interrupted|KeyboardInterrupt|_pytest\.outcomes\.Exit)|^INTERNALERROR>|^ImportError while loading conftest|^ERROR \S+\.py(?: - |$)/;
const STATUS: Record<string, TestStatus> = { PASSED: "passed", XPASS: "passed", FAILED: "failed", ERROR: "failed" };

export function readPytest(lines: string[]): Reading | undefined {
	if (!shows(lines, START, SUMMARY, PROGRESS, /^=+ short test summary info =+$|^ImportError while loading conftest/))
		return undefined;
	const found = new Findings();
	const tests = new Map<string, NamedTest>();
	const messages = new Map<string, string | undefined>();
	let marks = "";
	let collected: number | undefined;
	let finished = false;
	found.broken = shows(lines, BROKEN);
	let pending: string | undefined;

	const add = (id: string, word: string, message?: string) => {
		const at = id.indexOf("::") + 2;
		const known = tests.get(id);
		const status = known?.status === "failed" ? "failed" : (STATUS[word] ?? "skipped");
		tests.set(id, { scope: id.slice(0, at), name: id.slice(at), status, message: known?.message ?? message });
	};
	for (const [index, line] of lines.entries()) {
		const [, counts] = SUMMARY.exec(line) ?? [];
		const [, id, word = ""] = VERBOSE.exec(line) ?? [];
		const [, shortWord = "", shortId, reason = ""] = SHORT.exec(line) ?? [];
		const [, section] = SECTION.exec(line) ?? [];
		const [, progress = ""] = PROGRESS.exec(line) ?? [];
		marks += progress;
		finished ||= line.endsWith("[100%]");
		if (START.test(line)) {
			found.running = true;
		} else if (/^(?:collecting \.\.\. )?collected \d/.test(line)) {
			collected = countOf(line, /items?/) - countOf(line, /deselected/);
		} else if (counts) {
			const summary = countsIn(counts);
			// The marks show that this summary is only what a failing test printed.
			if (summary.failed === 0 && /[FE]/.test(marks)) continue;
			const confirmed = finished || totalOf(summary) === collected;
			found.addSummary(summary, confirmed);
			found.broken ||= !confirmed && summary.failed === 0 && totalOf(summary) < (collected ?? 0);
			marks = "";
			collected = pending = undefined;
			finished = found.running = false;
		} else if (shortId) {
			add(shortId, shortWord, toMessage([reason]));
		} else if (id) {
			add(id, word);
		} else if (/^\S+\.py::/.test(line.slice(0, 300))) {
			// With -s, what a test prints comes between its name and its result.
			pending = /^[^\s[]+(?:\[[^\]]*\])?/.exec(line)?.[0];
		} else if (pending && /^(?:PASSED|FAILED|ERROR|SKIPPED|XFAIL|XPASS)(?: \(|$)/.test(line)) {
			add(pending, line.split(" ")[0] ?? "");
			pending = undefined;
		} else if (section && !section.startsWith("_ ") && !messages.has(section)) {
			const block = linesAfter(lines, index, /^_{2,} \S|^={3,}|^-{3,} Captured/, 200);
			messages.set(section, toMessage(block.filter((next) => next.startsWith("E ")).map((next) => next.slice(1))));
		}
	}
	// With -qq there is no summary, only the marks.
	const count = (mark: RegExp): number => marks.match(mark)?.length ?? 0;
	if (marks && !found.running)
		found.addSummary({ passed: count(/[.X]/g), failed: count(/[FE]/g), skipped: count(/[sx]/g) }, finished);
	found.listed = [...tests.values()];
	for (const test of found.listed) test.message = messages.get(test.name.replaceAll("::", ".")) ?? test.message;
	return found.toReading("pytest", { failedOutsideTests: shows(lines, /^FAIL Required test coverage/) });
}
