import { linesAfter, shows, toMessage } from "../lines.ts";
import { countOf, type NamedTest, type Reading } from "../reading.ts";

export const PROVE_FILE = /^(?:\[[\d:]+\] )?(\S+\.\w+) \.{2,}(?: ok\b.*| skipped.*)?$/;
const SUMMARY = /^Files=\d+, Tests=(\d+),/;
const FILE_FAILED = /\(Wstat: \d+ (?:\([^()]*\) )?Tests: \d+ Failed: (\d+)\)$/;
const FAILURE = /^# {3}Failed test '(.*)'$/;

export function readProve(lines: string[]): Reading | undefined {
	if (!shows(lines, SUMMARY, /^Result: (?:FAIL|NOTESTS)$/)) return undefined;
	const tests: NamedTest[] = [];
	let [total, failed, skipped] = [0, 0, 0];
	let inFile = false;
	let verbose = false;

	for (const [index, line] of lines.entries()) {
		const [, count] = SUMMARY.exec(line) ?? [];
		const [, name] = FAILURE.exec(line) ?? [];
		if (count) {
			total += Number(count);
			inFile = verbose = false;
		} else if (PROVE_FILE.test(line)) {
			inFile = true;
		} else if (inFile && /^(?:not )?ok \d/.test(line)) {
			// With -v the results are printed, and the TAP reader counts them.
			verbose = true;
			total--;
			if (line.startsWith("not") && !/# todo/i.test(line)) failed--;
		} else if (name) {
			const notes = linesAfter(lines, index, /^[^#]|^$|^# +(?:Failed test|Looks like)/);
			tests.push({ name, status: "failed", message: toMessage(notes.map((note) => note.slice(1))) });
		} else if (!verbose && /^\s*\(less \d+ skipped/.test(line)) {
			skipped += countOf(line, /skipped/);
		} else {
			failed += Number(FILE_FAILED.exec(line)?.[1] ?? 0);
		}
	}
	failed = Math.max(0, failed);
	const passed = Math.max(0, total - failed - skipped);
	const unexplained = failed === 0 && shows(lines, /^Result: FAIL$/) && !shows(lines, /^not ok(?!.*# TODO)/);
	const broken = unexplained || shows(lines, /^ +Parse errors: /);
	const named = failed > 0 || !shows(lines, /^not ok/) ? tests : [];
	return { runner: "prove", passed, failed, skipped, tests: named, broken };
}
