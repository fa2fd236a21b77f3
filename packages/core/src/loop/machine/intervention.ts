import { backoffDelay } from "../../backoff.ts";
import { climbLadder, LADDER_BACKOFF, LADDER_HEIGHT, type Strategy } from "../../ladder.ts";
import { words } from "../../similarity.ts";
import { detectStuck } from "../../stuck.ts";
import { isSmallWindow } from "../context.ts";
import type { Cut, StuckCause } from "../directives.ts";
import { canImprove } from "../next-attempt.ts";
import type { Loop } from "../state.ts";
import { callRescue } from "./attempts.ts";
import { addDirective, type Transition } from "./transition.ts";

export const AUDIT_INTERVAL = 8;
/** After this many audits in vain the model is stuck, however it varies its words. */
const AUDITS_BEFORE_STUCK = 3;
const OPENING_LENGTH = 60;
const OPENINGS_BANNED = 3;
/** A check that names a failure gives a better first lead than a change of subject. */
const WHEN_FAILING: Partial<Record<Strategy, Strategy>> = {
	switch_subtask: "fix_one_test",
	fix_one_test: "switch_subtask",
};
const REPEATED_ANSWERS: readonly StuckCause[] = ["same_answer", "similar_answer", "recurring_answer", "no_tools"];

export function stuckCause(
	{ task, attempt, memory }: Loop,
	cut: Cut | undefined,
	productive: boolean,
): StuckCause | undefined {
	if (cut) return cut.reason;
	if (productive) return undefined;
	// A small model that has once answered in words alone goes on doing so.
	const hasOnlyTalked = memory.turns.at(-1)?.toolCalls === 0 && task.last?.verdict === "fail";
	if (hasOnlyTalked && isSmallWindow(memory.contextWindow)) return "no_tools";
	return (
		detectStuck(memory.turns) ?? (attempt.idleStreak > AUDIT_INTERVAL * AUDITS_BEFORE_STUCK ? "no_progress" : undefined)
	);
}

/** Climbs one rung, and returns the delay before the next turn. */
export function intervene(transition: Transition, cause: StuckCause): number {
	const { run, task, attempt, memory, setup } = transition.loop;
	attempt.stuckStreak++;
	run.interventions++;
	// Where a result can improve, the attempts decide when the rescue model is due.
	const canRescue = setup.settings.rescueModel !== undefined && !canImprove(transition.loop);
	const { rung, strategy, delayMs, penaltyTurns } = climbLadder(attempt.stuckStreak, { canRescue });
	attempt.penaltyTurns = penaltyTurns;
	addDirective(transition, {
		type: "stuck",
		cause,
		strategy: (task.last?.verdict === "fail" && WHEN_FAILING[strategy]) || strategy,
	});
	if (rung === "reset") addDirective(transition, { type: "reset", banned: lastOpenings(transition.loop) });
	if (rung === "rescue") callRescue(transition);
	// At the slowest pace, a summary would be a large share of all that is spent.
	if (rung === "compact") memory.context = delayMs < LADDER_BACKOFF.maxMs ? "compact" : "handoff";
	if (isImitatingItself(transition.loop, cause)) memory.context = "handoff";
	return delayMs;
}

/** A small model copies its own earlier replies whatever the prompt says. Only taking them away helps. */
function isImitatingItself({ attempt, memory }: Loop, cause: StuckCause): boolean {
	const hasHadWarning = attempt.stuckStreak > 1 || memory.turns.at(-1)?.toolCalls === 0;
	return isSmallWindow(memory.contextWindow) && REPEATED_ANSWERS.includes(cause) && hasHadWarning;
}

/** Once the whole ladder has failed, only progress ends the slow-down. New words do not. */
export function slowdownMs({ attempt }: Loop): number {
	return attempt.stuckStreak > LADDER_HEIGHT ? backoffDelay(attempt.stuckStreak, LADDER_BACKOFF) : 0;
}

function lastOpenings({ memory }: Loop): string[] {
	const openings = memory.turns.map(({ reply }) => opening(reply, OPENING_LENGTH));
	// Each quotation makes the opening likelier, so those that differ only in a number are given once.
	const distinct = new Map(openings.slice(-OPENINGS_BANNED).map((text) => [words(text).join(" "), text]));
	return [...distinct.values()].filter(Boolean);
}

function opening(reply: string, length: number): string {
	return [...reply.trim().replace(/\s+/g, " ")].slice(0, length).join("");
}
