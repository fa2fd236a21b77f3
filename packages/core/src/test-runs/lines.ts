// biome-ignore-start lint/suspicious/noControlCharactersInRegex: these match terminal escapes
const LINE_BREAK = /\r{0,2}\n|[\r\u2028\u2029]|\x1b\[1?G/;
const ESCAPE = /\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b]*(?:\x07|\x1b\\)|\([A-Z])|[\x00-\x08\x0b-\x1f\x7f\ufeff]/g;
// biome-ignore-end lint/suspicious/noControlCharactersInRegex: these match terminal escapes

/** Plain lines. Text that a terminal would overwrite becomes a line of its own, so nothing is hidden. */
export function toLines(output: string): string[] {
	const lines = output.split(LINE_BREAK).map((line) => line.replace(ESCAPE, "").trimEnd());
	// One blank line says as much as many.
	return lines.filter((line, index) => line !== "" || lines[index - 1] !== "");
}

export function indentOf(line: string): number {
	return line.length - line.trimStart().length;
}

/** Whether any line matches any of the patterns. */
export function shows(lines: string[], ...patterns: RegExp[]): boolean {
	return patterns.some((pattern) => lines.some((line) => pattern.test(line)));
}

/** The lines after `index`, up to the first that matches `end`. The limit keeps many look-aheads linear. */
export function linesAfter(lines: string[], index: number, end: RegExp, limit = 40): string[] {
	const block = lines.slice(index + 1, index + 1 + limit);
	const length = block.findIndex((line) => end.test(line));
	return length < 0 ? block : block.slice(0, length);
}

const MESSAGE_LINES = 10;
const MESSAGE_LENGTH = 500;
const STACK_OR_SOURCE = /^(?:at .*(?:\d\)?|>\)| \{)$|❯ |(?:> )?\d+ ?\||\| +\^|\^+$)/;

/** XML and TAP cannot hold the escape character, so reports spell it out. */
const SPELLED_COLOUR = /(?:#x1B|\\x1B|\\u001B)\[[\d;]*m/gi;

/** A short message from the lines of a failure, without stack frames and quoted source. */
export function toMessage(lines: string[]): string | undefined {
	const kept: string[] = [];
	for (const line of lines) {
		const text = line.replace(SPELLED_COLOUR, "").trim().slice(0, MESSAGE_LENGTH);
		if (text && !STACK_OR_SOURCE.test(text)) kept.push(text);
		if (kept.length === MESSAGE_LINES) break;
	}
	return kept.join("\n").slice(0, MESSAGE_LENGTH) || undefined;
}
