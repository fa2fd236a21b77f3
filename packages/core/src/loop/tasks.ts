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

export const taskStartLabel = (iteration: number): string => `task-${iteration}`;
