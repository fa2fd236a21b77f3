import type { Strategy } from "../ladder.ts";
import type { StuckReason } from "../stuck.ts";

/** What ended a turn before the model had finished it. */
export interface Cut {
	reason: "runaway" | "tool_loop" | "stall" | "tool_timeout" | "idle_requests" | "output_limit" | "printed_call";
	detail?: string;
}

/** Why a judge did not approve. The final check never gives reasons. */
export interface Rejection {
	by: "final_check" | "review";
	reasons?: string;
	/** Why it could not run. */
	cause?: string;
}

export type StuckCause = StuckReason | Cut["reason"] | "no_progress";

/** Something the next prompt has to say, beyond the goal. */
export type Directive =
	| { type: "recover" }
	| { type: "history_refused" }
	| { type: "tampered"; files: readonly string[]; reasons?: readonly string[] }
	| { type: "regression"; from: number; to: number }
	| { type: "claim_rejected" }
	/** The model says it is done, but has changed no file. */
	| { type: "nothing_changed" }
	/** The model says it is done, but no test shows the change. */
	| { type: "show_it" }
	| { type: "not_committed"; missing: string }
	/** The model says it is done and a test shows its change, but tests that failed at the start still fail. */
	| { type: "old_failures" }
	| { type: "rejected"; rejection: Rejection }
	/** `broke`: the result got worse in a way that no two scores show. */
	| { type: "check_news"; broke?: boolean }
	| { type: "blocked" }
	/** The task's own condition is met, but the run's check does worse than before the task. */
	| { type: "task_broke_check" }
	/** `isUnreadable`: the model tried to declare a wait. Otherwise it polled. */
	| { type: "how_to_wait"; isUnreadable: boolean }
	| { type: "waited"; path?: string; hasChanged: boolean }
	| { type: "audit"; iterations: number }
	| { type: "stuck"; cause: StuckCause; strategy: Strategy }
	| { type: "reset"; banned: readonly string[] }
	| { type: "rescue" };

export function isRegression(directive: Directive): boolean {
	return directive.type === "regression" || (directive.type === "check_news" && directive.broke === true);
}
