import type { Result } from "./result.ts";

/** An item of a task list. */
export interface Task {
	/** Stays the same when the list is reordered or the item's detail changes. */
	key: string;
	title: string;
	/** The title with its nested detail. */
	text: string;
	check?: string;
	/** The headings, the prose and the parent items that it stands under. */
	context?: string;
	/** The keys of the tasks that must be done first. */
	needs?: readonly string[];
}

/** A task as the model gets it. */
export interface Assignment extends Task {
	/** The titles of the other tasks that are done, and of those that are parked. */
	others: { done: readonly string[]; parked: readonly string[] };
	/** Set on a second try. */
	lastTry?: Setback;
}

export const SETBACK_CAUSES = ["check_fails", "no_claim", "broke_check", "rejected", "question"] as const;

/** Why a task was parked. */
export interface Setback {
	cause: (typeof SETBACK_CAUSES)[number];
	iterations: number;
	/** The end of the failing check's output, or else the model's last words. */
	detail?: string;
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
	/** By key. One is kept until its task is done, so that a second try can be told of the first. */
	setbacks?: Readonly<Record<string, Setback>>;
	verified: number;
	claimed: number;
	/** The open tasks that are neither current nor parked. */
	waiting: number;
}

export const NO_TASKS: TaskProgress = { parked: [], verified: 0, claimed: 0, waiting: 0 };

/**
 * Picks the first open task that is not parked and needs no other open one. The task under way goes on wherever it now
 * stands in the list, since the files hold its changes.
 */
export function chooseTask(
	open: readonly Task[],
	done: readonly string[],
	progress: TaskProgress,
): { task?: Assignment } & Pick<TaskProgress, "waiting" | "parked" | "setbacks"> {
	const openKeys = new Set(open.map(({ key }) => key));
	const parked = open.filter(({ key }) => progress.parked.includes(key));
	const left = open.filter((task) => !parked.includes(task));
	const task =
		left.find(({ key }) => key === progress.current?.key) ??
		left.find(({ needs = [] }) => !needs.some((key) => openKeys.has(key)));
	const setbacks = Object.fromEntries(Object.entries(progress.setbacks ?? {}).filter(([key]) => openKeys.has(key)));
	const others = { done, parked: parked.map(({ title }) => title) };
	return {
		task: task && { ...task, others, lastTry: setbacks[task.key] },
		waiting: left.length - (task ? 1 : 0),
		parked: parked.map(({ key }) => key),
		setbacks,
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
