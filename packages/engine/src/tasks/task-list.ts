import { hashText, oneLine, type Task } from "@pi-tireless/core/internal";
import { utf8Text } from "../text-file.ts";
import { backgrounds, holdsBox, isIntroduction } from "./background.ts";
import { checkIn, withoutCheck } from "./checks.ts";
import { deadlocked, idOf, TaskNames } from "./needs.ts";
import { readOrder } from "./order.ts";
import {
	ancestorsOf,
	type Block,
	hasBox,
	hasOpenBoxInside,
	IGNORED,
	isDone,
	labelOf,
	type Remarks,
	readOutline,
} from "./outline.ts";

export interface ListedTask extends Task {
	isDone: boolean;
	/** Its first line and the one after its last, counted from 0. */
	lines: [start: number, end: number];
	/** The lines whose boxes are ticked when it is done: its own, its steps', and that of a group which it completes. */
	boxes: number[];
}

export interface TaskList {
	tasks: ListedTask[];
	/** What is skipped, or not taken as it may have been meant. Each names its line. */
	notes: string[];
	/** The headings of the sections that no task stands under, so that no prompt holds them. */
	otherSections: string[];
}

/** An item with a box. Its `blocks` are the item and its detail, without its subtasks. */
interface Entry {
	blocks: Block[];
	isSkipped: boolean;
	group?: Block;
	subtasks: Block[];
}

const MAX_BYTES = 1024 * 1024;
const MOST_BOXES = 2000;
const PROBLEMS_SHOWN = 20;
const UNWANTED =
	/^\W*(?:out[ -]of[ -]scope|not in scope|non-goals|won['’]?t (?:do|fix)|cancell?ed|deferred|postponed|not planned)\W*(?:\(.*)?$/i;
const LEGEND = /^\W*(?:not started|to ?do|pending|open|in progress|partial(?:ly done)?|blocked|deferred|skipped)\W*$/i;

/** Other ways to mark a task as open. `[P]` is spec-kit's mark for parallel work. */
const OTHER_MARK =
	/^[*_`]*(?:\[(?:to ?do|wip|open|pending|blocked|in.progress|[a-oq-wyz])\](?!\()|todo:|\( \)|⬜|🔲)|type="checkbox"/iu;
const TASK_HEADING = /^\W*task \w?\d|`\[ \]`/i;

const isStruckOut = ({ text }: Block): boolean => /^~~.*~~/.test(text);

/** Throws, with their lines, if parts of the list are ambiguous. `name` is the file's, for messages. */
export function readTaskList(content: Uint8Array, name: string): TaskList {
	if (content.length > MAX_BYTES) throw new Error(`${name} is over 1 MB, too long for a task list.`);
	const [problems, notes] = [new Map<string, number>(), new Map<string, number>()];
	const remarks: Remarks = {
		refuse: ({ line }, why) => problems.set(`${name}, line ${line + 1}: ${oneLine(why, 300)}`, line),
		note: ({ line }, what) => notes.set(`${name}, line ${line + 1}: ${oneLine(what, 300)}`, line),
	};
	const blocks = readOutline(utf8Text(content, name), remarks);
	if (blocks.filter(hasBox).length > MOST_BOXES) throw new Error(`${name} has over ${MOST_BOXES} boxes. Split it up.`);
	const { entries, loose } = findEntries(blocks, remarks);
	remarkOnLoose(loose, [...entries.keys()], remarks);
	const tasks = toTasks(entries, loose, remarks);

	const inOrder = (said: Map<string, number>): string[] => [...said].sort((a, b) => a[1] - b[1]).map(([text]) => text);
	const more = problems.size > PROBLEMS_SHOWN ? [`There are ${problems.size - PROBLEMS_SHOWN} more.`] : [];
	if (problems.size > 0) throw new Error([...inOrder(problems).slice(0, PROBLEMS_SHOWN), ...more].join("\n"));
	const noTasks = `${name} has no tasks. Write each as "- [ ] What to do".`;
	if (tasks.length === 0) throw new Error([noTasks, ...inOrder(notes).slice(0, PROBLEMS_SHOWN)].join("\n"));
	return { tasks, notes: inOrder(notes), otherSections: blocks.filter(isInNoPrompt).map(({ text }) => text) };
}

function isInNoPrompt(block: Block): boolean {
	const isRead = (one: Block): boolean => hasBox(one) || (isIntroduction(one) && holdsBox(one.parent ?? one));
	const hasText = block.kind === "heading" && block.children.length > 0;
	return hasText && !holdsBox(block) && ![block, ...ancestorsOf(block)].some(isRead);
}

/**
 * A box in an open task is one of its steps, unless it has a number of its own or is to be skipped. The blocks that are
 * in no entry are `loose`.
 */
function findEntries(blocks: readonly Block[], remarks: Remarks): { entries: Map<Block, Entry>; loose: Block[] } {
	const entries = new Map<Block, Entry>();
	const byId = new Map<string | undefined, Block>();
	const loose: Block[] = [];
	for (const block of blocks) {
		const holder = ancestorsOf(block).find((above) => entries.has(above));
		const id = idOf(block);
		const isEntry =
			hasBox(block) &&
			(!holder ||
				block.isOptional ||
				isStruckOut(block) ||
				/\d\.\d|^t-?\d/.test(id ?? "") ||
				(isDone(holder) && !isDone(block)));
		if (!isEntry) {
			if (block.mark && !isDone(block)) remarkOnMark(block, remarks);
			if (block.kind === "comment" || !holder) loose.push(block);
			else entries.get(holder)?.blocks.push(block);
			continue;
		}
		// Spec tools also write subtasks without indentation: "2.1" after "2".
		const group = holder ?? (id?.includes(".") ? byId.get(id.replace(/\.\d+\w?$/, "")) : undefined);
		const above = group && entries.get(group);
		const skip = !isDone(block) && reasonToSkip(block, above);
		if (skip) remarks.note(block, skip);
		else above?.subtasks.push(block);
		if (!skip && !isDone(block) && block.mark !== "") remarkOnMark(block, remarks);
		entries.set(block, { blocks: [block], isSkipped: Boolean(skip), group, subtasks: [] });
		byId.set(id, block);
	}
	return { entries, loose };
}

function reasonToSkip(block: Block, group: Entry | undefined): string | undefined {
	const { text, isOptional, children } = block;
	if (isOptional) return "This task is optional, and is skipped. Take out its * to have it done.";
	if (isStruckOut(block)) return "This task is struck out, and is skipped.";
	if (ancestorsOf(block).some((above) => above.kind === "heading" && UNWANTED.test(above.text)))
		return "Its heading says that this task is not wanted, so it is skipped.";
	if (LEGEND.test(text) && children.length === 0) return "This only explains a mark, and is skipped.";
	if (text === "" && children.length === 0) return "This box has no text, and is skipped.";
	return group?.isSkipped ? "This is part of a task that is skipped." : undefined;
}

function remarkOnMark(block: Block, remarks: Remarks): void {
	const box = `[${block.mark}]`;
	if (box === "[-]" || box === "[/]") remarks.note(block, `${box} is read as begun, so this task will be worked on.`);
	else
		remarks.refuse(
			block,
			`${box} means different things in different lists. Write [ ] to have the task done, [x] if it is done, or [ ]* to skip it.`,
		);
}

/** Names what looks like a task or a check, and belongs to no task. */
function remarkOnLoose(loose: readonly Block[], boxes: readonly Block[], remarks: Remarks): void {
	const siblings = [...new Set(boxes.map(({ parent }) => parent))].flatMap((parent) => parent?.children ?? []);
	const isNextToBox = (block: Block, index: number): boolean =>
		[siblings[index - 1], siblings[index + 1]].some((next) => next && next.parent === block.parent && hasBox(next));
	const besideBoxes = new Set(siblings.filter(isNextToBox));
	const holdOpenBox = new Set(boxes.filter((box) => !isDone(box)).map(({ parent }) => parent));
	for (const [index, block] of loose.entries()) {
		const { kind, source, text, parent } = block;
		const words = source.replace(/`[^`]*`/g, "");
		const isCheck = /^(?:checks?|verify)$/.test(labelOf(block)?.label ?? "");
		const looksLikeTask =
			OTHER_MARK.test(text) ||
			(kind === "heading" ? TASK_HEADING.test(text) : kind === "item" && besideBoxes.has(block));
		if (kind === "code" || kind === "comment") {
			if (source.includes("[ ]") || (kind === "comment" && /\b(?:check|verify):/i.test(source)))
				remarks.note(block, `This ${kind === "code" ? "code block" : kind} is skipped, with any box or check in it.`);
		} else if (/[a-z] [a-z]+ \[ \] [a-z]/.test(words) && !words.includes("|")) {
			remarks.note(block, "The box in this sentence is not a task.");
		} else if (hasOpenBoxInside(block) && !/\[x\]/i.test(words)) {
			remarks.refuse(
				block,
				'This box does not start a list item. Write "- [ ] What to do", or put the box in backticks if it is no task.',
			);
		} else if (isCheck && checkIn(loose.slice(index, index + 2), IGNORED)) {
			const say = kind !== "heading" && holdOpenBox.has(parent) ? remarks.refuse : remarks.note;
			say(block, "This check belongs to no task. Put it under one, or give it as --check.");
		} else if (looksLikeTask && !holdsBox(block)) {
			remarks.note(block, `This ${kind === "prose" ? "line" : kind} has no box at its start, so it is not a task.`);
		}
	}
}

function toTasks(entries: ReadonlyMap<Block, Entry>, loose: readonly Block[], remarks: Remarks): ListedTask[] {
	const entryOf = (block: Block): Entry => entries.get(block) as Entry;
	// An item that says nothing beyond its title only heads its subtasks.
	const isGroup = (block: Block): boolean =>
		entryOf(block).subtasks.length > 0 && entryOf(block).blocks.length === 1 && !checkIn([block], IGNORED);
	const openIn = (block: Block): Block[] => [
		...(isDone(block) || isGroup(block) ? [] : [block]),
		...entryOf(block).subtasks.flatMap(openIn),
	];
	const groupsOf = (block: Block): Block[] => {
		const { group } = entryOf(block);
		return group ? [group, ...groupsOf(group)] : [];
	};
	const listed = [...entries.keys()].filter((block) => !isGroup(block));
	const names = new TaskNames(listed, (block) => entryOf(block).group);
	const keys = keysOf(entries);
	const backgroundOf = backgrounds();
	const needs = new Map<Block, Block[]>();
	const order = readOrder(loose, names, remarks);
	for (const blocker of listed) {
		for (const blocked of names.blockedBy(blocker, entryOf(blocker).blocks))
			order.set(blocked, (order.get(blocked) ?? new Set<Block>()).add(blocker));
	}

	const tasks = listed
		.filter((block) => !entryOf(block).isSkipped)
		.map((block): ListedTask => {
			const { blocks, subtasks } = entryOf(block);
			const said = isDone(block) ? IGNORED : remarks;
			const check = checkIn(blocks, said);
			const groups = groupsOf(block);
			const background = backgroundOf(block, groups);
			const inherited = background.filter(
				(above) => /^(?:blocked by|depends on)$/.test(labelOf(above)?.label ?? "") || groups.includes(above),
			);
			const needed = [
				...names.neededBy(block, blocks, said),
				...names.neededBy(block, inherited, { ...said, refuse: said.note }).filter(({ line }) => line < block.line),
				...[...(order.get(block) ?? [])].filter((other) => !entryOf(other).isSkipped),
				...(check ? subtasks.flatMap(openIn) : []),
			].filter((other) => other !== block);
			names.noteMentions(block, blocks, needed, said);
			const skipped = needed.filter((other) => entryOf(other).isSkipped);
			if (skipped[0] && skipped.length === needed.length)
				said.refuse(block, `This task needs the one in line ${skipped[0].line + 1}, which is skipped.`);
			if (!isDone(block)) needs.set(block, needed);
			const completed = groups.filter((group) => isGroup(group) && openIn(group).length === 1);
			return {
				key: keys.get(block) ?? "",
				title: titleOf(block),
				text: [block.text, ...blocks.slice(1).map(({ source }) => source)].join("\n"),
				check,
				context: background.map(({ source }) => source).join("\n") || undefined,
				needs: [...new Set(needed.map((other) => keys.get(other) ?? ""))],
				isDone: isDone(block),
				lines: [block.line, block.end],
				boxes: [...blocks, ...completed]
					.filter((one) => hasBox(one) && !one.isMarkImplied && !isDone(one))
					.map(({ line }) => line),
			};
		});
	for (const block of deadlocked(needs))
		remarks.refuse(block, "This task could never begin: the tasks that it needs wait for each other.");
	return tasks;
}

const titleOf = ({ text, children }: Block): string => withoutCheck(text || (children[0]?.text ?? ""));

/** Tasks with the same title are told apart by their order. Steps count too, since a tick can make a step of a task. */
function keysOf(entries: ReadonlyMap<Block, Entry>): Map<Block, string> {
	const boxes = [...entries.values()].flatMap(({ blocks }) => blocks.filter(hasBox)).sort((a, b) => a.line - b.line);
	const twins = new Map<string, number>();
	return new Map(
		boxes.map((block) => {
			const title = titleOf(block);
			const earlier = twins.get(title) ?? 0;
			twins.set(title, earlier + 1);
			return [block, hashText(`${earlier} ${title}`)];
		}),
	);
}
