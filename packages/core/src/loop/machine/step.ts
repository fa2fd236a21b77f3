import { oneLine } from "../../text/format.ts";
import type { Effect, Refusal } from "../effects.ts";
import type { LoopEvent, PiEvent, ResultEvent, TamperEvent, UserEvent } from "../events.ts";
import { charge } from "../limits.ts";
import { DEFAULT_SETTINGS } from "../settings.ts";
import { isRunning, type Loop, statusOf, storedLoop } from "../state.ts";
import { openDirectly } from "./attempts.ts";
import { renewCommit } from "./branch.ts";
import { endProbe } from "./failure.ts";
import { endCommit, halt } from "./halt.ts";
import { closeIteration } from "./iteration.ts";
import { judgeOrClose } from "./judges.ts";
import { applyCommand, refusalWhileBusy, reopen, stop } from "./lifecycle.ts";
import { recordBaseline } from "./progress.ts";
import { dropModel, proceed, sendTurn } from "./schedule.ts";
import { takeNextTask } from "./tasks.ts";
import { addDirective, begin, changeSettings, emit, log, save, type Transition, tell } from "./transition.ts";
import { countRequest, cutTurn, endDirect, endPreparation, endTurn, enforceBudgets, printedCall } from "./turn.ts";
import { watch } from "./watchdog.ts";
import { arriveAtStart } from "./weigh-attempt.ts";
import { giveUpOnWindow, learnWindow } from "./window.ts";

export interface Step {
	/** Undefined while there is no goal. */
	state: Loop | undefined;
	effects: Effect[];
}

/** Of a message that is kept in the saved state. */
const KEPT_LENGTH = 300;

type Time = Pick<LoopEvent, "now" | "sleptMs">;

/** Every decision of `/loop`. It changes neither argument. */
export function step(state: Loop | undefined, event: LoopEvent): Step {
	switch (event.type) {
		case "opened": {
			const loop = event.loop && { ...event.loop, clock: event.now, ticket: firstTicket(state, event.now) };
			return apply(loop, event, (next) => reopen(next, event));
		}
		case "goal":
		case "prepare":
		case "start":
		case "resume":
		case "revise":
		case "finish":
		case "stop":
		case "end":
		case "note":
		case "answer":
		case "clear_notes":
			return command(state, event);
		case "commit_ended":
			return apply(state, event, (next) => endCommit(next, event));
		case "tampered":
			return apply(state, event, (next) => reportTampering(next, event));
		default:
			if (!isRunning(state) || ("ticket" in event && event.ticket !== state?.ticket)) return { state, effects: [] };
			return apply(state, event, (next) => ("ticket" in event ? applyResult(next, event) : applyPiEvent(next, event)));
	}
}

function apply(state: Loop | undefined, { now, sleptMs = 0 }: Time, change: (transition: Transition) => void): Step {
	if (!state) return { state, effects: [] };
	const transition = begin(state, now);
	if (statusOf(state) === "active") transition.loop.run.elapsedMs += Math.max(0, now - state.clock - sleptMs);
	change(transition);
	return { state: transition.loop, effects: transition.effects };
}

/** A late result of the old loop must not pass for one of the new. After `end`, only the clock is left to go by. */
function firstTicket(old: Loop | undefined, now: number): number {
	return Math.max(old?.ticket ?? 0, now);
}

function command(state: Loop | undefined, event: UserEvent & Time): Step {
	const goal = "goal" in event ? event.goal : undefined;
	const target = goal
		? { ...storedLoop({ ...goal, settings: DEFAULT_SETTINGS, notes: [] }), ticket: firstTicket(state, event.now) }
		: state;
	let refusal: Refusal | undefined = refusalWhileBusy(state, event) ?? (target ? undefined : { type: "no_goal" });
	const next = apply(target, event, (transition) => {
		refusal ??= applyCommand(transition, event);
	});
	if (refusal) return { state, effects: [{ type: "refuse", refusal }] };
	return event.type === "end" ? { ...next, state: undefined } : next;
}

function reportTampering(transition: Transition, { files, keptIn, reasons }: TamperEvent): void {
	if (reasons) transition.loop.task.undone = oneLine(reasons.join(" "), KEPT_LENGTH);
	addDirective(transition, { type: "tampered", files, reasons });
	log(transition, "tampered", { notice: files.join(", ") });
	tell(transition, { type: "tampered", files, keptIn, reasons });
}

function applyPiEvent(transition: Transition, event: PiEvent): void {
	const { loop } = transition;
	const { phase, memory } = loop;
	const isPreparing = phase.type === "preparing";
	switch (event.type) {
		case "tick":
			watch(transition, event);
			break;
		case "interrupted":
			stop(transition, "interrupt");
			break;
		case "model_chosen":
			loop.homeModel = event.model;
			if (!isPreparing) changeSettings(transition, { model: undefined });
			save(transition);
			break;
		case "request":
			if (isPreparing || !enforceBudgets(transition)) countRequest(transition, event.idle ?? false);
			break;
		case "no_room":
			if (phase.type === "turn") giveUpOnWindow(transition, phase.role, event.request);
			break;
		case "window_found":
			tell(transition, { type: "window_learned", ...event.found });
			break;
		case "trimmed":
			memory.needsRules = true;
			break;
		case "response":
			if (isPreparing) break;
			charge(loop.run, event.spend);
			memory.contextTokens = event.contextTokens || memory.contextTokens;
			memory.contextWindow = event.contextWindow;
			if (event.error || event.answered) loop.run.lastFailure = event.error && oneLine(event.error, KEPT_LENGTH);
			if (event.error) learnWindow(transition, event.error);
			if (event.answered) Object.assign(memory, { historyFailures: 0, probesAnswered: 0, isFresh: false });
			// A turn that ends here is measured first: its work may be what meets the goal.
			if (event.continues) enforceBudgets(transition);
			break;
		case "spent":
			if (isPreparing) break;
			charge(loop.run, event.spend);
			enforceBudgets(transition);
			break;
		case "cut":
			cutTurn(transition, event.cut);
			break;
		case "command_timed_out":
			if (!isPreparing) log(transition, "tool_timeout");
			tell(transition, { type: "command_timed_out" });
			break;
		case "summarised":
			if (isPreparing) break;
			charge(loop.run, event.spend);
			Object.assign(memory, { needsRules: true, contextTokens: 0 });
			log(transition, "compact", { reason: event.by });
			save(transition);
			break;
		case "settled":
			if (event.outcome.type === "interrupted") stop(transition, "interrupt");
			else if (phase.type === "turn") endTurn(transition, phase, event);
			else if (isPreparing && phase.sent) {
				const cut = printedCall(event.outcome, event.turn);
				const error = "message" in event.outcome ? event.outcome.message : undefined;
				if (cut) cutTurn(transition, cut);
				else endPreparation(transition, error, event.turn.reply);
			}
			break;
		case "closing":
			save(transition);
			break;
	}
}

function applyResult(transition: Transition, event: ResultEvent): void {
	const { loop } = transition;
	const { phase } = loop;
	const measurement = "measurement" in event ? event.measurement : undefined;
	const { snapshot } = measurement ?? (event as { snapshot?: string });
	if (measurement) loop.memory.focus = measurement.focus;
	loop.run.ownsFolder ||= measurement?.ownsFolder;
	loop.run.snapshot = snapshot ?? loop.run.snapshot;
	switch (event.type) {
		case "ready":
			if (phase.type === "readying") openDirectly(transition, event.window ?? 0);
			if (phase.type === "readying" && !enforceBudgets(transition)) sendTurn(transition, phase.role, phase.model);
			if (phase.type === "preparing") {
				loop.phase = { ...phase, sent: true };
				loop.memory.idleRequests = 0;
				emit(transition, { type: "send_preparation" });
			}
			break;
		case "model_missing":
			if (phase.type === "preparing") endPreparation(transition, `${event.model} is not available`);
			else dropModel(transition, event.model, event.currentModel);
			break;
		case "measured":
			if (phase.type !== "measuring") break;
			renewCommit(transition, event.measurement);
			if (phase.finished) judgeOrClose(transition, phase.finished, event.measurement);
			else recordBaseline(transition, event.measurement, phase.start);
			break;
		case "tasks_read":
			takeNextTask(transition, event);
			break;
		case "judged":
			if (phase.type === "judging") closeIteration(transition, phase.finished, phase.measurement, event.rejection);
			break;
		case "compacted":
			loop.memory.context = event.ok ? undefined : "handoff";
			proceed(transition);
			break;
		case "probed":
			charge(loop.run, event.spend);
			if (phase.type === "probing") endProbe(transition, event.answered, phase.next);
			break;
		case "rolled_back":
			arriveAtStart(transition, event);
			proceed(transition);
			break;
		case "asked_directly":
			if (phase.type === "asking") endDirect(transition, phase.role, event);
			break;
		case "fault":
			halt(transition, "fault", { notice: event.message });
			break;
	}
}
