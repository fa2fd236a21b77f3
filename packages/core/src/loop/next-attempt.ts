import type { AttemptKind, Search } from "./attempts.ts";
import { compareResults } from "./result.ts";
import { isWorseThanStart, meetsGoal, scaleOf } from "./standing.ts";
import type { Loop } from "./state.ts";

const DEFAULT_ATTEMPTS = 20;
/** A direct attempt costs about a tenth of the tokens, and counts as that much towards the default limit. */
const DIRECT_WEIGHT = 0.1;
/** Beside work that is going well, few enough that a long job takes under twice its requests. */
const DIRECTS_IN_ROW = { besideWork: 3, beforeAnyTurn: 8, otherwise: 20 };
/** Two requests with the agent's prompt. Until turns have been tried, this is what they are taken to cost. */
const LEAST_TURN_TOKENS = 5000;
/** A rescue follows the second attempt with tools, and then every fourth. */
const RESCUE = { after: 2, every: 4 };
export const TOOL_FAILURES_BELIEVED = 2;

/** Whether anything that is measured can tell one attempt from another. */
export function canImprove(loop: Loop): boolean {
	const { run, task, memory, setup } = loop;
	if (memory.task) return (memory.taskCheck?.verdict ?? "pass") !== "pass" || isWorseThanStart(loop);
	const { check, untilDone } = setup.settings;
	const isOptimising = check !== undefined && task.last?.score !== undefined && !untilDone && !run.improving;
	return task.last !== undefined && (!meetsGoal(setup.settings, task.last) || isOptimising || isBelowBest(loop));
}

export function isBelowBest(loop: Loop): boolean {
	const { last, best } = loop.task;
	return last !== undefined && best !== undefined && compareResults(last, best, scaleOf(loop)) < 0;
}

/** In the user's own checkout, files go back only if the user has asked for that. */
export function mayMoveFiles({ run, setup: { settings } }: Loop): boolean {
	return Boolean(run.ownsFolder || settings.rollback || settings.attempts);
}

/** Whether the model's tool calls do not get through, and it can work without them. */
export function worksWithoutTools({ run, task }: Loop): boolean {
	return (run.toolFailures ?? 0) >= TOOL_FAILURES_BELIEVED && task.search?.base.hasSource === true;
}

export function attemptsLeft({ task, memory, setup: { settings } }: Loop): number {
	const { repair = 0, fresh = 0, direct = 0, rescue = 0 } = task.search?.tried ?? {};
	if (settings.attempts) return settings.attempts - repair - fresh - direct - rescue;
	const most = settings.untilDone || memory.task ? DEFAULT_ATTEMPTS : Number.POSITIVE_INFINITY;
	return most - repair - fresh - rescue - direct * DIRECT_WEIGHT;
}

/** Direct attempts are made while they bring more gains per token than turns. Each side starts with one to its credit. */
export function isDirectDue(loop: Loop): boolean {
	const { search } = loop.task;
	if (!search?.base.hasSource || !mayMoveFiles(loop)) return false;
	const { besideWork, beforeAnyTurn, otherwise } = DIRECTS_IN_ROW;
	const isOpening = search.base.attempt === 0 && !search.tried.repair && !search.tried.fresh;
	const most = search.held && !search.held.wasStuck ? besideWork : isOpening ? beforeAnyTurn : otherwise;
	const { tokens, gains = 0, directTokens = 0, directGains = 0 } = loop.run;
	const turnTokens = Math.max(LEAST_TURN_TOKENS, tokens - directTokens);
	return search.directsInRow < most && (directGains + 1) * turnTokens >= (gains + 1) * directTokens;
}

function isRescueDue(loop: Loop, { tried, isRescueDue }: Search): boolean {
	const { repair = 0, fresh = 0, direct = 0, rescue = 0 } = tried;
	const effort = worksWithoutTools(loop) ? direct * DIRECT_WEIGHT : repair + fresh;
	const isLastChance = rescue === 0 && attemptsLeft(loop) <= 1;
	return isRescueDue || isLastChance || effort >= RESCUE.after + RESCUE.every * rescue;
}

/** What follows the attempt that is over. A round goes: repair, direct attempts, a fresh attempt, the rescue model. */
export function nextKind(loop: Loop, search: Search): AttemptKind {
	const { kind, number } = loop.attempt;
	if (loop.setup.settings.rescueModel && kind !== "rescue" && isRescueDue(loop, search)) return "rescue";
	if (worksWithoutTools(loop)) return "direct";
	const hasGained = search.base.attempt === number && loop.attempt.misses === 0;
	if (!search.held && (!canImprove(loop) || (kind === "rescue" && hasGained))) return "repair";
	if (search.held && search.held.attempt !== number && kind !== "direct") return "repair";
	return isDirectDue(loop) ? "direct" : "fresh";
}
