import { STUCK_WINDOW } from "../../stuck.ts";
import { oneLine } from "../../text/format.ts";
import { isRegression, type Rejection, type StuckCause } from "../directives.ts";
import type { HaltReason } from "../halts.ts";
import { reachedLimit } from "../limits.ts";
import { findMarkers, type Marker } from "../markers.ts";
import { nextKind, worksWithoutTools } from "../next-attempt.ts";
import { compareResults, type Measurement } from "../result.ts";
import { hasCheck } from "../settings.ts";
import { meetsGoal, scaleOf } from "../standing.ts";
import { type FinishedTurn, hasList, type Loop, type Wait } from "../state.ts";
import type { LogEvent, LogLine } from "../stored/log.ts";
import { type Ending, joinProofs, type Setback } from "../tasks.ts";
import { commitWork } from "./branch.ts";
import { declaredWait, offerWaiting, planWait } from "./declared-wait.ts";
import { type Decision, weighTask } from "./ending.ts";
import { halt } from "./halt.ts";
import { AUDIT_INTERVAL, intervene, slowdownMs, stuckCause } from "./intervention.ts";
import { checkFields } from "./progress.ts";
import { recordQuestion } from "./questions.ts";
import { waitUntil } from "./schedule.ts";
import { switchTask } from "./task-switch.ts";
import { endTask } from "./tasks.ts";
import { addDirective, log, save, type Transition, tell } from "./transition.ts";
import { weighAttempt } from "./weigh-attempt.ts";
import { type Work, weighWork } from "./work.ts";

const REPLY_REMEMBERED = 4000;
const CAUSE_LOGGED = 300;
const ITERATIONS_WITHOUT_CHECK = 10;
const REJECTIONS_BEFORE_PAUSE = 3;
const PAUSES: Partial<Record<Setback["cause"], HaltReason>> = {
	attempts: "attempts",
	old_failures: "failing",
	undone: "undone",
};

/** Counts a finished and measured turn, and decides what follows. */
export function closeIteration(
	transition: Transition,
	finished: FinishedTurn,
	measurement: Measurement,
	rejection?: Rejection,
): void {
	const { loop } = transition;
	const { run, task, attempt, memory, setup } = loop;
	const markers = findMarkers(finished.turn.reply);
	const said = markers.at(-1);
	const declared = declaredWait(finished, said?.marker === "LOOP_WAIT" ? said.said : undefined);
	const isRejected = rejection !== undefined;
	const isWaiting = declared !== undefined;
	countTurn(loop, finished, isWaiting);
	if (isRejected) run.rejections = (run.rejections ?? 0) + 1;
	const work = weighWork(transition, finished, measurement, { isRejected, isWaiting });

	const cause = declared || attempt.kind === "direct" ? undefined : stuckCause(loop, finished.cut, work.productive);
	const marker = cause || isRejected ? undefined : said?.marker;
	const claimsDone = said?.marker === "LOOP_DONE" && !finished.cut;
	const question = markers.find((line) => line.marker === "LOOP_BLOCKED");
	const isBlocked = question !== undefined && recordQuestion(transition, question.said);
	const needsAnswer = isBlocked && setup.settings.onBlocked === "pause";
	const verdict = weighTask(transition, {
		...measurement,
		changed: task.hasChanged === true,
		productive: work.productive,
		claimsDone,
		isBlocked,
		isRejected,
		needsAnswer,
		isWaiting,
		reply: finished.turn.reply,
		lastWords: needsAnswer ? question.said : (claimsDone && said.said) || work.summary,
	});
	const facts = { ...finished, work, isStuck: cause !== undefined, hasMarker: said !== undefined };
	const decision = isWaiting && !work.isGain ? verdict : weighAttempt(transition, facts, verdict);
	const done = decision && "ending" in decision ? decision.ending : undefined;
	if (done && done.answer === undefined) recordEnding(loop, done);
	// A task of a list is one commit, made when it is done.
	if (!hasList(loop)) commitGoal(transition, work, done);
	const fields: Partial<LogLine> = {
		...checkFields(work.check),
		productive: work.productive,
		claimedDone: said?.marker === "LOOP_DONE" || undefined,
		gain: work.isGain || undefined,
		summary: work.summary,
		attempt: { number: attempt.number, kind: attempt.kind, from: attempt.from },
		proof: done?.proof,
		rejection: rejection && { by: rejection.by, cause: rejection.cause && oneLine(rejection.cause, CAUSE_LOGGED) },
		reason: rejection?.by ?? cause ?? work.check?.cause,
		notice: rejection?.cause ?? rejection?.reasons ?? finished.cut?.detail ?? said?.text,
	};
	// A direct attempt's files are kept only for a gain.
	const productive = attempt.kind === "direct" ? work.isGain || done !== undefined : work.productive;
	save(transition);
	if (decision && memory.task) {
		const outcome = endTask(transition, decision);
		tell(transition, { type: "iteration", productive, summary: work.summary, directives: [] });
		tell(transition, { type: "task_ended", title: run.tasks?.current?.title ?? "", outcome, answer: done?.answer });
		log(transition, outcome === "parked" ? "task_parked" : "task_done", { ...fields, by: outcome });
		switchTask(transition);
		return;
	}

	const ending = reasonToHalt(loop, decision, needsAnswer);
	if (decision && "setback" in decision) task.reason = decision.setback.detail;
	const stuckMs = cause && !ending ? intervene(transition, cause) : slowdownMs(loop);
	if (rejection) addDirective(transition, { type: "rejected", rejection });
	else directOnResult(transition, work, marker === "LOOP_DONE");
	if (isBlocked && marker && !needsAnswer) addDirective(transition, { type: "blocked" });
	if (!declared && (!work.productive || said?.marker === "LOOP_WAIT"))
		offerWaiting(transition, finished, said?.marker === "LOOP_WAIT");
	if (!declared && attempt.kind !== "direct" && attempt.idleStreak > 0 && attempt.idleStreak % AUDIT_INTERVAL === 0) {
		addDirective(transition, { type: "audit", iterations: attempt.idleStreak });
	}
	tell(transition, {
		type: "iteration",
		productive,
		summary: work.summary,
		directives: memory.directives,
	});
	if (ending) {
		halt(transition, ending, fields);
	} else if (declared) {
		log(transition, "wait", fields);
		waitUntil(transition, planWait(transition, declared, finished.lookedAt));
	} else {
		log(transition, eventOf(loop, cause, marker), fields);
		waitUntil(transition, pauseAfter(transition, stuckMs));
	}
}

/** Waits are alike by nature, and are kept out of what stuck detection compares. */
function countTurn(
	{ run, task, attempt, memory, setup }: Loop,
	{ turn, role }: FinishedTurn,
	isWaiting: boolean,
): void {
	run.iteration++;
	// A task keeps its usual number of iterations for its main work. A limit that the user has set is on all turns.
	const isAside = attempt.kind !== "repair" && task.search?.held && !setup.settings.taskMax;
	if (memory.task && (attempt.kind === "direct" || isAside)) task.uncounted = (task.uncounted ?? 0) + 1;
	run.failureStreak = 0;
	attempt.penaltyTurns = Math.max(0, attempt.penaltyTurns - 1);
	if (role === "loop") Object.assign(run, { fallbackUntil: undefined, personCalled: undefined });
	if (!isWaiting && attempt.kind !== "direct")
		memory.turns = [...memory.turns, { ...turn, reply: turn.reply.slice(0, REPLY_REMEMBERED) }].slice(-STUCK_WINDOW);
	memory.attended = false;
	memory.lastError = undefined;
}

function recordEnding({ run, task, memory }: Loop, ending: Ending): void {
	task.ending = ending;
	run.proof = joinProofs([run.proof, ending.proof]);
	if (run.outcome !== "claimed") run.outcome = ending.outcome;
	if (!memory.task) run.isGoalMet = true;
}

function commitGoal(transition: Transition, { isSound }: Work, ending: Ending | undefined): void {
	const { task, memory, setup } = transition.loop;
	// The answer to the request for a test decides what the commit says.
	const isHeld = memory.directives.some(({ type }) => type === "show_it");
	const title = ending && !task.account ? setup.goal : undefined;
	if (isSound || ending) commitWork(transition, { summary: task.account, title, ending }, isHeld);
}

/** An iteration that meets the goal completes the run, even if it was the last that a limit allowed. */
function reasonToHalt(loop: Loop, decision: Decision | undefined, needsAnswer: boolean): HaltReason | undefined {
	if (decision && "ending" in decision) return decision.ending.outcome === "verified" ? "check" : "marker";
	if (decision) return PAUSES[decision.setback.cause] ?? "unchanged";
	if (isCheckMissing(loop)) return "no_check";
	if ((loop.run.rejections ?? 0) >= REJECTIONS_BEFORE_PAUSE) return "rejected";
	// An answer ends a pause for a question, and must not take the run past a limit.
	return reachedLimit(loop) ?? (loop.run.finishing ? "finish" : needsAnswer ? "blocked" : undefined);
}

/** The goal may be to write the program that the check calls, so the model gets some turns for that. */
function isCheckMissing({ run, task }: Loop): boolean {
	return Boolean(task.start?.isMissing && task.last?.isMissing) && run.iteration % ITERATIONS_WITHOUT_CHECK === 0;
}

function directOnResult(transition: Transition, { check, previous, isGain }: Work, claimsDone: boolean): void {
	const { run, setup } = transition.loop;
	const before = previous.result;
	const scale = scaleOf(transition.loop);
	if (check && before && compareResults(check, before, scale) < 0) {
		const [from, to] = [before.score, check.score];
		const scoreFell = compareResults({ ...before, score: to }, before, scale) < 0;
		const showsInScore = scoreFell && from !== undefined && to !== undefined;
		addDirective(transition, showsInScore ? { type: "regression", from, to } : { type: "check_news", broke: true });
	} else if (check && check.verdict !== "pass" && !isGain && check.output !== previous.output) {
		addDirective(transition, { type: "check_news" });
	}
	if (!claimsDone || hasList(transition.loop) || setup.settings.untilDone) return;
	if (hasCheck(setup.settings) && !meetsGoal(setup.settings, check))
		addDirective(transition, { type: "claim_rejected" });
	else run.improving = true;
}

function pauseAfter({ loop, now }: Transition, stuckMs: number): Wait {
	// It is the turns that are stuck, so a direct attempt between them does not wait.
	const { search } = loop.task;
	const isAside = loop.attempt.isOver && search && nextKind(loop, search) === "direct" && !worksWithoutTools(loop);
	const ms = Math.max(isAside ? 0 : stuckMs, loop.setup.settings.delaySeconds * 1000);
	return { until: now + ms, reason: ms === stuckMs ? "stuck" : "delay" };
}

/** An iteration has one line in the log, named after the most notable thing in it. */
function eventOf({ memory }: Loop, cause: StuckCause | undefined, marker: Marker | undefined): LogEvent {
	const directed = new Set(memory.directives.map(({ type }) => type));
	if (directed.has("rejected")) return "rejected";
	if (cause) return "stuck";
	if (directed.has("claim_rejected") || directed.has("old_failures")) return "check_failed";
	if (memory.directives.some(isRegression)) return "regression";
	if (directed.has("audit")) return "audit";
	if (marker === "LOOP_DONE") return "done";
	return marker === "LOOP_BLOCKED" ? "blocked" : "continue";
}
