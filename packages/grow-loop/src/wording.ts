import type { GrowState } from "@pi-tireless/core/grow";

export const CONTINUATION = "while true | grow loop";

export const TOOL_SNIPPET = "Schedule one more turn, when the grow-loop skill says to go on";
export const TOOL_DESCRIPTION =
	"Schedules one more turn after this one, which the user can see and interrupt. Call it once, as the last step of a turn, and only when the grow-loop skill says to go on. To stop, do not call it.";

export const ARMED = "The next turn is scheduled. End this turn now, without further work.";
export const LOOP_OWNS_TURN = "A /loop is active and sends the next turn itself, so no second turn was scheduled.";
export const IN_CIRCLES =
	"No turn was scheduled, because the last turns only repeated the same calls with the same results. Tell the user where the work stands, and end this turn.";

export function statusOf(
	{ phase, count }: GrowState,
	now: number,
): { text: string; colour: "warning" | "accent" | "dim" } | undefined {
	if (phase.type === "idle") return undefined;
	if (phase.type === "counting")
		return { text: `loop ${(Math.max(0, phase.until - now) / 1000).toFixed(1)}s`, colour: "accent" };
	return { text: `loop ∞${count}`, colour: phase.type === "armed" ? "warning" : "dim" };
}

export const CANCELLED_BY_PROMPT = "Grow Loop: your prompt has cancelled its next turn.";
export const STOPPED_IN_CIRCLES = "Grow Loop has stopped: its last turns did nothing new. Send a prompt to go on.";
