import type { BranchEvent } from "../events.ts";
import { HALTS, type HaltReason } from "../halts.ts";
import type { LogLine } from "../stored/log.ts";
import { isCommitPending, repeatCommit } from "./branch.ts";
import { emit, enter, log, save, type Transition, tell } from "./transition.ts";

/** The one way out of an active loop: nothing is left running, scheduled or borrowed. */
export function halt(transition: Transition, reason: HaltReason, facts: Partial<LogLine> = {}): void {
	const { loop } = transition;
	const { phase, run } = loop;
	const { status, logEvent, exitCode, notify } = HALTS[reason];
	const fields = { ...run.halting?.fields, ...facts };
	if (phase.type === "turn" && phase.role === "rescue") log(transition, "rescue_end", { reason });
	cancelWork(transition);
	repeatCommit(transition);
	// Nobody is told that the run has gone well before its work is on the branch.
	if (isCommitPending(loop) && notify && exitCode !== 1) {
		enter(transition, { type: "committing" });
		run.halting = { reason, fields };
		return;
	}
	const earlier = run.halting?.reason;
	const isOwed = status !== "completed" && earlier !== undefined && HALTS[earlier].status === "completed";
	run.halting = isOwed ? { reason: earlier, fields: {} } : undefined;
	run.finishing = undefined;
	enter(transition, { type: "halted", reason });
	emit(transition, { type: "close_files" });
	if (loop.setup.settings.branch) emit(transition, { type: "close_branch" });
	log(transition, logEvent, { ...fields, ...(status === "completed" ? { by: reason } : { reason }) });
	const detail = exitCode === 1 ? fields.notice : undefined;
	tell(transition, { type: "halted", reason, detail });
	if (notify && loop.setup.settings.notify) emit(transition, { type: "notify", occasion: notify, reason, detail });
}

export function endCommit(transition: Transition, { commit, error }: BranchEvent): void {
	const { run, phase } = transition.loop;
	const isLatest = commit.iteration === run.commit?.iteration && commit.snapshot === run.commit.snapshot;
	if (!isLatest || !run.commit || run.commit.isMade) return;
	if (error === undefined) run.commit = { ...run.commit, isMade: true };
	if (phase.type === "halted") save(transition);
	if (phase.type !== "committing" || !run.halting) return;
	if (error === undefined) halt(transition, run.halting.reason);
	else halt(transition, "uncommitted", { notice: error });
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
