import { HALTS, type HaltReason } from "../halts.ts";
import type { LogLine } from "../stored/log.ts";
import { haltLabel } from "../tasks.ts";
import { repeatCommit } from "./branch.ts";
import { emit, enter, log, save, type Transition, tell } from "./transition.ts";

/** The one way out of an active loop: nothing is left running, scheduled or borrowed. */
export function halt(transition: Transition, reason: HaltReason, fields: Partial<LogLine> = {}): void {
	const { loop } = transition;
	const { phase } = loop;
	if (phase.type === "turn" && phase.role === "rescue") log(transition, "rescue_end", { reason });
	cancelWork(transition);
	enter(transition, { type: "halted", reason });
	loop.run.finishing = undefined;
	if (loop.task.wasAsked && !loop.task.ending) repeatCommit(transition);
	// A resume copies the protected files anew, and must not copy what the model left there.
	emit(transition, { type: "restore_pins" });
	if (loop.setup.settings.branch) emit(transition, { type: "close_branch" });
	// With a branch, that has saved them. A resume tells the user's edits from the task's by it.
	else if (loop.run.tasks?.current) emit(transition, { type: "checkpoint", label: haltLabel(loop.run.iteration) });

	const { status, logEvent, exitCode, notify } = HALTS[reason];
	log(transition, logEvent, { ...fields, ...(status === "completed" ? { by: reason } : { reason }) });
	const detail = exitCode === 1 ? fields.notice : undefined;
	tell(transition, { type: "halted", reason, detail });
	if (notify && loop.setup.settings.notify) emit(transition, { type: "notify", occasion: notify, reason, detail });
}

/** Ends a preparation, finished or not. */
export function leavePreparation(transition: Transition): void {
	const { phase } = transition.loop;
	const reason = phase.type === "preparing" ? phase.halted : undefined;
	cancelWork(transition);
	enter(transition, reason ? { type: "halted", reason } : { type: "stored" });
}

function cancelWork(transition: Transition): void {
	const { phase, homeModel } = transition.loop;
	if (phase.type === "turn" || (phase.type === "preparing" && phase.sent)) emit(transition, { type: "abort_turn" });
	emit(transition, { type: "cancel_jobs" });
	emit(transition, { type: "use_model", model: homeModel });
	save(transition);
}
