import { childrenOf, languageOf, type Node, parse } from "./parse.ts";

const LINES_AROUND = 2;
const LINES_COMPARED = 8;
const MAX_LINES_SHOWN = 30;
const MAX_LINE_LENGTH = 200;
/** Below this share of common letter pairs, the nearest lines would only mislead. */
const MIN_LIKENESS = 0.3;

/** What to tell the model if its edit has newly broken a file's syntax. `before` is missing for a new file. */
export async function syntaxWarning(
	path: string,
	before: string | undefined,
	after: string,
): Promise<string | undefined> {
	const rows = await errorRows(path, after);
	// A grammar may not know some valid syntax, so only a file that has more errors than before counts.
	if (rows.length === 0 || rows.length <= (await errorRows(path, before ?? "")).length) return undefined;
	const lines = after.split(/\r?\n/);
	const oldLines = new Set(before?.split(/\r?\n/));
	const row = rows.find((candidate) => !oldLines.has(lines[candidate] ?? "")) ?? rows[0] ?? 0;
	const first = Math.max(0, row - LINES_AROUND);
	const shown = lines.slice(first, row + LINES_AROUND + 1).map((line, at) => `${first + at + 1}: ${clip(line)}`);
	return `The change was saved, but ${path} now has a syntax error near line ${row + 1}. Fix that first.\n${shown.join("\n")}`;
}

async function errorRows(path: string, text: string): Promise<number[]> {
	if (path.endsWith(".json")) return jsonErrorRows(text);
	const isPython = languageOf(path) === "python";
	const nodes = (root: Node): Node[] => [...brokenNodes(root), ...(isPython ? misindented(root) : [])];
	return (
		(await parse(path, text.replace(/^\uFEFF/, ""), (root) => nodes(root).map((node) => node.startPosition.row))) ?? []
	);
}

function brokenNodes(node: Node): Node[] {
	if (!node.hasError && !node.isMissing) return [];
	const inside = node.children.flatMap((child) => (child ? brokenNodes(child) : []));
	return inside.length > 0 ? inside : [node];
}

/** Python's grammar accepts a block that is empty or unevenly indented, and Python does not. */
function misindented(root: Node): Node[] {
	return [root, ...root.descendantsOfType("block")].flatMap((block) => {
		const statements = childrenOf(block).filter(({ type }) => type !== "line_continuation");
		if (block && block !== root && statements.length === 0) return block;
		const column = block === root ? 0 : statements[0]?.startPosition.column;
		return statements.filter(
			({ startPosition }, at) =>
				startPosition.column !== column && startPosition.row !== statements[at - 1]?.endPosition.row,
		);
	});
}

function jsonErrorRows(text: string): number[] {
	// Many tools allow comments in their JSON files.
	if (text.trim() === "" || /(?:^|\s)\/[/*]/.test(text)) return [];
	try {
		JSON.parse(text.trimStart());
		return [];
	} catch (error) {
		const position = /position (\d+)/.exec((error as SyntaxError).message)?.[1];
		return [text.slice(0, Number(position ?? text.length)).split("\n").length - 1];
	}
}

/** The lines of a file that are most like a text that an edit did not find there. */
export function nearestLines(path: string, text: string, sought: string): string | undefined {
	const lines = text.split(/\r?\n/);
	const soughtLines = sought.trim().split(/\r?\n/);
	const wanted = soughtLines.slice(0, LINES_COMPARED).map(letterPairs);
	const present = lines.map(letterPairs);
	let best = { row: -1, likeness: MIN_LIKENESS };
	for (const row of lines.keys()) {
		const total = wanted.reduce((sum, pairs, at) => sum + likeness(pairs, present[row + at]), 0);
		if (total / wanted.length > best.likeness) best = { row, likeness: total / wanted.length };
	}
	if (best.row < 0) return undefined;
	const shown = lines.slice(best.row, best.row + Math.min(soughtLines.length, MAX_LINES_SHOWN));
	// The lines have no numbers, because the model will copy them.
	return `The nearest text in ${path} starts at line ${best.row + 1}. Copy it exactly:\n${shown.map(clip).join("\n")}`;
}

const clip = (line: string): string => (line.length > MAX_LINE_LENGTH ? `${line.slice(0, MAX_LINE_LENGTH)}…` : line);

function letterPairs(line: string): Set<string> {
	const text = clip(line.trim());
	return new Set(Array.from(text, (_, at) => text.slice(at, at + 2)));
}

function likeness(left: Set<string>, right: Set<string> = new Set()): number {
	const shared = [...left].filter((pair) => right.has(pair)).length;
	return shared && (2 * shared) / (left.size + right.size);
}
