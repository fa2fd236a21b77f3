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

export type GrowEvent = { now: number } & (
	| { type: "called" }
	| { type: "busy" }
	/**
	 * Pi has settled. The armed turn may `go`, `wait` for a pending message, wait for a `resume`,
	 * or `drop` because the run was aborted, belonged to a loop, or ended in an error left to the user.
	 */
	| { type: "settled"; next: "go" | "wait" | "resume" | "drop" }
	| { type: "resume_withdrawn" }
	| { type: "tick"; idle: boolean }
	| { type: "cancel" }
);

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
	switch (event.type) {
		case "called":
			return { state: { count: isPending ? count : count + 1, phase: ARMED }, effects: [] };
		case "busy":
			return to(isPending ? ARMED : phase);
		case "settled":
			if (!isPending || event.next === "drop") return to(event.next === "resume" ? phase : IDLE);
			if (event.next === "go") return to({ type: "counting", until: event.now + COUNTDOWN_MS });
			return to({ type: "armed", behindResume: event.next === "resume" });
		case "resume_withdrawn":
			return to(phase.type === "sent" || (phase.type === "armed" && phase.behindResume) ? IDLE : phase);
		case "tick":
			if (phase.type !== "counting" || event.now < phase.until) return to(phase);
			return event.idle ? to({ type: "sent" }, { type: "send" }) : to(ARMED);
		case "cancel":
			return to(IDLE);
	}
}
