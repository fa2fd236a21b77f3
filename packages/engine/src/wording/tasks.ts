import {
	type Loop,
	oneLine,
	plainText,
	type Setback,
	type Setup,
	type Spell,
	type TaskOutcome,
	type TaskProgress,
} from "@pi-tireless/core/internal";
import type { Restoration } from "@pi-tireless/workspace";
import type { TaskList } from "../tasks/task-list.ts";
import type { TaskRow } from "../tasks/task-rows.ts";
import { fenced, formatList, formatSpend, formatTable, joinPresent, plural, tailOf, VERDICTS } from "./format.ts";

const OUTPUT_LENGTH = 800;
const NOTES_SHOWN = 5;

export const TASK_ENDINGS: Record<TaskOutcome, string> = {
	verified: "done and verified",
	claimed: "done, on the model's word",
	answered: "answered, with no change",
	parked: "parked",
};

const SETBACKS: Record<Setback["cause"], string> = {
	check_fails: "its check still failed",
	no_claim: "the model had not said that it was done",
	broke_check: "the project's tests or check did worse than before it",
	rejected: "a judge rejected the work",
	question: "the model had a question",
	empty_claims: "the model kept saying that it was done, with nothing to show",
	undone: "its work needed an edit that is not allowed",
	attempts: "its attempts had brought no gain",
	old_failures: "tests that failed before it still failed",
};

/** Completes "It was parked …". */
export function describeSetback({ cause, iterations }: Setback): string {
	return `after ${plural(iterations, "iteration")}, because ${SETBACKS[cause]}`;
}

export function describeTasks(rows: readonly TaskRow[]): string {
	const cells = rows.map((row, index) => [
		`  ${index + 1}.`,
		row.state,
		oneLine(row.title, 40),
		row.iterations > 0 ? `${plural(row.iterations, "iteration")}, ${formatSpend(row)}` : "",
	]);
	const reasons = rows.flatMap(({ setback, waitsFor }, index) => {
		if (setback)
			return `Task ${index + 1} was parked ${describeSetback(setback)}${setback.detail ? `: ${setback.detail}` : "."}`;
		return waitsFor ? `Task ${index + 1} waits for task ${waitsFor.join(" and task ")}.` : [];
	});
	return ["Tasks:", formatTable(cells), ...reasons].join("\n");
}

/** How a list is read, for `pi-loop tasks --check`. */
export function describeList({ tasks, notes, otherSections }: TaskList): string {
	const places = new Map(tasks.map(({ key, lines }) => [key, `line ${lines[0] + 1}`]));
	const field = (name: string, value: string | undefined): string | undefined =>
		value && `    ${`${name}:`.padEnd(9)}${value.replaceAll("\n", `\n${" ".repeat(13)}`)}`;
	const entries = tasks.map(({ title, text, check, context, needs = [], isDone, lines }, index) => {
		const head = `${index + 1}. [${isDone ? "x" : " "}] ${title} (line ${lines[0] + 1})`;
		const before = tasks[index - 1];
		const details = [
			field("under", context && before?.context === context && !before.isDone ? "the same" : context),
			field("detail", text.split("\n").slice(1).join("\n")),
			field("needs", needs.flatMap((key) => places.get(key) ?? []).join(", ")),
			field("check", check ?? "none of its own"),
		];
		return joinPresent([head, ...(isDone ? [] : details)], "\n");
	});
	const open = tasks.filter(({ isDone }) => !isDone);
	const parts = [
		entries.join("\n"),
		notes.join("\n"),
		otherSections.length > 0 &&
			`No task stands under these headings, so no prompt holds their text: ${formatList(otherSections, 20)}`,
		`${plural(open.length, "task")} to do, ${open.filter(({ check }) => check).length} with a check, and ${tasks.length - open.length} done. Nothing was run.`,
	];
	return plainText(joinPresent(parts, "\n\n"));
}

export function describeNotes(notes: readonly string[]): string {
	const rest = notes.length - NOTES_SHOWN;
	const more = rest > 0 && `pi-loop tasks --check FILE shows ${rest} more.`;
	return `Loop: ${joinPresent([...notes.slice(0, NOTES_SHOWN), more], "\n")}`;
}

/** For the footer. */
export function countTasks({ verified, claimed, parked, waiting }: TaskProgress): string {
	const counts = Object.entries({ verified, claimed, parked: parked.length, waiting }).filter(([, count]) => count > 0);
	return counts.map(([state, count]) => `${count} ${state}`).join(", ");
}

export function describeParking(label: string, { files }: Restoration, spell: Spell): string {
	return `Loop: the parked task's changes were taken out of ${formatList(files)}. ${spell("restore")} ${label} brings them back.`;
}

/** The current task, for the model. */
export function taskLines({
	setup,
	memory: { task, taskCheck },
	task: { ownStart, wasRejected },
}: Loop): string | undefined {
	if (!task) return undefined;
	const { context, others, lastTry } = task;
	const lines = [
		others.done.length > 0 && `Tasks that are done, the latest first: ${formatList(others.done.toReversed(), 5)}`,
		others.parked.length > 0 && `Tasks that were given up, so their work is missing: ${formatList(others.parked, 5)}`,
		context && `In ${setup.settings.tasks}, your task stands under this, which is only background:\n${fenced(context)}`,
		`Your task now, and nothing else: ${task.text}`,
		lastTry && `An earlier try at this task was given up ${describeSetback(lastTry)}. Take another approach.`,
		lastTry?.detail && `That try ended with: ${lastTry.detail}`,
		task.check && ownStart !== "pass" && !wasRejected
			? `It is done when its check passes: ${oneLine(task.check, 200)}`
			: 'When it is done and tested, start a line with "LOOP_DONE:".',
		task.isQuestion && 'If it only needs an answer, change nothing: give the answer, and then the line "LOOP_DONE".',
		taskCheck && taskCheck.verdict !== "pass" && `The task's check ${VERDICTS[taskCheck.verdict]}.`,
		taskCheck?.verdict !== "pass" && taskCheck?.output && fenced(tailOf(taskCheck.output, OUTPUT_LENGTH)),
	];
	return joinPresent(lines, "\n");
}

export function taskListRequest({ settings }: Setup): string {
	return `A weaker model will work on this goal unattended, one task at a time, and will see only the task that it is on. Build nothing yourself. Look at the project, then split the goal into small ordered tasks, and write them to ${settings.tasks} in this form:

- [ ] What to do, with the files involved
  Any detail that it needs, since it cannot see the other tasks.
  check: \`a shell command that exits 0 only when this task is done\`

Give each task a check where you can. A check needs no network or input, ends within ${settings.checkTimeoutSeconds} s, and fails now. Keep any items that the file has already.

End with a line that starts with "GOAL_READY:" and sums up the plan.`;
}
