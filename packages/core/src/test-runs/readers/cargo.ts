import { linesAfter, shows, toMessage } from "../lines.ts";
import { clipHeading } from "../outline.ts";
import { countsIn, Findings, type Reading, type TestStatus, totalOf } from "../reading.ts";

const START = /^running (\d+) tests?$/;
const SUMMARY = /^test result: (?:ok|FAILED)\. \d+ passed;/;
const BINARY = /^ +(?:Running (?:unittests )?(\S+) \(([^()]+)-[\da-f]+(?:\.exe)?\)|(Doc-tests \S+))$/;
const TEST = /^test (.+?) \.\.\.(?: (.*))?$/;
const RESULT = /^(?:ok|FAILED|ignored)(?:$|, | <)/;
const OUTPUT = /^---- (.+) stdout ----$/;
const PANIC = /^thread '([^']+)' (?:\(\d+\) )?panicked at /;
const BROKEN =
	/^error: could not compile `|^error: failed to (?:parse|load) manifest|^ +process didn't exit successfully: .*\(signal/;
const STATUS: Record<string, TestStatus> = { o: "passed", F: "failed", i: "skipped" };

export function readCargo(lines: string[]): Reading | undefined {
	if (!shows(lines, BROKEN, START, SUMMARY)) return undefined;
	const found = new Findings();
	const panics = new Map<string, string | undefined>();
	let scope = "";
	let announced: number | undefined;
	let current: string | undefined;

	for (const [index, line] of lines.entries()) {
		const [, count] = START.exec(line) ?? [];
		const [binary, source, path = "", docs] = BINARY.exec(line) ?? [];
		const [, title, result = line] = TEST.exec(line) ?? [];
		const [, failure] = OUTPUT.exec(line) ?? [];
		const [, thread] = PANIC.exec(line) ?? [];
		if (title) current = stableName(title);
		if (binary) {
			scope = `${clipHeading(docs ?? `${path.split(/[\\/]/).at(-1)} ${source}`)} > `;
		} else if (count) {
			// Each binary prints its own summary, unless it exits early.
			found.broken ||= announced !== undefined;
			announced = Number(count);
		} else if (SUMMARY.test(line)) {
			const confirmed = totalOf(countsIn(line)) === announced;
			if (found.addSummary(line, confirmed).failed > 0 || confirmed) announced = undefined;
		} else if (current && RESULT.test(result)) {
			// With --nocapture the result comes on a later line.
			found.listed.push({ scope, name: current, status: STATUS[result.charAt(0)] ?? "failed" });
			current = undefined;
		} else if (failure) {
			found.failures.push({ scope, name: stableName(failure), status: "failed", message: readMessage(lines, index) });
		} else if (thread) {
			panics.set(scope + thread, readMessage(lines, index));
		}
	}
	const reading = found.toReading("cargo");
	for (const test of reading.tests) test.message = panics.get(test.scope + test.name) ?? test.message;
	const isUnexplained = reading.failed === 0 && shows(lines, /^error: (?:doc)?test failed/);
	reading.broken ||= announced !== undefined || isUnexplained || shows(lines, BROKEN);
	return reading;
}

function stableName(title: string): string {
	return title.replace(/ - (?:should panic|compile fail|compile)$/, "").replace(/ (?:- )?\(line \d+\)$/, "");
}

function readMessage(lines: string[], index: number): string | undefined {
	return toMessage(linesAfter(lines, index, /^(?:---- |failures:|note: run with|stack backtrace:|test |FAILED$)/));
}
