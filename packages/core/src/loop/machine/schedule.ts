import { isDueForHandoff, isHandoff, isSmallWindow } from "../context.ts";
import { reachedLimit } from "../limits.ts";
import { hasList, isRunning, type Loop, type ModelRole, type Wait, type WaitReason } from "../state.ts";
import { halt } from "./halt.ts";
import { skipRescue } from "./intervention.ts";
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
	if (rescueModel && loop.memory.rescueDue) return { role: "rescue", model: rescueModel };
	if (fallbackModel && now < (loop.run.fallbackUntil ?? 0)) return { role: "fallback", model: fallbackModel };
	return { role: "loop", model: model ?? loop.homeModel };
}

export function sendTurn(transition: Transition, role: ModelRole, model: string): void {
	const { run, memory, setup } = transition.loop;
	const previousModel = memory.lastModel;
	memory.lastModel = model;
	if (previousModel && previousModel !== model) {
		log(transition, "model_switch", { reason: role });
		tell(transition, { type: "model_switched", model, role });
	}
	if (role === "rescue") log(transition, "rescue_start");
	else skipRescue(transition);
	const isNewTask = run.tasks?.current?.since === run.iteration;
	if (memory.context === "handoff" && !setup.settings.fresh && !isNewTask) {
		log(transition, "compact", { reason: "handoff" });
		tell(transition, { type: "handoff" });
	}
	const handoff = isHandoff(transition.loop);
	if (handoff) Object.assign(memory, { contextTokens: 0, historyFailures: 0, probesAnswered: 0 });
	memory.isFresh = handoff;
	memory.idleRequests = 0;
	memory.context = undefined;
	memory.rescueDue = false;
	enter(transition, { type: "turn", role, model });
	const rules = memory.needsRules || handoff || role === "rescue";
	memory.needsRules = false;
	emit(transition, { type: "send", brief: { directives: memory.directives, rules, handoff } });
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
