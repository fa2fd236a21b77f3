import { attemptLabel, type Search } from "../attempts.ts";
import { isSmallWindow } from "../context.ts";
import {
	canImprove,
	isBelowBest,
	isDirectDue,
	mayMoveFiles,
	nextKind,
	TOOL_FAILURES_BELIEVED,
} from "../next-attempt.ts";
import type { Loop } from "../state.ts";
import { emit, save, type Transition, tell } from "./transition.ts";

/** Repair pays for about two rounds after the first try. */
export const MISSES_PER_ATTEMPT = 3;

/** A search from the files as they are. `label` is their checkpoint. */
export function newSearch(loop: Loop, label: string | undefined, attempt: number): Search {
	const { taskCheck: own, focus } = loop.memory;
	const hasSource = focus !== undefined && canImprove(loop);
	const base = { label, attempt, hasSource, own: own && { verdict: own.verdict, score: own.score } };
	return { base, tried: {}, directsInRow: 0 };
}

/** Ends the attempt without a gain. Its work is kept as a checkpoint. */
export function endAttempt(transition: Transition, wasStuck = true): void {
	const { loop } = transition;
	const { task, attempt, setup } = loop;
	if (attempt.isOver || !task.search) return;
	const { kind, number, hasWork } = attempt;
	const search = { ...task.search, tried: { ...task.search.tried, [kind]: (task.search.tried[kind] ?? 0) + 1 } };
	attempt.isOver = true;
	task.search = search;
	search.directsInRow = kind === "direct" ? search.directsInRow + 1 : 0;
	if (kind === "rescue") task.rescueTurns = MISSES_PER_ATTEMPT;
	if (!mayMoveFiles(loop)) return;
	const label = attemptLabel(number);
	if (hasWork) emit(transition, { type: "checkpoint", label });
	if (kind === "repair" || (kind === "fresh" && !search.held)) {
		// A long job may break the tests on its way, but not lower a score. With `--rollback` it may do neither.
		const isWorse = isBelowBest(loop) && (setup.settings.rollback || task.last?.verdict === "pass");
		search.held = hasWork && !isWorse ? { label, attempt: number, wasStuck } : undefined;
	}
}

export function callRescue(transition: Transition): void {
	const { task } = transition.loop;
	endAttempt(transition);
	task.search &&= { ...task.search, isRescueDue: true };
}

/** Makes no more direct attempts in this round. */
export function giveUpDirect(transition: Transition): void {
	const { task } = transition.loop;
	endAttempt(transition);
	task.search &&= { ...task.search, directsInRow: Number.MAX_SAFE_INTEGER };
}

/** Whether the server's refusal of tools can be worked around. If so, the model works without them from now on. */
export function giveUpTools(transition: Transition): boolean {
	const { run, task, attempt } = transition.loop;
	if (!task.search?.base.hasSource || attempt.kind === "direct") return false;
	run.toolFailures = TOOL_FAILURES_BELIEVED;
	endAttempt(transition);
	return true;
}

/**
 * A model with a small window is likely to be poor with tools, so its task opens with the cheaper kind of attempt.
 * That takes a failing test: a check may be about anything, such as a command that has to be run.
 */
export function openDirectly(transition: Transition, window: number): void {
	const { run, task, attempt } = transition.loop;
	const isUntouched = run.iteration === (run.tasks?.current?.since ?? 0) && attempt.kind === "repair";
	if (!isUntouched || !isSmallWindow(window) || task.last?.tests?.pass !== false) return;
	if (!isDirectDue(transition.loop)) return;
	Object.assign(attempt, { kind: "direct", start: { label: task.search?.base.label, attempt: 0 } });
	tell(transition, { type: "attempt", number: attempt.number, kind: "direct", from: 0 });
}

export function beginAttempt(transition: Transition, search: Search): void {
	const { loop } = transition;
	const { task, attempt: ended, memory } = loop;
	const kind = nextKind(loop, search);
	const point = kind === "repair" ? search.held : search.base;
	const moves = point && mayMoveFiles(loop) && (canImprove(loop) || search.held);
	const start = moves ? { label: point.label, attempt: point.attempt } : undefined;
	const fresh = { number: ended.number + 1, kind, start, from: start?.attempt ?? ended.number };
	loop.attempt = { ...ended, ...fresh, misses: 0, hasWork: false, isOver: false };
	task.search = { ...search, isRescueDue: undefined };
	if (kind === "fresh" && (search.tried.repair || search.tried.fresh))
		loop.attempt.penaltyTurns = Math.max(1, ended.penaltyTurns);
	// Without a result there is nothing to start afresh from, and the rescue model needs to see what went wrong.
	if (task.last) memory.context = "handoff";
	if (start) {
		memory.directives = memory.directives.filter(({ type }) => type === "tampered" || type === "blocked");
		Object.assign(task, { account: undefined, steps: undefined });
	}
	save(transition);
	if (kind !== ended.kind || kind !== "direct") tell(transition, { type: "attempt", ...fresh });
}
