import { oneLine } from "../../text/format.ts";
import { NEW_ATTEMPT } from "../attempts.ts";
import type { ResultEvent } from "../events.ts";
import { reachedLimit } from "../limits.ts";
import { openQuestions } from "../settings.ts";
import type { Loop } from "../state.ts";
import { chooseTask, isDone, isLastTask, NO_TASKS, type Task, type TaskOutcome, taskStartLabel } from "../tasks.ts";
import { commitWork } from "./branch.ts";
import type { Decision } from "./ending.ts";
import { halt } from "./halt.ts";
import { checkFields, keepAsBest, recordCheck } from "./progress.ts";
import { waitUntil } from "./schedule.ts";
import { emit, enter, log, save, type Transition, tell } from "./transition.ts";

const TITLE_LENGTH = 200;

/** Records how the current task of a list has ended. */
export function endTask({ loop }: Transition, decision: Decision): TaskOutcome {
	const { run, task, memory } = loop;
	const tasks = run.tasks ?? NO_TASKS;
	const { key = "", since = 0 } = tasks.current ?? {};
	const answer = "ending" in decision ? decision.ending.answer : undefined;
	const outcome: TaskOutcome =
		"setback" in decision ? "parked" : answer === undefined ? decision.ending.outcome : "answered";
	run.tasks = { ...tasks, current: tasks.current && { ...tasks.current, outcome } };
	if ("setback" in decision) {
		run.tasks.parked = [...tasks.parked, key];
		run.tasks.setbacks = { ...tasks.setbacks, [key]: { ...decision.setback, iterations: run.iteration - since } };
	} else if (outcome !== "answered") {
		run.tasks[decision.ending.outcome]++;
		if (decision.ending.isTestFirst) run.tasks.failingBefore ??= task.start?.tests?.failing?.length ?? 0;
		run.sinceGain = 0;
	}
	if (loop.setup.revisions?.some((revision) => revision.key === key)) {
		const account = "setback" in decision ? decision.setback.detail : (answer ?? task.account);
		const revisions = loop.setup.revisions.map((one) => (one.key === key ? { ...one, outcome, account } : one));
		loop.setup = { ...loop.setup, revisions };
	}
	memory.task = undefined;
	return outcome;
}

/** Whether the task that has just ended was the only one left to do. */
export function hasFinishedList({ run: { tasks } }: Loop): boolean {
	return tasks?.current?.outcome !== undefined && isLastTask(tasks);
}

export function takeNextTask(
	transition: Transition,
	{ open: listed, done: ticked = [], check }: ResultEvent & { type: "tasks_read" },
): void {
	const { run, memory, setup } = transition.loop;
	const { revisions = [] } = setup;
	const open = [...revisions.filter((revision) => !isDone(revision)), ...listed];
	const done = [...ticked, ...revisions.filter(isDone).map(({ title }) => title)];
	const earlier = run.tasks ?? NO_TASKS;
	const hasEnded = earlier.current?.outcome !== undefined;
	const tasks = hasEnded ? { ...earlier, current: undefined } : earlier;
	const { task, ...counts } = chooseTask(open, done, tasks);
	if (check) {
		recordCheck(transition, check);
		log(transition, "baseline", checkFields(check));
	}
	run.tasks = { ...tasks, ...counts, current: task && tasks.current };
	memory.task = task;
	save(transition);
	if (!task) {
		const awaitsAnswer = setup.settings.onBlocked === "pause" && openQuestions(setup).length > 0;
		// An answer resumes a run that is blocked, and must not take it past a limit.
		const isBlocked = awaitsAnswer && !reachedLimit(transition.loop);
		const isGoalLeft = !setup.settings.tasks && !run.isGoalMet;
		// The commit of a task that is done may have lapsed.
		if (!run.commit && tasks.verified + tasks.claimed > 0 && tasks.failingBefore === undefined)
			commitWork(transition, {});
		if (open.length === 0) run.isRevising = undefined;
		if (open.length === 0 && isGoalLeft) transition.loop.task = { last: transition.loop.task.last };
		halt(transition, open.length > 0 ? (isBlocked ? "blocked" : "parked") : isGoalLeft ? "revised" : "tasks");
		return;
	}
	const isNew = task.key !== tasks.current?.key;
	// It is not begun before a pause, in which the user may put another first.
	const ending = reachedLimit(transition.loop) ?? (run.finishing ? "finish" : undefined);
	if (ending) {
		if (isNew) run.tasks = { ...run.tasks, current: undefined, waiting: counts.waiting + 1 };
		halt(transition, ending);
		return;
	}
	if (isNew) beginTask(transition, task);
	const next = {
		until: transition.now + (hasEnded ? setup.settings.delaySeconds * 1000 : 0),
		reason: "delay",
	} as const;
	const isUntouched = run.tasks.current?.since === run.iteration;
	if (task.check === undefined || !isUntouched) {
		waitUntil(transition, next);
		return;
	}
	// A check that passes before the work shows nothing about the work.
	memory.unfinishedWait = next;
	emit(transition, { type: "measure", ticket: enter(transition, { type: "measuring" }), baseline: true });
}

/** Each task starts from a fresh history, and with a best of its own, so that no rollback undoes an earlier task. */
function beginTask(transition: Transition, { key, title }: Task): void {
	const { run, memory } = transition.loop;
	const { last } = transition.loop.task;
	const label = taskStartLabel(run.iteration);
	const current = { key, title: oneLine(title, TITLE_LENGTH), since: run.iteration };
	run.tasks = { ...NO_TASKS, ...run.tasks, current };
	const number = transition.loop.attempt.number + Number(run.iteration > 0);
	Object.assign(transition.loop, { task: { start: last }, attempt: { ...NEW_ATTEMPT, number } });
	Object.assign(memory, { context: "handoff", turns: [], directives: [], taskCheck: undefined, focus: undefined });
	if (last && recordCheck(transition, { ...last, output: memory.checkOutput })) keepAsBest(transition, label);
	else emit(transition, { type: "checkpoint", label });
	log(transition, "task_start", { notice: title });
	tell(transition, { type: "task_started", title: current.title });
}
