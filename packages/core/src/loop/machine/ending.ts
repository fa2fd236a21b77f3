import { LADDER_HEIGHT } from "../../ladder.ts";
import { disownsFailures } from "../../reply/denial.ts";
import { withoutThinking } from "../../reply/thinking.ts";
import { runsTests } from "../../tests/commands.ts";
import { oneLine } from "../../text/format.ts";
import type { Directive } from "../directives.ts";
import { isUnderWay, type Measurement } from "../result.ts";
import { hasCheck, settingOf } from "../settings.ts";
import { isWorseThanStart, meetsGoal, scaleOf } from "../standing.ts";
import type { Loop } from "../state.ts";
import { asksOnlyForPass, asksOnlyForTests, type Ending, isLastTask, joinProofs, type Setback } from "../tasks.ts";
import { addDirective, type Transition } from "./transition.ts";

const EMPTY_CLAIMS_BEFORE_PAUSE = 3;
const DETAIL_LENGTH = 280;
const ANSWER_LENGTH = 1200;

/** What an iteration says about whether its task is done. */
export interface Evidence extends Pick<Measurement, "task" | "proof" | "missing"> {
	/** Whether the files differ from those that the task began with. */
	changed: boolean;
	productive: boolean;
	claimsDone: boolean;
	isBlocked: boolean;
	isRejected: boolean;
	needsAnswer: boolean;
	isWaiting: boolean;
	reply: string;
	/** The model's question, or its account of the iteration. */
	lastWords: string | undefined;
}

/** A task is done, or given up. Giving up parks a task of a list, and pauses a goal. */
export type Decision = { ending: Ending } | { setback: Omit<Setback, "iterations"> };

/** Decides whether the current task ends with this iteration. A goal is one task. */
export function weighTask(transition: Transition, evidence: Evidence): Decision | undefined {
	const { loop } = transition;
	const { task, memory, setup } = loop;
	if (!memory.task && !setup.settings.untilDone) return undefined;
	memory.taskCheck = evidence.task;
	if (evidence.isRejected) task.wasRejected = true;
	const found = evidence.isRejected ? undefined : assess(loop, evidence);
	if (found && "outcome" in found) return { ending: found };

	if (evidence.productive) task.emptyClaims = 0;
	else if (evidence.claimsDone && !evidence.isRejected) task.emptyClaims = (task.emptyClaims ?? 0) + 1;
	const cause = reasonToGiveUp(loop, evidence, found);
	if (cause) return { setback: { cause, detail: detailOf(loop, evidence, cause) } };
	if (found) addDirective(transition, found);
	if (found?.type === "show_it") task.wasAsked = true;
	if (found?.type === "not_committed") memory.toldMissing = found.missing;
	if (found?.type === "old_failures") task.knowsOldFailures = true;
	return undefined;
}

/** How the task ends, or what stands in the way. Undefined while neither the model nor a check says that it is done. */
function assess(
	loop: Loop,
	{ task: own, proof, missing, changed, claimsDone, reply }: Evidence,
): Ending | Directive | undefined {
	const { task, memory, setup } = loop;
	const { settings } = setup;
	const passes = !hasCheck(settings) || meetsGoal(settings, task.last);
	// A check may wait for something outside the files. A test that passes on the same files only failed by chance.
	const canBeFixed =
		hasCheck(settings) && (changed || (task.start?.tests?.pass !== false && !runsTests(settings.check ?? "")));
	// Failures that --allow-failing excuses are no fix, even if the tests did not get to run at the start.
	const isOnlyExcused = scaleOf(loop).countsTests && task.last?.verdict !== "pass";
	const isFixed = canBeFixed && passes && !isOnlyExcused && !meetsGoal(settings, task.start);
	const isOwnFixed =
		own?.verdict === "pass" && task.ownStart !== "pass" && (changed || !runsTests(memory.task?.check ?? ""));
	const speaksForItself = (memory.task ? isOwnFixed : isFixed) && !task.wasRejected;
	if (!claimsDone && !speaksForItself) return undefined;

	if (!changed && memory.task?.isQuestion) return { outcome: "claimed", answer: answerIn(reply) };
	if (own && own.verdict !== "pass") return { type: "claim_rejected" };
	if (isTestFirst(loop)) return { outcome: "verified", isTestFirst: true };
	if (!memory.task && !passes)
		return { type: proof?.tests.length && lacksOnlyOldTests(loop) ? "old_failures" : "claim_rejected" };
	if (owesTests(loop)) return { type: "claim_rejected" };
	if (isWorseThanStart(loop)) return { type: "task_broke_check" };

	// Under --unprotect, a test that failed may simply be gone.
	const fixed = (task.last?.tests?.pass && !settings.unprotect?.length && task.start?.tests?.failing) || [];
	const shown = joinProofs([proof, { tests: fixed, changed: [] }]);
	if (isFixed || isOwnFixed) return { outcome: "verified", proof: shown };
	// No test may cover what the branch would lack, so the model hears of it before its claim counts.
	if (missing && missing !== memory.toldMissing) return { type: "not_committed", missing };
	const hasPassed = passes && (hasCheck(settings) || own !== undefined);
	if (!changed && hasPassed && memory.task && asksOnlyForPass(memory.task)) return { outcome: "claimed" };
	if (!changed) return { type: "nothing_changed" };
	// The claim was about files that have since been put back, and the model does not know that yet.
	if (!memory.task && wasUndone(loop)) return undefined;
	if (shown) return { outcome: "verified", proof: shown };
	return (hasCheck(settings) || own) && !task.wasAsked ? { type: "show_it" } : { outcome: "claimed" };
}

const answerIn = (reply: string): string =>
	oneLine(withoutThinking(reply).replace(/[*#]{0,3} ?LOOP\\?_DONE[*:：]{0,4}/gi, ""), ANSWER_LENGTH);

const wasUndone = ({ memory }: Loop): boolean => memory.directives.some(({ type }) => type === "tampered");

/** Spec tools write "a failing test" and "the code for it" as two tasks. */
function isTestFirst({ run, task, memory }: Loop): boolean {
	const isAskedFor = memory.task !== undefined && asksOnlyForTests(memory.task) && !isLastTask(run.tasks);
	return isAskedFor && isUnderWay(task.last?.tests);
}

/** The failing tests that earlier tasks wrote have to pass by the end of the list. */
function owesTests({ run: { tasks }, task }: Loop): boolean {
	const [allowed, tests] = [tasks?.failingBefore, task.last?.tests];
	if (allowed === undefined || !isLastTask(tasks) || tests?.pass !== false) return false;
	return !tests.failing?.length || tests.failing.length > allowed;
}

/** Whether the goal would be met, but for tests that failed at the start. */
function lacksOnlyOldTests({ setup, task }: Loop): boolean {
	return task.last?.tests?.pass === false && meetsGoal({ ...setup.settings, allowFailing: true }, task.last);
}

function reasonToGiveUp(loop: Loop, evidence: Evidence, found: Directive | undefined): Setback["cause"] | undefined {
	const { run, task, memory, setup } = loop;
	const { changed, claimsDone, isBlocked, reply } = evidence;
	const isOnlyOldFailures = !memory.task && changed && lacksOnlyOldTests(loop) && !meetsGoal(setup.settings, task.last);
	// Weak models claim too early all the time, so a bare claim is not enough to stop the night's work.
	const insists = found?.type === "old_failures" && task.knowsOldFailures;
	if (isOnlyOldFailures && (insists || ((claimsDone || isBlocked) && disownsFailures(reply)))) return "old_failures";

	const isHeldByTest =
		task.undone !== undefined &&
		meetsGoal(setup.settings, task.start) &&
		(wasUndone(loop) || task.last?.tests?.broken || !changed);
	// While there is something to fix or another model can step in, the whole ladder gets its chance first.
	const mayGetUnstuck = !(found?.type === "nothing_changed" || isHeldByTest) || setup.settings.rescueModel;
	if ((task.emptyClaims ?? 0) >= EMPTY_CLAIMS_BEFORE_PAUSE + (mayGetUnstuck ? LADDER_HEIGHT : 0)) {
		if (task.undone && wasUndone(loop)) return "undone";
		return isOnlyOldFailures ? "old_failures" : isHeldByTest ? "undone" : "empty_claims";
	}

	const current = memory.task && run.tasks?.current;
	if (!current) return undefined;
	if (evidence.needsAnswer) return "question";
	// A job that is waited for may finish the task, and a model that is asked for a test has to be able to answer.
	const extra = Number(evidence.isWaiting || found?.type === "show_it");
	if (run.iteration - current.since - (task.uncounted ?? 0) < settingOf(setup.settings, "taskMax") + extra)
		return undefined;
	if (evidence.isRejected) return "rejected";
	if (evidence.task && evidence.task.verdict !== "pass") return "check_fails";
	if (isWorseThanStart(loop) || owesTests(loop)) return "broke_check";
	return claimsDone ? "empty_claims" : "no_claim";
}

function detailOf(
	{ task, memory }: Loop,
	{ task: own, lastWords }: Evidence,
	cause: Setback["cause"],
): string | undefined {
	const output = cause === "check_fails" ? own?.output || own?.cause : memory.checkOutput;
	const isOfCheck = cause === "check_fails" || cause === "broke_check";
	const text = isOfCheck ? output?.trimEnd().slice(-DETAIL_LENGTH) : cause === "undone" ? task.undone : lastWords;
	return text ? oneLine(text, DETAIL_LENGTH) : undefined;
}
