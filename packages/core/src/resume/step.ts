import { type Backoff, backoffDelay } from "../backoff.ts";
import { classifyError, type ErrorKind } from "../errors/classify-error.ts";

export interface FailedTurn {
	errorMessage: string;
	provider: string;
	model: string;
}

export interface ResumeState {
	enabled: boolean;
	waitsForLimits: boolean;
	/** Resumes since the last good assistant message. */
	attempts: number;
	maxAttempts: number;
	phase:
		| { type: "idle" }
		| { type: "waiting"; until: number; kind: ErrorKind; failed: FailedTurn }
		| { type: "resuming" };
}

export type ResumeHappening =
	| { type: "answered" }
	/** Pi has settled on an error that is nobody else's to handle. `retryAfterMs` comes from a header. */
	| { type: "failed"; failed: FailedTurn; retryAfterMs?: number }
	/** Pi has settled in any other way. */
	| { type: "settled" }
	| { type: "tick"; idle: boolean }
	| { type: "not_started" }
	/** The operator, or an extension with a better claim, has taken over. */
	| { type: "cancel" }
	| { type: "configure"; enabled?: boolean; waitsForLimits?: boolean };

export type ResumeEvent = ResumeHappening & { now: number };

export type ResumeNotice =
	| { type: "waiting"; kind: ErrorKind; waitMs: number }
	| { type: "not_resumed"; kind: ErrorKind; resetKnown: boolean }
	| { type: "gave_up"; attempts: number }
	| { type: "not_started" }
	| { type: "cancelled" };

export type ResumeEffect =
	{ type: "send"; attempt: number; failed: FailedTurn } | { type: "tell"; notice: ResumeNotice };

interface Step {
	state: ResumeState;
	effects: ResumeEffect[];
}

const BACKOFF: Backoff = { baseMs: 3_000, maxMs: 5 * 60_000 };

export const initialState: ResumeState = {
	enabled: true,
	waitsForLimits: false,
	attempts: 0,
	maxAttempts: 3,
	phase: { type: "idle" },
};

export function step(state: ResumeState, event: ResumeEvent): Step {
	const { phase } = state;
	switch (event.type) {
		case "answered":
			return { state: { ...state, attempts: 0 }, effects: [] };
		case "failed":
			return state.enabled ? planResume(state, event) : rest(state);
		case "settled":
			return rest(state);
		case "tick":
			if (phase.type !== "waiting" || event.now < phase.until || !event.idle) return { state, effects: [] };
			return {
				state: { ...state, phase: { type: "resuming" } },
				effects: [{ type: "send", attempt: state.attempts, failed: phase.failed }],
			};
		case "not_started":
			return rest(state, { type: "not_started" });
		case "cancel":
			return rest(state, phase.type === "waiting" ? { type: "cancelled" } : undefined);
		case "configure": {
			const { enabled = state.enabled, waitsForLimits = state.waitsForLimits } = event;
			const next = { ...state, enabled, waitsForLimits };
			const isUnwanted = phase.type === "waiting" && (!enabled || (phase.kind === "usage-limit" && !waitsForLimits));
			return isUnwanted ? rest(next) : { state: next, effects: [] };
		}
	}
}

function rest(state: ResumeState, notice?: ResumeNotice): Step {
	return {
		state: { ...state, attempts: 0, phase: { type: "idle" } },
		effects: notice ? [{ type: "tell", notice }] : [],
	};
}

function planResume(state: ResumeState, { failed, retryAfterMs = 0, now }: ResumeEvent & { type: "failed" }): Step {
	const { kind, resume, retryAfterMs: statedMs = 0, resetAt = now } = classifyError(failed.errorMessage);
	const askedMs = Math.max(retryAfterMs, statedMs, resetAt - now);
	const resetKnown = kind === "usage-limit" && askedMs > 0;
	const sleeps = resetKnown && state.waitsForLimits;
	if (!resume && !sleeps) return rest(state, { type: "not_resumed", kind, resetKnown });
	if (state.attempts >= state.maxAttempts) return rest(state, { type: "gave_up", attempts: state.attempts });

	const attempts = state.attempts + 1;
	const waitMs = Math.max(backoffDelay(attempts, BACKOFF), sleeps ? askedMs : Math.min(askedMs, BACKOFF.maxMs));
	return {
		state: { ...state, attempts, phase: { type: "waiting", until: now + waitMs, kind, failed } },
		effects: [{ type: "tell", notice: { type: "waiting", kind, waitMs } }],
	};
}
