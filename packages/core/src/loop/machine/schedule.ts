import { isDueForHandoff, isHandoff, isSmallWindow } from "../context.ts";
import { reachedLimit } from "../limits.ts";
import { canImprove } from "../next-attempt.ts";
import { hasList, isRunning, type Loop, type ModelRole, type Wait, type WaitReason } from "../state.ts";
import { beginAttempt, endAttempt, newSearch } from "./attempts.ts";
import { halt } from "./halt.ts";
import { switchTask } from "./task-switch.ts";
import { changeSettings, emit, enter, log, save, type Transition, tell } from "./transition.ts";

const TICK_MS = 1000;

/** When the loop wants its next `tick`. Waits are told by the clock, so they outlast a suspended machine. */
export function nextTickIn(loop: Loop | undefined, now: number): number | undefined {
	if (!loop || !isRunning(loop)) return undefined;
	return loop.phase.type === "waiting" ? Math.max(0, Math.min(TICK_MS, loop.phase.until - now)) : TICK_MS;
}

export function wait(transition: Transition, ms: number, reason: WaitReason): void {
	waitUntil(transition, { until: transition.now + ms, reason });
}

export function waitUntil(transition: Transition, next: Wait): void {
	if (next.until > transition.now) enter(transition, { ...next, type: "waiting" });
	else proceed(transition);
}

/** Heads for the next turn. */
export function proceed(transition: Transition): void {
	const { loop } = transition;
	const { memory } = loop;
	if (hasList(loop) && !memory.task) {
		switchTask(transition);
		return;
	}
	const limit = reachedLimit(loop);
	if (limit) {
		halt(transition, limit);
		return;
	}
	if (loop.attempt.kind === "rescue" && !loop.setup.settings.rescueModel) endAttempt(transition);
	loop.task.search ??= newSearch(loop, loop.task.best?.label, 0);
	if (loop.attempt.isOver) beginAttempt(transition, loop.task.search);
	const { kind, start } = loop.attempt;
	if (start && kind !== "direct") {
		emit(transition, { type: "roll_back", ticket: enter(transition, { type: "rolling_back" }), label: start.label });
		return;
	}
	if (memory.context === "compact" && !isSmallWindow(memory.contextWindow)) {
		emit(transition, { type: "compact", ticket: enter(transition, { type: "compacting" }) });
		return;
	}
	if (memory.context === "compact" || isDueForHandoff(memory)) memory.context = "handoff";
	const choice = chooseModel(transition);
	const ticket = enter(transition, { type: "readying", ...choice });
	emit(transition, { type: "get_ready", ticket, model: choice.model, handoff: isHandoff(loop) });
}

function chooseModel({ loop, now }: Transition): { role: ModelRole; model: string } {
	const { model, rescueModel, fallbackModel } = loop.setup.settings;
	if (rescueModel && loop.attempt.kind === "rescue") return { role: "rescue", model: rescueModel };
	if (fallbackModel && now < (loop.run.fallbackUntil ?? 0)) return { role: "fallback", model: fallbackModel };
	return { role: "loop", model: model ?? loop.homeModel };
}

export function sendTurn(transition: Transition, role: ModelRole, model: string): void {
	const { run, attempt, memory, setup } = transition.loop;
	const previousModel = memory.lastModel;
	memory.lastModel = model;
	if (previousModel && previousModel !== model) {
		log(transition, "model_switch", { reason: role });
		tell(transition, { type: "model_switched", model, role });
	}
	if (attempt.kind === "direct") {
		emit(transition, {
			type: "ask_directly",
			ticket: enter(transition, { type: "asking", role }),
			start: attempt.start,
		});
		return;
	}
	if (role === "rescue") log(transition, "rescue_start");
	const isNewTask = run.tasks?.current?.since === run.iteration;
	if (memory.context === "handoff" && !setup.settings.fresh && !isNewTask) {
		log(transition, "compact", { reason: "handoff" });
		// A new attempt has been announced already.
		if (attempt.misses > 0 || attempt.number === 1) tell(transition, { type: "handoff" });
	}
	const handoff = isHandoff(transition.loop);
	if (handoff) Object.assign(memory, { contextTokens: 0, historyFailures: 0, probesAnswered: 0 });
	memory.isFresh = handoff;
	memory.idleRequests = 0;
	memory.context = undefined;
	enter(transition, { type: "turn", role, model });
	const rules = memory.needsRules || handoff || role === "rescue";
	memory.needsRules = false;
	const isNews = canImprove(transition.loop) && (rules || memory.focus !== memory.shownFocus);
	const focus = isNews ? memory.focus : undefined;
	memory.shownFocus = focus ?? memory.shownFocus;
	const directives = role === "rescue" ? [...memory.directives, { type: "rescue" } as const] : memory.directives;
	emit(transition, { type: "send", brief: { directives, rules, handoff, focus } });
}

/** Goes on without a stand-in that Pi no longer has. Pi's current model never replaces the loop's: it may be a paid one. */
export function dropModel(transition: Transition, model: string, currentModel: string): void {
	const { loop } = transition;
	if (model === (loop.setup.settings.model ?? loop.homeModel)) {
		if (loop.homeModel === model) loop.homeModel = currentModel;
		changeSettings(transition, { model });
		halt(transition, "no_model", { notice: model });
		return;
	}
	for (const key of ["rescueModel", "fallbackModel"] as const) {
		if (loop.setup.settings[key] === model) changeSettings(transition, { [key]: undefined });
	}
	tell(transition, { type: "model_missing", model, currentModel });
	save(transition);
	proceed(transition);
}
