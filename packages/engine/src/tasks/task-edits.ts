import type { TaskEdit } from "@pi-tireless/core/internal";
import { type ListedTask, readTaskList } from "./task-list.ts";

const LINE = /[^\r\n]*(?:\r\n?|\n)|[^\r\n]+/g;

/** Changes no byte but those of the lines that `change` changes. */
function withLines(content: Buffer, change: (lines: string[], lineBreak: string) => string[]): Buffer {
	// A byte order mark belongs to the file, and must not move with its first line.
	const [, mark, text = ""] = /^(\ufeff?)(.*)/s.exec(content.toString()) ?? [];
	return Buffer.from(mark + change(text.match(LINE) ?? [], /\r\n?|\n/.exec(text)?.[0] ?? "\n").join(""));
}

export function tick(content: Buffer, { boxes }: ListedTask): Buffer {
	return withLines(content, (lines) =>
		lines.map((line, index) => (boxes.includes(index) ? line.replace(/\[[^\]]*\]/, "[x]") : line)),
	);
}

/** Throws if a position is not in the list, or if the edit would change how the other tasks are read. */
export function applyEdit(content: Buffer, name: string, edit: TaskEdit): Buffer {
	const { tasks } = readTaskList(content, name);
	const linesOf = (position: number): ListedTask["lines"] => {
		const task = tasks[position - 1];
		if (!task) throw new Error(`There is no task ${position}: the list has ${tasks.length}.`);
		return task.lines;
	};
	const edited = withLines(content, (unended, lineBreak) => {
		const lines = unended.map((line) => (/[\r\n]$/.test(line) ? line : line + lineBreak));
		if (edit.type === "add") return withTask(lines, linesOf(tasks.length), edit.text, lineBreak);
		const [[start, end], target] = [linesOf(edit.from), linesOf(edit.to)];
		const moved = lines.splice(start, end - start);
		return lines.toSpliced(edit.to > edit.from ? target[1] - moved.length : target[0], 0, ...moved);
	});
	const changed = firstChanged(tasks, readTaskList(edited, name).tasks);
	if (changed)
		throw new Error(`That would change how "${changed.title}" is read, or what it waits for. Edit ${name} by hand.`);
	return edited;
}

/** A user adds tasks. A model that tampers with the list ticks a box, hides a task, or takes its check away. */
export function keepsEveryTask(before: Buffer, after: Buffer): boolean {
	try {
		return !firstChanged(readTaskList(before, "").tasks, readTaskList(after, "").tasks);
	} catch {
		// A list that is refused has no tasks left.
		return false;
	}
}

function firstChanged(before: readonly ListedTask[], after: readonly ListedTask[]): ListedTask | undefined {
	const readingOf = ({ key, check, needs, isDone }: ListedTask): string => JSON.stringify([key, check, needs, isDone]);
	const readings = new Set(after.map(readingOf));
	return before.find((task) => !readings.has(readingOf(task)));
}

/** The new task is not indented, so that it cannot become a step of another. */
function withTask(lines: string[], [start, end]: ListedTask["lines"], text: string, lineBreak: string): string[] {
	const last = /^(?:[-*+]|#+|\d+[.)]) /.exec(lines[start] ?? "")?.[0] ?? "- ";
	const bullet = last.replace(/\d+/, (number) => String(Number(number) + 1));
	const item = text
		.trim()
		.replace(/^(?:[-*+] )?\[ \] /, "")
		.replace(/\r\n?|\n/g, lineBreak + " ".repeat(bullet.length));
	let at = end;
	while (/^[ \t]+\S/.test(lines[at] ?? "")) at++;
	return lines.toSpliced(at, 0, `${bullet}[ ] ${item}${lineBreak}`);
}
