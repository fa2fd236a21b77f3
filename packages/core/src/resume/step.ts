import { type Backoff, backoffDelay } from "../backoff.ts";
import { type ClassifiedError, classifyError, type ErrorKind } from "../errors/classify-error.ts";
import { statedWaitMs } from "../errors/stated-wait.ts";
import type { Unfinished } from "./unfinished.ts";

export interface FailedTurn {
	errorMessage: string;
	provider: string;
	model: string;
	/** Set when there was no error, but the reply stopped short. */
	unfinished?: Unfinished;
}

export interface ResumeState {
	enabled: boolean;
	waitsForLimits: boolean;
	/** Resumes since the work last moved on. */
	attempts: number;
	maxAttempts: number;
	/** The tool calls of the latest replies, and whether the last reply's were new and no failure has followed. */
	calls?: { recent: readonly string[]; lastWereNew: boolean };
	phase:
		| { type: "idle" }
		| { type: "waiting"; until: number; kind: ErrorKind; failed: FailedTurn }
		| { type: "resuming" };
}

export type ResumeInput =
	/** A good reply. `calls` stands for its tool calls, if it has any: the same calls give the same text. */
	| { type: "answered"; calls?: string }
	/** Pi has settled on an error that is nobody else's to handle. `retryAfterMs` comes from a header. */
	| { type: "failed"; failed: FailedTurn; retryAfterMs?: number }
	/** Pi has settled in any other way. */
	| { type: "settled" }
	| { type: "tick"; idle: boolean }
	| { type: "not_started" }
	/** The operator, or an extension with a better claim, has taken over. */
	| { type: "cancel" }
	| { type: "configure"; enabled?: boolean; waitsForLimits?: boolean };

export type ResumeEvent = ResumeInput & { now: number };

export type ResumeNotice =
	| { type: "waiting"; kind: ErrorKind; waitMs: number; unfinished?: Unfinished }
	| { type: "not_resumed"; kind: ErrorKind; resetKnown: boolean }
	| { type: "gave_up"; attempts: number; unfinished?: Unfinished }
	| { type: "not_started" }
	| { type: "cancelled" };

export type ResumeEffect =
	{ type: "send"; attempt: number; failed: FailedTurn } | { type: "tell"; notice: ResumeNotice };

interface Step {
	state: ResumeState;
	effects: ResumeEffect[];
}

const BACKOFF: Backoff = { baseMs: 3_000, maxMs: 5 * 60_000 };
const RECENT_REPLIES = 50;
const UNFINISHED: ClassifiedError = { kind: "transient", resume: true };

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
			return { state: noteReply(state, event.calls), effects: [] };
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

/**
 * A tool call may only lead back to the failure, so it resets the count once the model has answered its result.
 * A call that was made before never does: that is the same way to the same failure.
 */
function noteReply(state: ResumeState, calls: string | undefined): ResumeState {
	if (calls === undefined) return { ...state, attempts: 0 };
	const { recent = [], lastWereNew = false } = state.calls ?? {};
	return {
		...state,
		attempts: lastWereNew ? 0 : state.attempts,
		calls: { recent: [...recent, calls].slice(-RECENT_REPLIES), lastWereNew: !recent.includes(calls) },
	};
}

function rest({ calls: _forgotten, ...state }: ResumeState, notice?: ResumeNotice): Step {
	return {
		state: { ...state, attempts: 0, phase: { type: "idle" } },
		effects: notice ? [{ type: "tell", notice }] : [],
	};
}

function planResume(state: ResumeState, { failed, retryAfterMs, now }: ResumeEvent & { type: "failed" }): Step {
	const error = failed.unfinished ? UNFINISHED : classifyError(failed.errorMessage);
	const { kind, resume } = error;
	const askedMs = statedWaitMs(error, retryAfterMs, now);
	const resetKnown = kind === "usage-limit" && askedMs > 0;
	const sleeps = resetKnown && state.waitsForLimits;
	if (!resume && !sleeps) return rest(state, { type: "not_resumed", kind, resetKnown });
	const cause = failed.unfinished && { unfinished: failed.unfinished };
	if (state.attempts >= state.maxAttempts) return rest(state, { type: "gave_up", attempts: state.attempts, ...cause });

	const attempts = state.attempts + 1;
	const waitMs = Math.max(backoffDelay(attempts, BACKOFF), sleeps ? askedMs : Math.min(askedMs, BACKOFF.maxMs));
	const calls = state.calls && { calls: { ...state.calls, lastWereNew: false } };
	return {
		state: { ...state, ...calls, attempts, phase: { type: "waiting", until: now + waitMs, kind, failed } },
		effects: [{ type: "tell", notice: { type: "waiting", kind, waitMs, ...cause } }],
	};
}
