// The types of `@pi-tireless/core/loop`, frozen: a consumer may switch over any of these unions without a default.
// The loop's own types, which have the comments, may grow past them.
import type { ErrorKind } from "../errors/classify-error.ts";
import type { Strategy } from "../ladder.ts";
import type { LogLine } from "../loop/stored/log.ts";
import type { ScoreTrack } from "../score.ts";
import type { StuckReason, Turn } from "../stuck.ts";

export interface Settings {
	max?: number;
	delaySeconds: number;
	check?: string;
	checkTimeoutSeconds: number;
	untilDone: boolean;
	model?: string;
	rescueModel?: string;
	fallbackModel?: string;
	file: string;
	fresh: boolean;
	maxCost?: number;
	maxTokens?: number;
	maxTimeSeconds?: number;
	stallTimeoutSeconds: number;
	toolTimeoutSeconds: number;
	protect: readonly string[];
	rollback: boolean;
	notify?: string;
}

export interface Setup {
	goal: string;
	criteria?: string;
	settings: Settings;
	notes: readonly string[];
}

export type Verdict = "pass" | "fail" | "could_not_run";

export type Limit = "max" | "maxCost" | "maxTokens" | "maxTimeSeconds";

export type HaltReason =
	| Limit
	| "check"
	| "marker"
	| "stop"
	| "finish"
	| "interrupt"
	| "needs_person"
	| "fault"
	| "restart"
	| "branch"
	| "elsewhere"
	| "imported";

export type WaitReason = "delay" | "restart" | "stuck" | ErrorKind;

export type ModelRole = "loop" | "rescue" | "fallback";

export interface Cut {
	reason: "runaway" | "tool_loop" | "stall" | "tool_timeout";
	detail?: string;
}

export type Phase =
	| { type: "stored" }
	| { type: "preparing"; sent: boolean }
	| { type: "halted"; reason: HaltReason }
	| { type: "waiting"; until: number; reason: WaitReason }
	| { type: "readying"; role: ModelRole; model: string }
	| { type: "turn"; role: ModelRole; model: string; cut?: Cut }
	| { type: "measuring"; finished?: FinishedTurn }
	| { type: "compacting" }
	| { type: "rolling_back"; next: Wait };

export interface FinishedTurn {
	turn: Turn;
	role: ModelRole;
	cut?: Cut;
}

export interface Run {
	id: string;
	startedAt: number;
	iteration: number;
	elapsedMs: number;
	tokens: number;
	cost: number;
	errors: number;
	interventions: number;
	failureStreak: number;
	stuckStreak: number;
	idleStreak: number;
	belowBestStreak: number;
	penaltyTurns: number;
	penaltyRefusers: readonly string[];
	verdict?: Verdict;
	score?: ScoreTrack;
	bestIteration?: number;
	checkId?: string;
	fallbackUntil?: number;
	improving?: boolean;
	finishing?: boolean;
	personCalled?: boolean;
}

export interface Memory {
	turns: readonly Turn[];
	workspaces: readonly string[];
	checkOutput: string;
	directives: readonly Directive[];
	needsRules: boolean;
	context?: "handoff" | "compact";
	contextTokens: number;
	contextWindow: number;
	rescueDue: boolean;
	attended: boolean;
	lastError?: ErrorKind;
	lastModel?: string;
	owedWait?: Wait;
	idleSince?: number;
}

export interface Wait {
	until: number;
	reason: WaitReason;
}

export interface Loop {
	setup: Setup;
	run: Run;
	phase: Phase;
	memory: Memory;
	homeModel: string;
	ticket: number;
	clock: number;
}

export type Status = "stored" | "preparing" | "active" | "paused" | "stopped" | "completed";

export interface Goal {
	goal: string;
	criteria?: string;
}

export interface Spend {
	tokens: number;
	cost: number;
}

export interface CheckResult {
	verdict: Verdict;
	score?: number;
	output: string;
	cause?: string;
}

export interface Measurement {
	check?: CheckResult;
	checkId?: string;
	workspace?: { before: string; after: string };
}

export type Outcome =
	| { type: "answered" }
	| { type: "failed"; message: string; retryAfterMs?: number; penalised: boolean }
	| { type: "interrupted" }
	| { type: "aborted" };

export type OperatorEvent =
	| { type: "goal"; goal: Goal; settings: Partial<Settings> }
	| { type: "prepare"; settings: Partial<Settings>; currentModel: string }
	| { type: "start"; goal?: Goal; settings: Partial<Settings>; runId: string; currentModel: string }
	| { type: "resume"; settings: Partial<Settings>; currentModel: string }
	| { type: "finish" }
	| { type: "stop" }
	| { type: "end" }
	| { type: "note"; text: string }
	| { type: "clear_notes" };

export type SessionEvent = { type: "opened"; loop: Loop | undefined; hold?: "restart" | "branch" | "elsewhere" };

export type PiEvent =
	| { type: "interrupted" }
	| { type: "model_chosen"; model: string }
	| { type: "request" }
	| { type: "response"; spend: Spend; contextTokens: number; contextWindow: number; continues: boolean }
	| { type: "cut"; cut: Cut }
	| { type: "command_timed_out" }
	| { type: "settled"; outcome: Outcome; turn: Turn }
	| { type: "summarised"; spend: Spend; by: "model" | "handoff" }
	| { type: "tick"; busy: boolean; silentMs: number; toolMs: number }
	| { type: "closing" };

export type ResultEvent = { ticket: number } & (
	| { type: "ready" }
	| { type: "model_missing"; model: string; currentModel: string }
	| { type: "measured"; measurement: Measurement }
	| { type: "compacted"; ok: boolean }
	| { type: "rolled_back"; files?: readonly string[] }
	| { type: "fault"; message: string }
);

export type TamperEvent = { type: "tampered"; files: readonly string[]; keptIn: string };

export type Happening = OperatorEvent | SessionEvent | PiEvent | ResultEvent | TamperEvent;

export type LoopEvent = Happening & { now: number };

export type StuckCause = StuckReason | Cut["reason"] | "no_progress";

export type Directive =
	| { type: "recover" }
	| { type: "tampered"; files: readonly string[] }
	| { type: "regression"; from: number; to: number }
	| { type: "rolled_back"; to: number; tried: readonly string[]; files: readonly string[] }
	| { type: "claim_rejected" }
	| { type: "check_news" }
	| { type: "blocked" }
	| { type: "audit"; iterations: number }
	| { type: "stuck"; cause: StuckCause; strategy: Strategy }
	| { type: "reset"; banned: readonly string[] }
	| { type: "rescue" };

export interface Brief {
	directives: readonly Directive[];
	rules: boolean;
	handoff: boolean;
}

export type Refusal =
	| { type: "no_goal" | "running" | "not_running" | "not_started" | "completed" | "elsewhere" | "rollback_needs_check" }
	| { type: "limit_reached"; limit: Limit }
	| { type: "too_many_notes"; most: number };

export type Notice =
	| { type: "stored" | "preparing" | "started" | "resumed" | "finishing" | "ended" | "notes_changed" }
	| { type: "restarting" | "imported" | "handoff" | "command_timed_out" }
	| { type: "prepared"; ready: boolean; error?: string }
	| { type: "baseline"; check: CheckResult }
	| { type: "check_could_not_run"; cause?: string }
	| { type: "iteration"; productive: boolean; directives: readonly Directive[] }
	| { type: "error"; kind: ErrorKind; message: string; waitMs: number }
	| { type: "model_switched"; model: string; role: ModelRole }
	| { type: "model_missing"; model: string; currentModel: string }
	| { type: "tampered"; files: readonly string[]; keptIn: string }
	| { type: "rolled_back"; iteration: number }
	| { type: "halted"; reason: HaltReason; detail?: string };

export type Job =
	| { type: "pin"; ticket: number; keep: boolean }
	| { type: "restore_pins" }
	| { type: "checkpoint"; label: string }
	| { type: "measure"; ticket: number; baseline: boolean }
	| { type: "compact"; ticket: number }
	| { type: "roll_back"; ticket: number; iteration: number }
	| { type: "get_ready"; ticket: number; model: string; handoff: boolean }
	| { type: "use_model"; model: string }
	| { type: "notify"; occasion: "completed" | "paused" | "needs_person"; reason: string; detail?: string };

export type Effect =
	| Job
	| { type: "save" }
	| { type: "log"; line: LogLine }
	| { type: "tell"; notice: Notice }
	| { type: "refuse"; refusal: Refusal }
	| { type: "send"; brief: Brief }
	| { type: "send_preparation" }
	| { type: "abort_turn" }
	| { type: "cancel_jobs" };

export interface Flag {
	name: string;
	setting: keyof Settings;
	kind: ValueKind;
}

export type ValueKind =
	"count" | "seconds" | "timeout" | "dollars" | "tokens" | "duration" | "switch" | "text" | "model";

export type Problem =
	| { type: "unknown_subcommand" | "unknown_flag" | "unknown_model"; word: string; nearest?: string }
	| { type: "ambiguous_model"; word: string; matches: string[] }
	| { type: "misplaced_flag"; flag: string; subcommand: string }
	| { type: "missing_value"; flag: string; kind: ValueKind }
	| { type: "bad_value"; flag: string; kind: ValueKind; value: string }
	| { type: "open_quote"; text: string }
	| { type: "unexpected_text"; text: string; subcommand: string }
	| { type: "bad_checkpoint"; word: string }
	| { type: "too_long"; what: "command" | "note"; most: number }
	| { type: "empty_goal" };

export type Subcommand =
	| "start"
	| "goal"
	| "prepare"
	| "run"
	| "resume"
	| "finish"
	| "stop"
	| "end"
	| "status"
	| "stats"
	| "note"
	| "restore"
	| "report"
	| "help";

export type Command =
	| { type: "goal" | "start"; goal: Goal; settings: Partial<Settings> }
	| { type: "prepare" | "run" | "resume"; settings: Partial<Settings> }
	| { type: "finish" | "stop" | "end" | "status" | "stats" | "report" | "help" }
	| { type: "show_goal" | "list_notes" | "clear_notes" | "list_checkpoints" }
	| { type: "note"; text: string }
	| { type: "restore"; checkpoint: string }
	| { type: "problem"; problem: Problem };

export interface Step {
	state: Loop | undefined;
	effects: Effect[];
}

export interface SavedEntry {
	customType: string;
	data?: unknown;
}

export type BranchItem = { at: number } & (SavedEntry | { spend: Spend });

export type Restored = { loop: Loop | undefined } | { unreadable: string };

export interface Sampling {
	frequency_penalty: number;
	presence_penalty: number;
	temperature: number;
}
