import { findPrintedCall } from "../../reply/printed-call.ts";
import { withoutThinking } from "../../reply/thinking.ts";
import type { Turn } from "../../stuck.ts";
import { isNearlyFull } from "../context.ts";
import type { Cut } from "../directives.ts";
import type { Outcome, PiEvent, ResultEvent } from "../events.ts";
import { charge, reachedLimit } from "../limits.ts";
import { findMarker } from "../markers.ts";
import { settingOf } from "../settings.ts";
import type { Loop, ModelRole, Phase } from "../state.ts";
import { type Failure, recover } from "./failure.ts";
import { halt, leavePreparation } from "./halt.ts";
import { endPenaltyTrial } from "./penalties.ts";
import { emit, enter, log, save, type Transition, tell } from "./transition.ts";

/** Pauses in the middle of whatever is going on if a budget is used up. */
export function enforceBudgets(transition: Transition): boolean {
	const { loop } = transition;
	// A running check spends nothing, and may yet show that the goal is met. So may the judges, and the task list.
	const limit = ["measuring", "judging", "choosing_task", "committing"].includes(loop.phase.type)
		? undefined
		: reachedLimit(loop);
	if (limit) halt(transition, limit);
	return limit !== undefined;
}

const PREPARATION_REQUESTS = 150;
/** Looking costs a `git status`. */
const REQUESTS_PER_FILE_CHECK = 10;

/** Whether the next `request` event has to rest on a new look at the files. */
export function isFileCheckDue({ memory, setup, phase }: Loop): boolean {
	const count = memory.idleRequests ?? 0;
	const most = settingOf(setup.settings, "idleRequests");
	return phase.type === "turn" && most > 0 && count > 0 && (count % REQUESTS_PER_FILE_CHECK === 0 || count >= most);
}

/** A turn that never ends would keep the check and `--max` from having their say. */
export function countRequest(transition: Transition, idle: boolean): void {
	const { memory, setup, phase } = transition.loop;
	const before = idle ? (memory.idleRequests ?? 0) : 0;
	const most = phase.type === "preparing" ? PREPARATION_REQUESTS : settingOf(setup.settings, "idleRequests");
	memory.idleRequests = before + 1;
	if (most > 0 && before >= most) cutTurn(transition, { reason: "idle_requests", detail: `${most} requests` });
}

export function cutTurn(transition: Transition, cut: Cut): void {
	const { loop } = transition;
	if (loop.phase.type === "preparing" && loop.phase.sent) {
		leavePreparation(transition);
		tell(transition, { type: "prepared", ready: false, error: cut.reason, cut });
	}
	if (loop.phase.type !== "turn" || loop.phase.cut) return;
	loop.phase = { ...loop.phase, cut };
	emit(transition, { type: "abort_turn" });
}

export function endTurn(
	transition: Transition,
	phase: Phase & { type: "turn" },
	{ outcome, turn: said, lookedAt, polled }: PiEvent & { type: "settled" },
): void {
	const { memory } = transition.loop;
	const turn = { ...said, reply: withoutThinking(said.reply) };
	const cut = phase.cut ?? printedCall(outcome, turn);
	const failure = failureOf(transition, cut, outcome, turn);
	if (failure) {
		recover(transition, { ...failure, request: outcome.request }, phase.role);
		return;
	}
	if (phase.role === "rescue") log(transition, "rescue_end");
	if (cut?.reason === "output_limit" && isNearlyFull(memory)) memory.context = "handoff";
	if (cut?.reason === "output_limit" || cut?.reason === "printed_call") {
		tell(transition, { type: "server_fault", cut, model: phase.model });
	}
	endPenaltyTrial(transition);
	memory.directives = [];
	const ticket = enter(transition, { type: "measuring", finished: { turn, role: phase.role, cut, lookedAt, polled } });
	const claim = !cut && findMarker(turn.reply)?.marker === "LOOP_DONE";
	emit(transition, { type: "measure", ticket, baseline: false, claim });
}

/** A direct attempt is measured like a turn in which the model said nothing. */
export function endDirect(
	transition: Transition,
	role: ModelRole,
	{ spend, error }: ResultEvent & { type: "asked_directly" },
): void {
	const { run } = transition.loop;
	const before = run.tokens;
	charge(run, spend);
	run.directTokens = (run.directTokens ?? 0) + run.tokens - before;
	if (error !== undefined) {
		recover(transition, { message: error }, role);
		return;
	}
	run.lastFailure = undefined;
	save(transition);
	const ticket = enter(transition, { type: "measuring", finished: { turn: { reply: "", toolCalls: 0 }, role } });
	emit(transition, { type: "measure", ticket, baseline: false });
}

export function printedCall(outcome: Outcome, { reply }: Turn): Cut | undefined {
	const tool = outcome.type === "answered" && outcome.tools && findPrintedCall(reply, outcome.tools);
	return tool ? { reason: "printed_call", detail: tool } : undefined;
}

function failureOf({ loop }: Transition, cut: Cut | undefined, outcome: Outcome, turn: Turn): Failure | undefined {
	if (cut?.reason === "stall") {
		return { kind: "transient", message: `No model event for ${loop.setup.settings.stallTimeoutSeconds} s` };
	}
	if (cut) return undefined;
	if (outcome.type === "failed") return outcome;
	if (turn.reply.trim() !== "") return undefined;
	if (turn.toolCalls > 0) {
		if (isNearlyFull(loop.memory)) loop.memory.context = "handoff";
		return undefined;
	}
	return isNearlyFull(loop.memory)
		? { kind: "context-overflow", message: "Empty reply on a nearly full context window" }
		: { kind: "transient", message: "Empty reply" };
}

export function endPreparation(transition: Transition, error: string | undefined, reply = ""): void {
	const { loop } = transition;
	// The turn is over, so there is nothing to abort.
	if (loop.phase.type === "preparing") loop.phase = { ...loop.phase, sent: false };
	leavePreparation(transition);
	tell(transition, { type: "prepared", ready: !error && findMarker(reply)?.marker === "GOAL_READY", error });
}
