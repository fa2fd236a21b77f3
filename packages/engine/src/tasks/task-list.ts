import { hashText, type Task, type TaskEdit } from "@pi-tireless/core/internal";
import type { Token } from "markdown-it/index.js";

export interface ListedTask extends Task {
	isDone: boolean;
	/** Its first line and the one after its last, counted from 0. */
	lines: [start: number, end: number];
}

const LINE = /[^\r\n]*(?:\r\n?|\n)|[^\r\n]+/g;
const BYTE_ORDER_MARK = "\xef\xbb\xbf";
const BOX = /^\[ ?([xX✓✔]?) ?\](?![([])\s*/u;
/** Bullets that editors put in, and a box that touches its bullet. */
const LOOSE_BULLET = /^([ \t]*)(?:[•◦‣▪–—]|([-*+]|\d{1,9}[.)]))[ \t]*(?=\[)/;
/** Markdown wants detail to line up with the text after the number. People indent it by two spaces. */
const NUMBERED_BOX = /^([ \t]*)\d+[.)](?= \[)/;
const CHECK_KEY = "[*_]{0,2}check[*_]{0,2} ?[:：][*_]{0,2}";
const CHECK_LINE = new RegExp(`^${CHECK_KEY}(.*)`, "i");
/** In "Add a health check: `/healthz`", the word is part of the title. */
const CHECK_IN_LINE = new RegExp(
	String.raw`(?:[^\w ]|(?<!\b(?:an?|the|health|sanity|null|bounds)) )${CHECK_KEY} ?(\x60.*)`,
	"i",
);
const CODE = /^(`{1,3}) ?(.+?) ?\1(?!`)/;
const QUOTED = /^["“](.*)["”]$/;
const PROSE = /^(?:that|if|whether|the|it|all|make sure)\s(?!\[)|\w\?$|^[\w ,']+ [a-z]+\.$/i;

/** The items of a Markdown list that have a box. Boxes nested in one are its detail. */
export async function readTaskList(content: Buffer): Promise<ListedTask[]> {
	const { default: MarkdownIt } = await import("markdown-it");
	const lines = (new TextDecoder().decode(content).match(LINE) ?? []).map((line) =>
		line
			.replaceAll("\u00a0", " ")
			.trimEnd()
			.replace(LOOSE_BULLET, (_, indent, bullet = "-") => `${indent}${bullet} `),
	);
	// Only the blocks matter, and inline parsing is the slow part.
	const parser = new MarkdownIt("commonmark").disable(["inline", "reference", "lheading"]);
	const tokens = parser.parse(lines.map((line) => line.replace(NUMBERED_BOX, "$1-")).join("\n"), {});
	const tasks: ListedTask[] = [];
	const seen = new Map<string, number>();
	for (const [index, { type, map, level }] of tokens.entries()) {
		const first = tokens[index + 2];
		const box = type === "list_item_open" && first?.type === "inline" ? BOX.exec(first.content) : null;
		if (!box || !map || !first || map[0] < (tasks.at(-1)?.lines[1] ?? 0)) continue;
		let end = map[1];
		while (lines[end - 1] === "") end--;
		const opening = first.content.slice(box[0].length).split("\n", 1)[0] ?? "";
		const title = opening.slice(0, CHECK_IN_LINE.exec(opening)?.index).trim();
		if (title === "") continue;
		const twins = seen.get(title) ?? 0;
		seen.set(title, twins + 1);
		tasks.push({
			key: hashText(`${twins} ${title}`),
			title,
			text: [opening, ...lines.slice(map[0] + 1, end)].join("\n"),
			check: checksIn(tokensWithin(tokens, index, level)).join(" && ") || undefined,
			isDone: box[1] !== "",
			lines: [map[0], end],
		});
	}
	return tasks;
}

function tokensWithin(tokens: readonly Token[], opening: number, level: number): Token[] {
	let end = opening + 1;
	while ((tokens[end]?.level ?? 0) > level) end++;
	return tokens.slice(opening + 1, end).filter(({ type }) => type === "inline" || type === "fence");
}

/** A command follows `check:` in backticks, bare, or as the next code block. */
function checksIn(blocks: readonly Token[]): string[] {
	const commands = blocks.flatMap(({ type, content }, index) =>
		(type === "inline" ? content.split("\n") : []).flatMap((line) => {
			const value = (CHECK_LINE.exec(line.trim()) ?? CHECK_IN_LINE.exec(line))?.[1]?.trim();
			if (value === undefined || PROSE.test(value)) return [];
			if (value === "") return blocks[index + 1]?.type === "fence" ? (blocks[index + 1]?.content.trim() ?? []) : [];
			return CODE.exec(value)?.[2] ?? QUOTED.exec(value)?.[1] ?? value;
		}),
	);
	return commands.length > 1 ? commands.map((command) => `(${command})`) : commands;
}

/** Latin-1 keeps every byte as it is, whatever the file's encoding. */
function withLines(content: Buffer, change: (lines: string[], lineBreak: string) => string[]): Buffer {
	const whole = content.toString("latin1");
	// A byte order mark belongs to the file, and must not move with its first line.
	const mark = whole.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : "";
	const text = whole.slice(mark.length);
	return Buffer.from(mark + change(text.match(LINE) ?? [], /\r\n?|\n/.exec(text)?.[0] ?? "\n").join(""), "latin1");
}

export function tick(content: Buffer, { lines: [start] }: ListedTask): Buffer {
	return withLines(content, (lines) => lines.with(start, (lines[start] ?? "").replace(/\[[^\]]*\]/, "[x]")));
}

/** Throws if a position is not in the list. */
export function applyEdit(content: Buffer, tasks: readonly ListedTask[], edit: TaskEdit): Buffer {
	const linesOf = (position: number): ListedTask["lines"] => {
		const task = tasks[position - 1];
		if (!task) throw new Error(`There is no task ${position}: the list has ${tasks.length}.`);
		return task.lines;
	};
	return withLines(content, (unended, lineBreak) => {
		const lines = unended.map((line) => (/[\r\n]$/.test(line) ? line : line + lineBreak));
		if (edit.type === "add") {
			const [start = lines.length, end = start] = tasks.at(-1)?.lines ?? [];
			const bullet = /^[ \t]*(?:[-*+]|\d+[.)]) /.exec(lines[start] ?? "")?.[0] ?? "- ";
			const text = Buffer.from(edit.text.trim())
				.toString("latin1")
				.replace(/\r\n?|\n/g, lineBreak + " ".repeat(bullet.length));
			return lines.toSpliced(end, 0, `${bullet}[ ] ${text}${lineBreak}`);
		}
		const [[start, end], target] = [linesOf(edit.from), linesOf(edit.to)];
		const moved = lines.splice(start, end - start);
		return lines.toSpliced(edit.to > edit.from ? target[1] - moved.length : target[0], 0, ...moved);
	});
}
