import {
	type Loop,
	oneLine,
	type Setback,
	type Setup,
	type Spell,
	type TaskOutcome,
	type TaskProgress,
} from "@pi-tireless/core/internal";
import type { Restoration } from "@pi-tireless/workspace";
import type { TaskRow } from "../tasks/task-rows.ts";
import { fenced, formatList, formatSpend, formatTable, joinPresent, plural, tailOf, VERDICTS } from "./format.ts";

const OUTPUT_LENGTH = 800;

export const TASK_ENDINGS: Record<TaskOutcome, string> = {
	verified: "done, and its check passes",
	claimed: "done, on the model's word",
	parked: "parked",
};

const SETBACKS: Record<Setback["cause"], string> = {
	check_fails: "its check still failed",
	no_claim: "the model had not said that it was done",
	broke_check: "the project's tests or check did worse than before it",
	rejected: "a judge rejected the work",
	question: "the model had a question",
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

/** For the footer. */
export function countTasks({ verified, claimed, parked, waiting }: TaskProgress): string {
	const counts = Object.entries({ verified, claimed, parked: parked.length, waiting }).filter(([, count]) => count > 0);
	return counts.map(([state, count]) => `${count} ${state}`).join(", ");
}

export function describeParking(label: string, { files }: Restoration, spell: Spell): string {
	return `Loop: the parked task's changes were taken out of ${formatList(files)}. ${spell("restore")} ${label} brings them back.`;
}

/** The current task, for the model. */
export function taskLines({ memory: { task, taskCheck } }: Loop): string | undefined {
	if (!task) return undefined;
	const { context, others, lastTry } = task;
	const lines = [
		others.done.length > 0 && `Tasks that are done, the latest first: ${formatList(others.done.toReversed(), 5)}`,
		others.parked.length > 0 && `Tasks that were given up, so their work is missing: ${formatList(others.parked, 5)}`,
		context && `In the task list, your task stands under this, which is only background:\n${fenced(context)}`,
		`Your task now, and nothing else: ${task.text}`,
		lastTry && `An earlier try at this task was given up ${describeSetback(lastTry)}. Take another approach.`,
		lastTry?.detail && `That try ended with: ${lastTry.detail}`,
		task.check ? "It is done when its check passes." : 'When it is done and tested, start a line with "LOOP_DONE:".',
		taskCheck && `The task's check ${VERDICTS[taskCheck.verdict]}.`,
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
