import { type HaltReason, statusOf } from "../state.ts";
import type { LogEvent, LogLine } from "../stored/log.ts";
import { emit, enter, log, save, type Transition, tell } from "./transition.ts";

const LOG_EVENTS: Partial<Record<HaltReason, LogEvent>> = {
	check: "completed",
	marker: "completed",
	max: "max_reached",
	maxCost: "budget_reached",
	maxTokens: "budget_reached",
	maxTimeSeconds: "budget_reached",
	interrupt: "operator_abort",
	stop: "stopped",
	finish: "stopped",
};

/** The one way out of an active loop: nothing is left running, scheduled or borrowed. */
export function halt(transition: Transition, reason: HaltReason, fields: Partial<LogLine> = {}): void {
	const { loop } = transition;
	const { phase } = loop;
	if (phase.type === "turn" && phase.role === "rescue") log(transition, "rescue_end", { reason });
	letGo(transition);
	enter(transition, { type: "halted", reason });
	loop.run.finishing = undefined;
	// A resume pins the files anew, and must not pin what the model left there.
	emit(transition, { type: "restore_pins" });

	const status = statusOf(loop);
	const by = reason === "check" || reason === "marker" ? reason : undefined;
	log(transition, LOG_EVENTS[reason] ?? "paused", { ...fields, ...(by ? { by } : { reason }) });
	const detail = reason === "needs_person" || reason === "fault" || reason === "no_room" ? fields.notice : undefined;
	tell(transition, { type: "halted", reason, detail });
	if (loop.setup.settings.notify && status !== "stopped" && reason !== "interrupt") {
		emit(transition, { type: "notify", occasion: by ? "completed" : "paused", reason, detail });
	}
}

/** Ends a preparation, finished or not. */
export function leavePreparation(transition: Transition): void {
	letGo(transition);
	enter(transition, { type: "stored" });
}

function letGo(transition: Transition): void {
	const { phase, homeModel } = transition.loop;
	if (phase.type === "turn" || (phase.type === "preparing" && phase.sent)) emit(transition, { type: "abort_turn" });
	emit(transition, { type: "cancel_jobs" });
	emit(transition, { type: "use_model", model: homeModel });
	save(transition);
}
