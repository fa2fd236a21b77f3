import { summaryOf } from "../../reply/summary.ts";
import { STUCK_WINDOW } from "../../stuck.ts";
import { isRegression, type Rejection, type StuckCause } from "../directives.ts";
import type { HaltReason } from "../halts.ts";
import { reachedLimit } from "../limits.ts";
import { findMarker, type Marker } from "../markers.ts";
import type { CheckResult, Measurement } from "../result.ts";
import { compareResults, type Result } from "../result.ts";
import { hasCheck } from "../settings.ts";
import { lastResult, meetsGoal, scaleOf } from "../standing.ts";
import type { FinishedTurn, Loop } from "../state.ts";
import type { LogEvent, LogLine } from "../stored/log.ts";
import { commitWork } from "./branch.ts";
import { halt } from "./halt.ts";
import { AUDIT_INTERVAL, intervene, slowdownMs, stuckCause } from "./intervention.ts";
import { checkFields, keepAsBest, matchesBest, recordCheck, recordWorkspace } from "./progress.ts";
import { countBelowBest, startRollbackIfDue } from "./rollback.ts";
import { wait } from "./schedule.ts";
import { addDirective, log, save, type Transition, tell } from "./transition.ts";

const REPLY_REMEMBERED = 4000;
const REJECTIONS_BEFORE_PAUSE = 3;

/** Counts a finished and measured turn, and decides what follows. */
export function closeIteration(
	transition: Transition,
	finished: FinishedTurn,
	{ check: measured, workspace }: Measurement,
	rejection?: Rejection,
): void {
	const { loop } = transition;
	const { run, memory, setup } = loop;
	const previous = { result: lastResult(run), output: memory.checkOutput };
	countTurn(loop, finished);

	// What a judge has rejected has not passed, and is nothing to return to.
	const check = measured && rejection ? { ...measured, verdict: "fail" as const } : measured;
	const isGain = recordCheck(transition, check, !rejection);
	if (rejection) run.rejections = (run.rejections ?? 0) + 1;
	const isNewState = recordWorkspace(transition, workspace);
	const isKept = isGain || isPassWorthKeeping(loop, previous.result, isNewState);
	if (isKept) keepAsBest(transition);
	const summary = summaryOf(finished.turn.reply);
	const isUnchecked = !hasCheck(setup.settings) && !rejection && workspace?.before !== workspace?.after;
	if (isKept || isUnchecked) commitWork(transition, { summary });
	// Edits that go round in a circle change the workspace too, so there only the score counts.
	const productive = (isNewState && finished.cut?.reason !== "tool_loop") || isGain;
	run.idleStreak = productive ? 0 : run.idleStreak + 1;
	run.sinceGain = (hasCheck(setup.settings) ? isGain : productive) ? 0 : (run.sinceGain ?? 0) + 1;
	// Any clean-up changes files. Whether it helped shows in the score, or in the loop model's next turn.
	if (finished.role === "rescue" ? isGain : productive) run.stuckStreak = 0;
	countBelowBest(transition);

	const cause = stuckCause(loop, finished.cut, productive);
	const said = findMarker(finished.turn.reply);
	const marker = cause ? undefined : said?.marker;
	const ending = reasonToHalt(loop, check, rejection ? undefined : marker);
	const stuckMs = cause && !ending ? intervene(transition, cause) : slowdownMs(loop);
	if (rejection) addDirective(transition, { type: "rejected", rejection });
	else directNextTurn(transition, { check, marker, previous, isGain });

	const fields: Partial<LogLine> = {
		...checkFields(check),
		productive,
		claimedDone: said?.marker === "LOOP_DONE" || undefined,
		gain: isGain || undefined,
		summary,
		reason: rejection?.by ?? cause ?? check?.cause,
		notice: rejection?.cause ?? rejection?.reasons ?? finished.cut?.detail ?? said?.text,
	};
	save(transition);
	tell(transition, { type: "iteration", productive, directives: memory.directives });
	if (ending) {
		halt(transition, ending, fields);
		return;
	}
	log(transition, eventOf(loop, cause, marker), fields);
	const waitMs = Math.max(stuckMs, setup.settings.delaySeconds * 1000);
	const reason = waitMs === stuckMs ? "stuck" : "delay";
	if (!startRollbackIfDue(transition, { until: transition.now + waitMs, reason })) wait(transition, waitMs, reason);
}

/** Without a score, one pass is as good as another. The latest is kept, so that a rollback spares the work in it. */
function isPassWorthKeeping(loop: Loop, previous: Result | undefined, isNewState: boolean): boolean {
	const { last } = loop.run;
	if (last?.verdict !== "pass" || !matchesBest(loop)) return false;
	const { check, rollback, branch, untilDone } = loop.setup.settings;
	const isLast = untilDone && branch !== undefined && meetsGoal(loop.setup.settings, last);
	const isUnscored = check === undefined || last.score === undefined;
	return previous?.verdict !== "pass" || (isNewState && (isLast || (isUnscored && (rollback || branch !== undefined))));
}

function countTurn({ run, memory }: Loop, { turn, role }: FinishedTurn): void {
	run.iteration++;
	run.failureStreak = 0;
	run.penaltyTurns = Math.max(0, run.penaltyTurns - 1);
	if (role === "loop") Object.assign(run, { fallbackUntil: undefined, personCalled: undefined });
	memory.turns = [...memory.turns, { ...turn, reply: turn.reply.slice(0, REPLY_REMEMBERED) }].slice(-STUCK_WINDOW);
	memory.attended = false;
	memory.lastError = undefined;
}

/** An iteration that meets the goal completes the run, even if it was the last that a limit allowed. */
function reasonToHalt(loop: Loop, check: CheckResult | undefined, marker: Marker | undefined): HaltReason | undefined {
	const { settings } = loop.setup;
	if (settings.untilDone && meetsGoal(settings, check)) return "check";
	if (settings.untilDone && !hasCheck(settings) && marker === "LOOP_DONE") return "marker";
	if ((loop.run.rejections ?? 0) >= REJECTIONS_BEFORE_PAUSE) return "rejected";
	return reachedLimit(loop) ?? (loop.run.finishing ? "finish" : undefined);
}

interface Findings {
	check: CheckResult | undefined;
	marker: Marker | undefined;
	previous: { result: Result | undefined; output: string };
	isGain: boolean;
}

function directNextTurn(transition: Transition, { check, marker, previous, isGain }: Findings): void {
	const { run, setup } = transition.loop;
	const before = previous.result;
	if (check && before && compareResults(check, before, scaleOf(transition.loop)) < 0) {
		const [from, to] = [before.score, check.score];
		const scoreFell = compareResults({ ...before, score: to }, before, scaleOf(transition.loop)) < 0;
		const showsInScore = scoreFell && from !== undefined && to !== undefined;
		addDirective(transition, showsInScore ? { type: "regression", from, to } : { type: "check_news", broke: true });
	} else if (check && check.verdict !== "pass" && !isGain && check.output !== previous.output) {
		addDirective(transition, { type: "check_news" });
	}
	if (marker === "LOOP_BLOCKED") addDirective(transition, { type: "blocked" });
	if (marker === "LOOP_DONE" && !setup.settings.untilDone) run.improving = true;
	const isContradicted = check !== undefined && !meetsGoal(setup.settings, check);
	if (marker === "LOOP_DONE" && setup.settings.untilDone && isContradicted)
		addDirective(transition, { type: "claim_rejected" });
	if (run.idleStreak > 0 && run.idleStreak % AUDIT_INTERVAL === 0) {
		addDirective(transition, { type: "audit", iterations: run.idleStreak });
	}
}

/** An iteration has one line in the log, named after the most notable thing in it. */
function eventOf({ memory }: Loop, cause: StuckCause | undefined, marker: Marker | undefined): LogEvent {
	const directed = new Set(memory.directives.map(({ type }) => type));
	if (directed.has("rejected")) return "rejected";
	if (cause) return "stuck";
	if (directed.has("claim_rejected")) return "check_failed";
	if (memory.directives.some(isRegression)) return "regression";
	if (directed.has("audit")) return "audit";
	if (marker === "LOOP_DONE") return "done";
	return marker === "LOOP_BLOCKED" ? "blocked" : "continue";
}
