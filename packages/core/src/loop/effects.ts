import type { ErrorKind } from "../errors/classify-error.ts";
import type { Cut, Directive } from "./directives.ts";
import type { FoundWindow, RequestSize } from "./events.ts";
import type { HaltReason } from "./halts.ts";
import type { CheckResult } from "./result.ts";
import type { Commit, Limit, ModelRole } from "./state.ts";
import type { LogLine } from "./stored/log.ts";
import type { TaskOutcome } from "./tasks.ts";

export interface Brief {
	directives: readonly Directive[];
	/** Give the full rules: the model has not seen them, or has lost them. */
	rules: boolean;
	/** Start from a fixed-size summary in place of the history. */
	handoff: boolean;
}

export type Refusal =
	| { type: "no_goal" | "running" | "not_running" | "not_started" | "completed" | "elsewhere" }
	| { type: "limit_reached"; limit: Limit }
	| { type: "no_such_question"; number: number }
	| { type: "needs_flag"; flag: string; needs: string }
	| { type: "too_many_notes"; most: number };

/** Something to tell the user. */
export type Notice =
	| { type: "stored" | "preparing" | "started" | "resumed" | "finishing" | "ended" | "notes_changed" }
	| { type: "restarting" | "imported" | "handoff" | "command_timed_out" }
	| { type: "prepared"; ready: boolean; error?: string; cut?: Cut }
	| { type: "baseline"; check: CheckResult }
	| { type: "check_could_not_run"; cause?: string }
	| { type: "iteration"; productive: boolean; summary?: string; directives: readonly Directive[] }
	| { type: "error"; kind: ErrorKind; message: string; waitMs: number }
	| { type: "keeps_failing"; message: string; forMs: number }
	| ({ type: "window_learned" } & FoundWindow)
	| { type: "model_too_small"; model: string; request: RequestSize }
	| { type: "server_fault"; cut: Cut; model: string }
	| { type: "question" | "answered"; number: number }
	| { type: "task_started"; title: string }
	| { type: "task_ended"; title: string; outcome: TaskOutcome }
	| { type: "waiting"; ms: number; path?: string }
	| { type: "model_switched"; model: string; role: ModelRole }
	| { type: "model_missing"; model: string; currentModel: string }
	| { type: "tampered"; files: readonly string[]; keptIn: string; reasons?: readonly string[] }
	| { type: "rolled_back"; iteration: number; removed?: readonly string[] }
	| { type: "halted"; reason: HaltReason; detail?: string };

/** Takes time. Jobs run one after another, in the order given. */
export type Job =
	/** Protects files. `keep`: go on with the copies from before the restart, since the model may have been at the files. */
	| { type: "pin"; ticket: number; keep: boolean }
	/** Puts protected files back, and ends their protection. */
	| { type: "restore_pins" }
	| { type: "checkpoint"; label: string }
	/** `claim`: the model says that it is done. `start`: the run has just begun. `editsSince`: the checkpoint of the files as a pause found them. */
	| { type: "measure"; ticket: number; baseline: boolean; claim?: boolean; start?: boolean; editsSince?: string }
	/** Does nothing if the branch has these files already. */
	| { type: "commit"; commit: Commit }
	/** Saves what is not on the branch, and sums the branch up. */
	| { type: "close_branch" }
	/** Does nothing if the box is ticked already. */
	| { type: "tick_task"; key: string }
	/** With `park`, first saves the files under `keptAs`, and puts back the checkpoint `start`. */
	| { type: "next_task"; ticket: number; park?: { start: string; keptAs: string } }
	| { type: "compact"; ticket: number }
	| { type: "judge"; ticket: number }
	| { type: "probe"; ticket: number }
	| { type: "roll_back"; ticket: number; iteration: number; label?: string }
	/** `handoff`: the next turn will not see the history. */
	| { type: "get_ready"; ticket: number; model: string; handoff: boolean }
	| { type: "use_model"; model: string }
	| { type: "notify"; occasion: "completed" | "paused" | "needs_person" | "question"; reason: string; detail?: string };

export type Effect =
	| Job
	| { type: "save" }
	| { type: "log"; line: LogLine }
	| { type: "tell"; notice: Notice }
	| { type: "refuse"; refusal: Refusal }
	| { type: "send"; brief: Brief }
	| { type: "send_preparation" }
	| { type: "abort_turn" }
	/** Ends the running job that has a ticket, and drops those that wait. */
	| { type: "cancel_jobs" };
