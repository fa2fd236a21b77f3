import { oneLine } from "../../text/format.ts";
import type { ResultEvent } from "../events.ts";
import { reachedLimit } from "../limits.ts";
import { type CheckResult, compareResults } from "../result.ts";
import { openQuestions, settingOf } from "../settings.ts";
import { scaleOf } from "../standing.ts";
import { type Loop, NEW_ATTEMPT } from "../state.ts";
import { chooseTask, NO_TASKS, type Setback, type Task, type TaskOutcome, taskStartLabel } from "../tasks.ts";
import { halt } from "./halt.ts";
import { checkFields, keepAsBest, recordCheck } from "./progress.ts";
import { wait } from "./schedule.ts";
import { addDirective, emit, log, save, type Transition, tell } from "./transition.ts";

const TITLE_LENGTH = 80;
const DETAIL_LENGTH = 280;

interface Evidence {
	check: CheckResult | undefined;
	claimsDone: boolean;
	isRejected: boolean;
	needsAnswer: boolean;
	isWaiting: boolean;
	/** The model's question, or its account of the iteration. */
	lastWords: string | undefined;
}

/** Decides whether the current task ends with this iteration, and records how. */
export function weighTask(transition: Transition, evidence: Evidence): TaskOutcome | undefined {
	const { check, claimsDone, isRejected, needsAnswer, isWaiting } = evidence;
	const { loop } = transition;
	const { run, memory, setup } = loop;
	const { tasks } = run;
	if (!tasks?.current || !memory.task) return undefined;
	memory.taskCheck = check;
	const isMet = !isRejected && (memory.task.check === undefined ? claimsDone : check?.verdict === "pass");
	// A job that the last turn waits for may well finish the task, so that earns one more.
	const isOutOfTurns = run.iteration - tasks.current.since >= settingOf(setup.settings, "taskMax") + Number(isWaiting);
	let outcome: TaskOutcome | undefined;
	if (isMet && !isWorseThanBeforeTask(loop)) outcome = check ? "verified" : "claimed";
	else if (isOutOfTurns || needsAnswer) outcome = "parked";
	else if (isMet) addDirective(transition, { type: "task_broke_check" });
	else if (claimsDone && !isRejected) addDirective(transition, { type: "claim_rejected" });
	if (!outcome) return undefined;

	const current = { ...tasks.current, outcome };
	const count = outcome === "parked" ? { parked: [...tasks.parked, current.key] } : { [outcome]: tasks[outcome] + 1 };
	run.tasks = { ...tasks, ...count, current };
	if (outcome === "parked") {
		const setback = { ...causeOfSetback(loop, evidence), iterations: run.iteration - current.since };
		run.tasks.setbacks = { ...tasks.setbacks, [current.key]: setback };
	} else run.sinceGain = 0;
	memory.task = undefined;
	return outcome;
}

function causeOfSetback(loop: Loop, evidence: Evidence): Omit<Setback, "iterations"> {
	const { check, needsAnswer, isRejected, lastWords } = evidence;
	const ending = (output: string): string => oneLine(output.trimEnd().slice(-DETAIL_LENGTH), DETAIL_LENGTH);
	const detail = lastWords && oneLine(lastWords, DETAIL_LENGTH);
	if (needsAnswer) return { cause: "question", detail };
	if (isRejected) return { cause: "rejected", detail };
	if (check && check.verdict !== "pass")
		return { cause: "check_fails", detail: ending(check.output || (check.cause ?? "")) };
	if (isWorseThanBeforeTask(loop)) return { cause: "broke_check", detail: ending(loop.memory.checkOutput) };
	return { cause: "no_claim", detail };
}

function isWorseThanBeforeTask(loop: Loop): boolean {
	const { last } = loop.task;
	const before = loop.run.tasks?.current?.before;
	if (!last || !before) return false;
	const hasStoppedRunning = last.verdict === "could_not_run" && before.verdict !== last.verdict;
	return hasStoppedRunning || compareResults(last, before, scaleOf(loop)) < 0;
}

/** Whether the task that has just ended was the only one left to do. */
export function hasFinishedList({ run: { tasks } }: Loop): boolean {
	return tasks?.current?.outcome !== undefined && tasks.waiting === 0 && tasks.parked.length === 0;
}

export function takeNextTask(
	transition: Transition,
	{ open, done = [], check }: ResultEvent & { type: "tasks_read" },
): void {
	const { run, memory, setup } = transition.loop;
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
		halt(transition, open.length === 0 ? "tasks" : isBlocked ? "blocked" : "parked");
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
	wait(transition, hasEnded ? setup.settings.delaySeconds * 1000 : 0, "delay");
}

/** Each task starts from a fresh history, and with a best of its own, so that no rollback undoes an earlier task. */
function beginTask(transition: Transition, { key, title }: Task): void {
	const { run, memory } = transition.loop;
	const { last } = transition.loop.task;
	const label = taskStartLabel(run.iteration);
	const current = { key, title: oneLine(title, TITLE_LENGTH), since: run.iteration, before: last };
	run.tasks = { ...NO_TASKS, ...run.tasks, current };
	Object.assign(transition.loop, { task: {}, attempt: { ...NEW_ATTEMPT } });
	Object.assign(memory, { context: "handoff", turns: [], directives: [], taskCheck: undefined, rescueDue: false });
	if (last && recordCheck(transition, { ...last, output: memory.checkOutput })) keepAsBest(transition, label);
	else emit(transition, { type: "checkpoint", label });
	log(transition, "task_start", { notice: title });
	tell(transition, { type: "task_started", title: current.title });
}
