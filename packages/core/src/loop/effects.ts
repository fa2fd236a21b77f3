import type { ErrorKind } from "../errors/classify-error.ts";
import type { Attempt, Point } from "./attempts.ts";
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
	/** The failing test and its code, unless the history has them already. */
	focus?: string;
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
	| { type: "task_ended"; title: string; outcome: TaskOutcome; answer?: string }
	| { type: "waiting"; ms: number; path?: string }
	| { type: "model_switched"; model: string; role: ModelRole }
	| { type: "model_missing"; model: string; currentModel: string }
	| { type: "tampered"; files: readonly string[]; keptIn: string; reasons?: readonly string[] }
	| { type: "rolled_back"; removed?: readonly string[] }
	| ({ type: "attempt" } & Pick<Attempt, "number" | "kind" | "from">)
	| { type: "halted"; reason: HaltReason; detail?: string };

/** Takes time. Jobs run one after another, in the order given. */
export type Job =
	/** Catches up with what has happened to the files, and takes up the rules for them. */
	| { type: "open_files"; ticket: number }
	/** Puts back what may not stay. From then on, every change to the files is the user's. */
	| { type: "close_files" }
	/** `claim`: the model says that it is done. */
	| { type: "measure"; ticket: number; baseline: boolean; claim?: boolean }
	/** Does nothing if the branch has these files already. */
	| { type: "commit"; commit: Commit }
	/** Sums the branch up, and says what is not on it. */
	| { type: "close_branch" }
	/** Does nothing if the box is ticked already. */
	| { type: "tick_task"; key: string }
	/** With `parkAs`, first saves the files under that label, and takes the task's changes out of them. */
	| { type: "next_task"; ticket: number; parkAs?: string }
	| { type: "compact"; ticket: number }
	| { type: "judge"; ticket: number }
	| { type: "probe"; ticket: number }
	/** Returns to a checkpoint or, without a label, to the reference. */
	| { type: "roll_back"; ticket: number; label?: string }
	/** Asks for code without tools, and applies it to the files of `start`. */
	| { type: "ask_directly"; ticket: number; start?: Point }
	/** `handoff`: the next turn will not see the history. */
	| { type: "get_ready"; ticket: number; model: string; handoff: boolean }
	| { type: "use_model"; model: string }
	| { type: "notify"; occasion: "completed" | "paused" | "needs_person" | "question"; reason: string; detail?: string };

export type Effect =
	| Job
	| { type: "save" }
	/** Gives the files as they were last seen a name. */
	| { type: "checkpoint"; label: string }
	| { type: "log"; line: LogLine }
	| { type: "tell"; notice: Notice }
	| { type: "refuse"; refusal: Refusal }
	| { type: "send"; brief: Brief }
	| { type: "send_preparation" }
	| { type: "abort_turn" }
	/** Ends the running job that has a ticket, and drops those that wait. */
	| { type: "cancel_jobs" };
