import type { Result } from "./result.ts";

/** An item of a task list. */
export interface Task {
	/** Stays the same when the list is reordered or the item's detail changes. */
	key: string;
	title: string;
	/** The title with its nested detail. */
	text: string;
	check?: string;
}

/** Positions count from 1, over all tasks. */
export type TaskEdit = { type: "add"; text: string } | { type: "move"; from: number; to: number };

export const TASK_OUTCOMES = ["verified", "claimed", "parked"] as const;
export type TaskOutcome = (typeof TASK_OUTCOMES)[number];

export interface CurrentTask {
	key: string;
	title: string;
	/** The run's iteration count when it began. */
	since: number;
	/** The run's result then. */
	before?: Result;
	/** The files that the user has changed in its pauses. Parking leaves them alone. */
	userFiles?: readonly string[];
	/** Set from when it is decided until the files show it, so that a crash in between loses nothing. */
	outcome?: TaskOutcome;
}

/** Where a run stands in its list. The list says what is done, and the log what each task cost. */
export interface TaskProgress {
	current?: CurrentTask;
	/** Their keys. */
	parked: readonly string[];
	verified: number;
	claimed: number;
	/** After the current one. */
	waiting: number;
}

export const NO_TASKS: TaskProgress = { parked: [], verified: 0, claimed: 0, waiting: 0 };

/** The task under way goes on wherever it now stands in the list, since the files hold its changes. */
export function chooseTask(
	open: readonly Task[],
	{ current, parked }: TaskProgress,
): { task?: Task; waiting: number; parked: string[] } {
	const due = open.filter(({ key }) => !parked.includes(key));
	const task = due.find(({ key }) => key === current?.key) ?? due[0];
	return {
		task,
		waiting: Math.max(0, due.length - 1),
		parked: parked.filter((key) => open.some((other) => other.key === key)),
	};
}

/** They are saved after every iteration. Any others are still in the parked task's checkpoint. */
const MOST_USER_FILES = 200;

export function withUserEdits(task: CurrentTask, edits: readonly string[] = []): CurrentTask {
	if (edits.length === 0) return task;
	return { ...task, userFiles: [...new Set([...(task.userFiles ?? []), ...edits])].slice(0, MOST_USER_FILES) };
}

export function unpark(tasks: TaskProgress, keys: readonly string[]): TaskProgress {
	const parked = tasks.parked.filter((key) => !keys.includes(key));
	return { ...tasks, parked, waiting: tasks.waiting + tasks.parked.length - parked.length };
}

export const taskStartLabel = (iteration: number): string => `task-${iteration}`;
/** Of the files as they were when the run came to rest. */
export const haltLabel = (iteration: number): string => `unverified-${iteration}`;
