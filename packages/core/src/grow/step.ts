import type { Next } from "./next.ts";

export interface GrowState {
	/** How many continuations have been armed. It only grows. */
	count: number;
	phase:
		| { type: "idle" }
		/** `behindResume`: the run failed, and error-resume goes first. */
		| { type: "armed"; behindResume: boolean }
		| { type: "counting"; until: number }
		| { type: "sent" };
}

export type GrowInput =
	| { type: "called" }
	| { type: "busy" }
	| { type: "settled"; next: Next }
	/** What kept Pi busy without a run, such as a compaction, is over. */
	| { type: "rested"; idle: boolean }
	| { type: "resume_withdrawn" }
	| { type: "tick"; idle: boolean }
	| { type: "cancel" };

export type GrowEvent = GrowInput & { now: number };

export type GrowEffect = { type: "send" };

interface Step {
	state: GrowState;
	effects: GrowEffect[];
}

/** The operator's chance to step in. */
const COUNTDOWN_MS = 3000;
const IDLE = { type: "idle" } as const;
const ARMED = { type: "armed", behindResume: false } as const;

export const initialState: GrowState = { count: 0, phase: IDLE };

export function step(state: GrowState, event: GrowEvent): Step {
	const { phase, count } = state;
	const isPending = phase.type === "armed" || phase.type === "counting";
	const to = (next: GrowState["phase"], ...effects: GrowEffect[]): Step => ({ state: { count, phase: next }, effects });
	const countdown = { type: "counting", until: event.now + COUNTDOWN_MS } as const;
	switch (event.type) {
		case "called":
			return { state: { count: isPending ? count : count + 1, phase: ARMED }, effects: [] };
		case "busy":
			return to(phase.type === "counting" ? ARMED : phase);
		case "settled":
			if (!isPending || event.next === "drop") return to(IDLE);
			if (event.next === "go") return to(countdown);
			return to({ type: "armed", behindResume: event.next === "resume" });
		case "rested":
			return to(phase.type === "armed" && !phase.behindResume && event.idle ? countdown : phase);
		case "resume_withdrawn":
			return to(phase.type === "armed" && phase.behindResume ? IDLE : phase);
		case "tick":
			if (phase.type !== "counting" || event.now < phase.until) return to(phase);
			return event.idle ? to({ type: "sent" }, { type: "send" }) : to(ARMED);
		case "cancel":
			return to(IDLE);
	}
}
