import type { ResultEvent } from "../events.ts";
import {
	attemptsLeft,
	canImprove,
	isBelowBest,
	isDirectDue,
	mayMoveFiles,
	worksWithoutTools,
} from "../next-attempt.ts";
import { compareResults, isUnderWay } from "../result.ts";
import type { FinishedTurn, Loop } from "../state.ts";
import { callRescue, endAttempt, MISSES_PER_ATTEMPT, newSearch } from "./attempts.ts";
import type { Decision } from "./ending.ts";
import { checkFields, recordCheck } from "./progress.ts";
import { emit, log, save, type Transition, tell } from "./transition.ts";
import type { Work } from "./work.ts";

/** A model without tools repeats itself by chance, so it takes this many repeats to slow it down by one step. */
const REPEATS_PER_SLOWDOWN = 4;

interface Iteration extends FinishedTurn {
	work: Work;
	isStuck: boolean;
	/** Whether the reply had a marker, to which the model is owed an answer. */
	hasMarker: boolean;
}

/** Counts an iteration towards its attempt. It may give a task up, or give the rescue model a task that would be. */
export function weighAttempt(
	transition: Transition,
	iteration: Iteration,
	decision: Decision | undefined,
): Decision | undefined {
	const { loop } = transition;
	const { run, task, attempt, memory, setup } = loop;
	const { work, turn, cut } = iteration;
	if (turn.toolCalls > 0 && attempt.kind !== "rescue") run.toolFailures = undefined;
	else if (cut?.reason === "printed_call") run.toolFailures = (run.toolFailures ?? 0) + 1;
	if (attempt.kind === "direct" && worksWithoutTools(loop))
		attempt.stuckStreak = Math.floor(attempt.idleStreak / REPEATS_PER_SLOWDOWN);
	if (attempt.kind === "rescue") task.rescueTurns = (task.rescueTurns ?? 0) + 1;

	if (isStepForward(loop, work)) startOver(transition);
	else if (canImprove(loop) || attempt.kind === "rescue" || task.search?.held) countMiss(transition, iteration);
	if (decision && "ending" in decision) return decision;

	const isParking = memory.task !== undefined && decision !== undefined && decision.setback.cause !== "question";
	if (isParking && setup.settings.rescueModel && (task.rescueTurns ?? 0) < MISSES_PER_ATTEMPT) {
		if (attempt.kind === "rescue") attempt.isOver = false;
		else callRescue(transition);
		return undefined;
	}
	const isExhausted = attempt.isOver && attemptsLeft(loop) <= 0;
	return decision ?? (isExhausted ? { setback: { cause: "attempts" } } : undefined);
}

/** Besides a gain: work that leaves nothing failing, a first failing test, or a better result of the task's own check. */
function isStepForward(loop: Loop, { isGain, productive, previous }: Work): boolean {
	const { task, memory } = loop;
	const [own, ownBefore] = [memory.taskCheck, task.search?.base.own];
	if (isGain || (own && ownBefore && compareResults(own, ownBefore) > 0 && !isBelowBest(loop))) return true;
	const hasWrittenTest = isUnderWay(task.last?.tests) && previous.result?.tests?.pass === true && !task.search?.held;
	return productive && (!canImprove(loop) || (hasWrittenTest && !task.search?.base.hasSource));
}

function startOver(transition: Transition): void {
	const { loop } = transition;
	const { run, task, attempt } = loop;
	const isBest = task.best?.iteration === run.iteration;
	const label = isBest ? task.best?.label : `step-${run.iteration}`;
	if (label && !isBest && task.last && mayMoveFiles(loop)) emit(transition, { type: "checkpoint", label });
	task.search = newSearch(loop, label, attempt.number);
	const counter = attempt.kind === "direct" ? "directGains" : "gains";
	run[counter] = (run[counter] ?? 0) + 1;
	const isOver = ["direct", "rescue"].includes(attempt.kind) || undefined;
	Object.assign(attempt, { misses: 0, hasWork: undefined, isOver });
}

function countMiss(transition: Transition, { work, isStuck, hasMarker }: Iteration): void {
	const { loop } = transition;
	const { task, attempt } = loop;
	attempt.misses++;
	attempt.hasWork ||= work.productive;
	// Beside unfinished work a fresh attempt is one iteration shorter, so that a long job takes under twice its requests.
	const isAside = attempt.kind === "fresh" && task.search?.held !== undefined;
	const isOneTurn = attempt.kind === "direct" || (attempt.kind === "rescue" && !task.last);
	const most = isOneTurn ? 1 : MISSES_PER_ATTEMPT - Number(isAside);
	// A model that takes up unfinished work may need a turn to find its way.
	const mayEndEarly = attempt.kind === "fresh" || (attempt.kind === "repair" && !task.search?.held);
	// Otherwise more turns are unlikely to pay after one like this, and a direct attempt costs little.
	const isFruitless = mayEndEarly && !hasMarker && (isStuck || !attempt.hasWork);
	const isToolless = attempt.kind !== "rescue" && worksWithoutTools(loop);
	if (attempt.misses >= most || (isFruitless && isDirectDue(loop)) || isToolless) endAttempt(transition, isStuck);
}

/** Takes in the result of the files that the attempt starts from. */
export function arriveAtStart(
	transition: Transition,
	{ files = [], removed = [], measurement }: ResultEvent & { type: "rolled_back" },
): void {
	const { task, attempt, memory } = transition.loop;
	const { best } = task;
	const isAtBest = best !== undefined && attempt.start?.label === best.label;
	attempt.start = undefined;
	save(transition);
	if (!measurement) return;
	// The best result may have been luck. What the same files get now is the best from here on.
	if (isAtBest) Object.assign(task, { best: undefined, topScore: undefined });
	recordCheck(transition, measurement.check, isAtBest);
	if (isAtBest) task.best &&= { ...task.best, iteration: best.iteration, label: best.label };
	memory.taskCheck = measurement.task;
	if (attempt.kind === "repair" || files.length === 0) return;
	const iteration = isAtBest ? best.iteration : undefined;
	const removals = removed.length > 0 ? `, removing ${removed.join(", ")}` : "";
	const target = iteration === undefined ? "the last gain" : `iteration ${iteration}`;
	log(transition, "rollback", { ...checkFields(measurement.check), notice: `to ${target}${removals}` });
	tell(transition, { type: "rolled_back", removed });
}
