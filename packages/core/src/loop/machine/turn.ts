import type { Turn } from "../../stuck.ts";
import { isNearlyFull } from "../context.ts";
import type { Outcome } from "../events.ts";
import { reachedLimit } from "../limits.ts";
import { findMarker } from "../markers.ts";
import type { Cut, Phase } from "../state.ts";
import { type Failure, recover } from "./failure.ts";
import { halt, leavePreparation } from "./halt.ts";
import { emit, enter, log, type Transition, tell } from "./transition.ts";

/** Pauses in the middle of whatever is going on if a budget is used up. */
export function enforceBudgets(transition: Transition): boolean {
	const { loop } = transition;
	// A running check spends nothing, and may yet show that the goal is met.
	const limit = loop.phase.type === "measuring" ? undefined : reachedLimit(loop);
	if (limit) halt(transition, limit);
	return limit !== undefined;
}

export function cutTurn(transition: Transition, cut: Cut): void {
	const { loop } = transition;
	if (loop.phase.type !== "turn" || loop.phase.cut) return;
	loop.phase = { ...loop.phase, cut };
	emit(transition, { type: "abort_turn" });
}

export function endTurn(transition: Transition, phase: Phase & { type: "turn" }, outcome: Outcome, turn: Turn): void {
	const failure = failureOf(transition, phase.cut, outcome, turn);
	if (failure) {
		recover(transition, failure, phase.role);
		return;
	}
	if (phase.role === "rescue") log(transition, "rescue_end");
	transition.loop.memory.directives = [];
	const ticket = enter(transition, { type: "measuring", finished: { turn, role: phase.role, cut: phase.cut } });
	emit(transition, { type: "measure", ticket, baseline: false });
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
	enter(transition, { type: "stored" });
	leavePreparation(transition);
	tell(transition, { type: "prepared", ready: !error && findMarker(reply)?.marker === "GOAL_READY", error });
}
