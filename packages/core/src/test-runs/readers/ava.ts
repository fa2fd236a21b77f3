import { linesAfter, shows, toMessage } from "../lines.ts";
import { type NamedTest, type Reading, tally } from "../reading.ts";

const SUMMARY = /^ {2}\d+ (?:tests? (?:passed|failed)|(?:uncaught exception|hook)s?(?: failed)?)$/;
const NO_FILES = /^ {2}[✘✖] Couldn.t find any files to test/;
const TEST = /^ {2}(?:([✔√])|[✘✖×] \[fail\]:|- \[(skip|todo)\]) (\[expected fail\] )?(.+?)(?: \(\d[\d.ms ]*s\))?$/;
const BROKEN =
	/^ {2}(?:Uncaught exception in |Unhandled rejection in |\d+ hooks? failed$|[✘✖×] (?:Timed out|No tests found|\S+ exited))/;

export function readAva(lines: string[]): Reading | undefined {
	if (!shows(lines, NO_FILES) && !(lines.includes("  ─") && shows(lines, SUMMARY))) return undefined;
	// After the list, each failure has its details under its bare title.
	const details = new Map<string, number>();
	for (const [index, line] of lines.entries())
		if (/^ {2}\S/.test(line) && lines[index - 1] === "" && !details.has(line.trim())) details.set(line.trim(), index);

	const tests = lines.flatMap((line): NamedTest[] => {
		const [, passed, skipped, expected, text] = TEST.exec(line) ?? [];
		if (!text) return [];
		const nameOf = (title: string): string => title.replaceAll(" › ", " > ");
		if (passed || skipped) return [{ name: nameOf(text), status: skipped || expected ? "skipped" : "passed" }];
		// In the list, the first line of the error follows the title with nothing between them.
		const words = text.split(" ", 60);
		const title = words.map((_, at) => words.slice(0, at + 1).join(" ")).findLast((start) => details.has(start));
		const block = linesAfter(lines, details.get(title ?? "") ?? lines.length, /^ {2}[›─]|^ +at /);
		const message = toMessage(block.filter((next) => !/^ +(?:\d+: |\S+:\d+$)/.test(next)));
		return [{ name: nameOf(title ?? text), status: "failed", message }];
	});
	return { runner: "ava", ...tally(tests), tests, broken: shows(lines, BROKEN) };
}
