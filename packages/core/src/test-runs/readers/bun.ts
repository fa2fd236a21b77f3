import { shows, toMessage } from "../lines.ts";
import { clipHeading } from "../outline.ts";
import { countOf, type NamedTest, type Reading, type Summary, sumSummaries, type TestStatus } from "../reading.ts";

const START = /^bun test v\d/;
const END = /^Ran \d+ tests? across \d+ files?/;
const FILE = /^(?:::group::)?(\S.*\.[cm]?[jt]sx?):$/;
const TEST = /^(\((?:pass|fail|skip|todo)\)|[✓✗»✎]) (.+?)(?: \[[\d.]+m?s\])?$/;
const STATUS: Record<string, TestStatus> = { "(pass)": "passed", "✓": "passed", "(fail)": "failed", "✗": "failed" };

export function readBun(lines: string[]): Reading | undefined {
	if (!shows(lines, START) && !shows(lines, END)) return undefined;
	const summaries: Summary[] = [];
	const tests: NamedTest[] = [];
	let scope = "";
	let error: string[] = [];
	let running = false;
	let repeating = false;
	let broken = false;

	for (const [index, line] of lines.entries()) {
		const [, file] = FILE.exec(line) ?? [];
		const [, mark = "", name] = TEST.exec(line) ?? [];
		if (START.test(line)) {
			broken ||= running;
			running = true;
			repeating = false;
		} else if (END.test(line)) {
			const block = lines
				.slice(Math.max(0, index - 8), index)
				.filter((above) => /^ +\d+ [a-z]+$/.test(above))
				.join();
			const skipped = countOf(block, "skip", "todo");
			summaries.push({ passed: countOf(block, "pass"), failed: countOf(block, "fail"), skipped, confirmed: true });
			broken ||= countOf(block, "error", "errors") > 0;
			running = false;
		} else if (/^\d+ tests? (?:failed|skipped|todo):$/.test(line)) {
			repeating = true;
		} else if (file) {
			scope = `${clipHeading(file)} > `;
		} else if (name && !repeating && (running || mark.startsWith("("))) {
			tests.push({ scope, name, status: STATUS[mark] ?? "skipped", message: toMessage(error) });
			error = [];
		} else if (error.length > 0 || /^(?:error|\w*Error): /.test(line)) {
			// The error is printed before the name of its test.
			error.push(line);
		}
	}
	return { runner: "bun", ...sumSummaries(summaries), tests, broken: broken || running };
}
