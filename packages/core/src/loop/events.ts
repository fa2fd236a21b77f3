import type { Turn } from "../stuck.ts";
import type { Cut, Rejection } from "./directives.ts";
import type { CheckResult, Measurement } from "./result.ts";
import type { Settings } from "./settings.ts";
import type { Commit, Loop } from "./state.ts";
import type { Request, Task } from "./tasks.ts";

export interface Goal {
	goal: string;
	criteria?: string;
}

export interface Spend {
	tokens: number;
	cost: number;
}

/** An estimate of a request, and the window that it has to fit in. */
export interface RequestSize {
	tokens: number;
	window: number;
}

/** A window that has turned out smaller than the one that Pi was given. */
export interface FoundWindow {
	model: string;
	window: number;
	declared: number;
	/** The server that reported it, an overflow `error` that stated it, or prompts that were `cut` to it in silence. */
	source: "ollama" | "llama.cpp" | "lm-studio" | "vllm" | "error" | "cut";
}

/** `tools` are the names of those that the model could call, and `request` is the last one of the turn. */
export type Outcome = { request?: RequestSize } & (
	| { type: "answered"; tools?: readonly string[] }
	| { type: "failed"; message: string; retryAfterMs?: number; penalised: boolean }
	/** By the user. */
	| { type: "interrupted" }
	/** By the loop. */
	| { type: "aborted" }
);

/** `currentModel` is the one Pi is on. */
export type UserEvent =
	| { type: "goal"; goal: Goal; settings: Partial<Settings> }
	| { type: "prepare"; settings: Partial<Settings>; currentModel: string }
	| { type: "start"; goal?: Goal; settings: Partial<Settings>; runId: string; currentModel: string }
	/**
	 * `isAnswer`: the user only answered a question, so other parked tasks stay parked.
	 * `hasOpenTasks`: the list has tasks to do, so even a completed run goes on.
	 */
	| { type: "resume"; settings: Partial<Settings>; currentModel: string; isAnswer?: boolean; hasOpenTasks?: boolean }
	| { type: "revise"; requests: readonly Request[]; settings: Partial<Settings>; currentModel: string }
	| { type: "answer"; number: number; text: string }
	| { type: "finish" }
	| { type: "stop" }
	| { type: "end" }
	| { type: "note"; text: string }
	| { type: "clear_notes" };

export type SessionEvent =
	/** `hold` says why an active loop must not go on by itself. `atOnce`: nobody is there to pause it first. */
	{
		type: "opened";
		loop: Loop | undefined;
		hold?: "restart" | "branch" | "elsewhere" | "folder_busy";
		atOnce?: boolean;
	};

export type PiEvent =
	| { type: "interrupted" }
	| { type: "model_chosen"; model: string }
	/** `idle`: no file is known to have changed since the request before. */
	| { type: "request"; idle?: boolean }
	/** The prompt was not sent: it would not fit even with no history. */
	| { type: "no_room"; request: RequestSize }
	| { type: "window_found"; found: FoundWindow }
	/** A request had to leave earlier prompts out. */
	| { type: "trimmed" }
	/** `continues`: Pi will send another request unless it is stopped. `answered`: it holds text or a tool call. */
	| {
			type: "response";
			spend: Spend;
			contextTokens: number;
			contextWindow: number;
			continues: boolean;
			error?: string;
			answered?: boolean;
	  }
	| { type: "cut"; cut: Cut }
	/** Outside any response: by a tool, say, or to keep a cache warm. */
	| { type: "spent"; spend: Spend }
	| { type: "command_timed_out" }
	| { type: "settled"; outcome: Outcome; turn: Turn; lookedAt?: number; polled?: boolean }
	| { type: "summarised"; spend: Spend; by: "model" | "handoff" }
	/** `busy`: Pi or an effect is at work. The durations are those of the open request and the oldest running tool. */
	| { type: "tick"; busy: boolean; silentMs: number; toolMs: number; awaitedChangedAt?: number }
	| { type: "closing" };

/** What came of an effect. Each repeats the ticket of the effect it answers. */
export type ResultEvent = { ticket: number } & (
	| { type: "ready"; window?: number }
	| { type: "model_missing"; model: string; currentModel: string }
	| { type: "measured"; measurement: Measurement }
	/** `done` are the titles of the ticked tasks. `check` is what the files got after a task was parked. */
	| { type: "tasks_read"; open: readonly Task[]; done?: readonly string[]; check?: CheckResult; snapshot?: string }
	| { type: "judged"; rejection?: Rejection }
	| { type: "compacted"; ok: boolean }
	| { type: "probed"; answered: boolean; spend: Spend }
	/** Only the type is there if the files could not be brought back. */
	| { type: "rolled_back"; files?: readonly string[]; removed?: readonly string[]; measurement?: Measurement }
	| { type: "asked_directly"; spend: Spend; error?: string }
	| { type: "fault"; message: string }
);

/** `id` is absent if there was nothing to commit. */
export type BranchEvent = { type: "commit_ended"; commit: Commit; id?: string; error?: string };

/** `reasons` are sentences that say why, where the files were not protected by name. */
export type TamperEvent = { type: "tampered"; files: readonly string[]; keptIn: string; reasons?: readonly string[] };

/** An event before the engine has put the time on it. */
export type UntimedEvent = UserEvent | SessionEvent | PiEvent | ResultEvent | TamperEvent | BranchEvent;
/** `sleptMs`: for so long since the last event, the machine was asleep. */
export type LoopEvent = UntimedEvent & { now: number; sleptMs?: number };
