/**
 * A line of a list, or a whole code block. Lists are read by their indentation and not by a Markdown parser, which
 * makes code or HTML of much that people mean as an item.
 */
export interface Block {
	kind: "heading" | "item" | "prose" | "code" | "comment";
	/** Its first line, and the line after the last one that it holds, counted from 0. */
	line: number;
	end: number;
	source: string;
	/** Without indentation, bullet and box. For code, what stands between the fences. */
	text: string;
	indent: number;
	/** The bullet, the number or the heading's hashes. For code, the language. */
	bullet: string;
	/** What stands in its box, if it has one. */
	mark?: string;
	/** A heading such as "Task 2" has no box, but takes a mark from the steps under it. */
	isMarkImplied?: boolean;
	isOptional?: boolean;
	parent?: Block;
	children: Block[];
}

/** Collects, by line, what makes a list ambiguous and what is skipped in it. */
export interface Remarks {
	refuse(block: Block, why: string): void;
	note(block: Block, what: string): void;
}

export const IGNORED: Remarks = { refuse() {}, note() {} };

const START = /^([ \t]*)(?:> ?)*([ \t]*)(?:(#{1,6}|[-*+•◦‣▪–—]|\d{1,9}[.)])(?:[ \t]+|(?=\[)))?/;
const BOX = /^([*_]{0,2})\[ {0,3}([^\]\s\p{L}\d]\ufe0f?|[xX]?) {0,3}\](?![(:]|\[\w*\]$)(\\?\*(?=\s))?\s*/u;
const FENCE = /^(`{3,}(?=[^`]*$)|~{3,})\s*(\w*)/;
/** Rules, and the tags around a folded section. */
const DECORATION = /^(?:[-=*_ ]{3,}|<\/?details\b[^<>]*>)$/i;
const LABEL = /^[*_]{0,2}([a-z][a-z _-]{1,20}?)(?: \d+| \([^()]{1,30}\))?[*_]{0,2} ?[:：](?:[*_]{1,2}(?=\s|$|`))?(.*)/i;
/** A label needs no colon if it is a heading, or is bold. */
const BARE_LABEL =
	/^[*_]*(checks?|verify|verification|validation|depends on|blocked by)[*_]*(?:$|(?<=[*_]) [-–—] (.*))/i;
const TASK_LABEL = /^(?:checks?|verif\w+|blocks|blocked by|depends on|needs|id|run)$/;
const BOLD = /^\*\*.*\*\*$/;
/** A line that introduces what follows it. */
const LEAD_IN = /^<|:[*_]*$|^\*\*.*\*\*$/;

export const hasBox = (block: Block): boolean => block.mark !== undefined;
export const isDone = ({ mark = "" }: Block): boolean => /^[xX✓✔✅]/u.test(mark);
export const hasOpenBoxInside = ({ text }: Block): boolean => /\[ \]|☐/.test(text.replace(/`[^`]*`/g, ""));
export const isLeadIn = ({ kind, text }: Block): boolean => kind === "prose" && LEAD_IN.test(text);

/** Splits `**Blocked by**: 2` into its label, in lower case, and its value. */
export function labelOf({ kind, text }: Block): { label: string; value: string } | undefined {
	const [, label, value = ""] = (kind !== "code" && (LABEL.exec(text) ?? BARE_LABEL.exec(text))) || [];
	return label ? { label: label.toLowerCase().replace(/[-_]/g, " "), value: value.trim() } : undefined;
}

function* readBlocks(lines: readonly string[], remarks: Remarks): Generator<Block> {
	for (let line = 0; line < lines.length; line++) {
		const source = lines[line] ?? "";
		const [start = "", outer = "", inner = "", bullet = ""] = START.exec(source) ?? [];
		const text = source.slice(start.length);
		if (text === "" || DECORATION.test(source.trim())) continue;
		const indent = (outer + inner).replaceAll("\t", "    ").length;
		const kind = bullet.startsWith("#") ? "heading" : bullet ? "item" : "prose";
		const block: Block = { kind, line, end: line + 1, source, text, indent, bullet, children: [] };
		const [, fence, language = ""] = FENCE.exec(text) ?? [];
		const [box, emphasis, mark, star] = BOX.exec(text) ?? [];
		if (fence || (kind === "prose" && text.startsWith("<!--"))) {
			const closing = fence ? new RegExp(`^[\\s>]*${fence}+$`) : /-->/;
			if (fence) line++;
			while (line < lines.length && !closing.test(lines[line] ?? "")) line++;
			if (line === lines.length) remarks.refuse(block, `This ${fence ? "code block" : "comment"} is never closed.`);
			const whole = lines.slice(block.line, line + 1);
			const code = whole.slice(1, -1).map((one) => one.slice(Math.min(outer.length, one.search(/\S|$/))));
			Object.assign(block, { end: line + 1, source: whole.join("\n"), text: code.join("\n"), bullet: language });
			block.kind = fence ? "code" : "comment";
		} else if (box) {
			Object.assign(block, { mark, isOptional: star !== undefined, text: emphasis + text.slice(box.length) });
			if (kind === "prose") block.kind = "item";
		} else if (kind === "prose" && !lines[line - 1] && /^(?:={3,}|-{3,})$/.test(lines[line + 1] ?? "")) {
			Object.assign(block, { kind: "heading", bullet: lines[line + 1]?.startsWith("=") ? "#" : "##" });
		}
		yield block;
	}
}

function holds(holder: Block, block: Block): boolean {
	if (holder.kind === "heading") return block.kind !== "heading" || block.bullet.length > holder.bullet.length;
	// One space in front of an item is a slip, or lines up its number.
	return block.kind !== "heading" && block.indent >= holder.indent + (block.mark === undefined ? 1 : 2);
}

/** Whether a line that is not indented belongs to the task above it all the same. */
function continuesTask(block: Block, previous: Block, next: Block, task: Block): boolean {
	if (block.kind === "heading" || block.mark !== undefined) return false;
	if (block.kind !== "code" && hasOpenBoxInside(block)) return false;
	if (block.kind === "code" || TASK_LABEL.test(labelOf(block)?.label ?? "") || labelOf(previous)?.value === "")
		return true;
	// A bold title serves as a heading.
	if (BOLD.test(task.text) && !(isLeadIn(block) && hasBox(next))) return true;
	if (block.line > previous.line + 1) return false;
	if (block.kind === "item") return previous !== task && previous.indent <= task.indent;
	return !isLeadIn(block);
}

/** Agents' plans put boxes on the steps of a task: "Run the test", "Commit". None of those is a task by itself. */
function markByItsSteps(heading: Block): void {
	const steps = heading.children.filter(hasBox);
	const isStep = ({ text }: Block): boolean => /^\W*step \d+\b(?!\.\d)/i.test(text);
	if (hasBox(heading) || !/^\W*task \w/i.test(heading.text) || steps.length === 0 || !steps.every(isStep)) return;
	Object.assign(heading, { mark: steps.every(isDone) ? "x" : "", isMarkImplied: true });
}

/** Every block in the file's order, after a root that stands for the file. */
export function readOutline(text: string, remarks: Remarks): [root: Block, ...Block[]] {
	const root: Block = { kind: "heading", line: 0, end: 0, source: "", text: "", indent: 0, bullet: "", children: [] };
	const lines = text.split(/\r\n?|\n/).map((line) => line.replaceAll("\u00a0", " ").trimEnd());
	const blocks = [...readBlocks(lines, remarks)];
	const holders = [root];
	for (const [index, block] of blocks.entries()) {
		let depth = holders.findLastIndex((holder) => holds(holder, block));
		const taskDepth = holders.findIndex(hasBox);
		const task = holders[taskDepth];
		const [previous, next] = [blocks[index - 1] ?? root, blocks[index + 1] ?? root];
		if (task && taskDepth > depth && continuesTask(block, previous, next, task)) depth = taskDepth;
		holders.length = depth + 1;
		block.parent = holders[depth];
		block.parent?.children.push(block);
		for (const holder of holders) holder.end = block.end;
		if (block.kind === "heading" || block.kind === "item") holders.push(block);
	}
	for (const block of blocks) if (block.kind === "heading") markByItsSteps(block);
	return [root, ...blocks];
}

/** The blocks that hold this one, the nearest first. */
export function ancestorsOf(block: Block): Block[] {
	const ancestors = [];
	for (let above = block.parent; above; above = above.parent) ancestors.push(above);
	return ancestors;
}
