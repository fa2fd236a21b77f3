import { shows, toMessage } from "../lines.ts";
import { clipHeading } from "../outline.ts";
import { Findings, type Reading, type TestStatus } from "../reading.ts";

const START = /^bun test v\d/;
const END = /^Ran \d+ tests? across \d+ files?/;
const FILE = /^(?:::group::)?(\S.*\.[cm]?[jt]sx?):$/;
const TEST = /^(\((?:pass|fail|skip|todo)\)|[✓✗»✎]) (.+?)(?: \[[\d.]+m?s\])?$/;
const STATUS: Record<string, TestStatus> = { "(pass)": "passed", "✓": "passed", "(fail)": "failed", "✗": "failed" };

export function readBun(lines: string[]): Reading | undefined {
	if (!shows(lines, START, END)) return undefined;
	const found = new Findings();
	let scope = "";
	let error: string[] = [];
	let repeating = false;

	for (const [index, line] of lines.entries()) {
		const [, file] = FILE.exec(line) ?? [];
		const [, mark = "", name] = TEST.exec(line) ?? [];
		if (START.test(line)) {
			found.broken ||= found.running;
			found.running = true;
			repeating = false;
		} else if (END.test(line)) {
			const counts = lines.slice(Math.max(0, index - 8), index).filter((above) => /^ +\d+ [a-z]+$/.test(above));
			// An error outside the tests is counted among the failures too.
			found.addSummary(counts.filter((count) => !count.includes("error")).join(), true);
			found.broken ||= shows(counts, /[1-9]\d* error/);
		} else if (/^\d+ tests? (?:failed|skipped|todo):$/.test(line)) {
			repeating = true;
		} else if (file) {
			scope = `${clipHeading(file)} > `;
		} else if (name && !repeating && (found.running || mark.startsWith("("))) {
			found.listed.push({ scope, name, status: STATUS[mark] ?? "skipped", message: toMessage(error) });
			error = [];
		} else if (error.length > 0 || /^(?:error|\w*Error): /.test(line)) {
			// The error is printed before the name of its test.
			error.push(line);
		}
	}
	return found.toReading("bun");
}
