// Every type of `/loop`, member by member and field by field.
import type { ErrorKind, StuckReason } from "@pi-tireless/core";
import type * as loop from "@pi-tireless/core/loop";
import type { Each, Same } from "./support.ts";

type Phase = loop.Loop["phase"];
type Member<Union, Type> = Union & { type: Type };

true satisfies Same<loop.Verdict, "pass" | "fail" | "could_not_run">;
true satisfies Same<loop.Limit, "max" | "maxCost" | "maxTokens" | "maxTimeSeconds">;
true satisfies Same<
	loop.ValueKind,
	"count" | "seconds" | "timeout" | "dollars" | "tokens" | "duration" | "switch" | "text" | "model"
>;
true satisfies Same<
	loop.Subcommand,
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
	| "help"
>;
true satisfies Same<
	ReturnType<typeof loop.statusOf>,
	"stored" | "preparing" | "active" | "paused" | "stopped" | "completed"
>;
true satisfies Same<ReturnType<typeof loop.chooseSummary>, "model" | "handoff">;
true satisfies Same<Member<Phase, "turn">["role"], "loop" | "rescue" | "fallback">;
true satisfies Same<Member<loop.Job, "notify">["occasion"], "completed" | "paused" | "needs_person">;
true satisfies Same<Member<loop.Problem, "too_long">["what"], "command" | "note">;
true satisfies Same<
	NonNullable<Member<Phase, "turn">["cut"]>["reason"],
	"runaway" | "tool_loop" | "stall" | "tool_timeout"
>;
true satisfies Same<NonNullable<loop.Loop["memory"]["context"]>, "handoff" | "compact">;
true satisfies Same<loop.WaitReason, "delay" | "restart" | "stuck" | ErrorKind>;
true satisfies Same<loop.StuckCause, StuckReason | "runaway" | "tool_loop" | "stall" | "tool_timeout" | "no_progress">;
true satisfies Same<ReturnType<typeof loop.exitCodeOf>, 0 | 1 | 2>;
true satisfies Same<loop.Flag["setting"], keyof typeof allSettings>;

export const haltReasons: Record<loop.HaltReason, true> = {
	max: true,
	maxCost: true,
	maxTokens: true,
	maxTimeSeconds: true,
	check: true,
	marker: true,
	stop: true,
	finish: true,
	interrupt: true,
	needs_person: true,
	fault: true,
	restart: true,
	branch: true,
	elsewhere: true,
	imported: true,
};

export const settings = {
	delaySeconds: 0,
	checkTimeoutSeconds: 120,
	untilDone: false,
	file: "GOAL.md",
	fresh: false,
	stallTimeoutSeconds: 600,
	toolTimeoutSeconds: 1800,
	protect: [],
	rollback: false,
} satisfies loop.Settings;
export const allSettings = {
	...settings,
	max: 1,
	check: "c",
	model: "p/m",
	rescueModel: "p/m",
	fallbackModel: "p/m",
	maxCost: 1,
	maxTokens: 1,
	maxTimeSeconds: 1,
	notify: "n",
} satisfies loop.Settings;
export const setup: loop.Setup = { goal: "Work", criteria: "green", settings, notes: [] };
export const goal = { goal: "Work", criteria: "green" };
export const spend: loop.Spend = { tokens: 10, cost: 0.5 };
export const check: loop.CheckResult = { verdict: "fail", score: 1, output: "SCORE: 1", cause: "none" };
export const measurement: loop.Measurement = { check, checkId: "c", workspace: { before: "a", after: "b" } };
export const turn = { reply: "Done a bit.", toolCalls: 1 };
export const flag: loop.Flag = { name: "--model", setting: "model", kind: "model" };
export const line: loop.LogLine = {
	ts: "2026-01-01T00:00:00Z",
	iteration: 1,
	event: "continue",
	stuckStreak: 0,
	model: "p/m",
	score: 4,
	checkPassed: false,
	reason: "r",
	notice: "n",
	by: "b",
	run: "r1",
	tokens: 10,
	cost: 0.5,
	elapsedMs: 5,
	verdict: "fail",
	productive: true,
	claimedDone: false,
};

export const phases: Each<Phase> = {
	stored: { type: "stored" },
	compacting: { type: "compacting" },
	preparing: { type: "preparing", sent: true },
	halted: { type: "halted", reason: "stop" },
	waiting: { type: "waiting", until: 1, reason: "delay" },
	readying: { type: "readying", role: "loop", model: "p/m" },
	turn: { type: "turn", role: "loop", model: "p/m", cut: { reason: "stall", detail: "d" } },
	measuring: { type: "measuring", finished: { turn, role: "loop", cut: { reason: "runaway" } } },
	rolling_back: { type: "rolling_back", next: { until: 1, reason: "stuck" } },
};

/** With the required fields alone. */
export const state: loop.Loop = {
	setup,
	phase: { type: "turn", role: "loop", model: "p/m" },
	homeModel: "p/m",
	ticket: 1,
	clock: 0,
	run: {
		id: "r1",
		startedAt: 0,
		iteration: 0,
		elapsedMs: 0,
		tokens: 0,
		cost: 0,
		errors: 0,
		interventions: 0,
		failureStreak: 0,
		stuckStreak: 0,
		idleStreak: 0,
		belowBestStreak: 0,
		penaltyTurns: 1,
		penaltyRefusers: [],
	},
	memory: {
		turns: [],
		workspaces: [],
		checkOutput: "",
		directives: [],
		needsRules: false,
		contextTokens: 0,
		contextWindow: 0,
		rescueDue: false,
		attended: false,
	},
};
export const fullState: loop.Loop = {
	...state,
	run: {
		...state.run,
		verdict: "fail",
		score: { last: 1, best: 1, trend: "first" },
		bestIteration: 0,
		checkId: "c",
		fallbackUntil: 0,
		improving: true,
		finishing: true,
		personCalled: true,
	},
	memory: {
		...state.memory,
		context: "handoff",
		lastError: "auth",
		lastModel: "p/m",
		owedWait: { until: 60_000, reason: "usage-limit" },
		idleSince: 0,
	},
};

export const outcomes: Each<loop.Outcome> = {
	answered: { type: "answered" },
	interrupted: { type: "interrupted" },
	aborted: { type: "aborted" },
	failed: { type: "failed", message: "500 boom", retryAfterMs: 1, penalised: false },
};

export const happenings: Each<loop.Happening> = {
	goal: { type: "goal", goal, settings: {} },
	prepare: { type: "prepare", settings: {}, currentModel: "p/m" },
	resume: { type: "resume", settings: {}, currentModel: "p/m" },
	start: { type: "start", goal, settings: { check: "c" }, runId: "r1", currentModel: "p/m" },
	finish: { type: "finish" },
	stop: { type: "stop" },
	end: { type: "end" },
	clear_notes: { type: "clear_notes" },
	interrupted: { type: "interrupted" },
	request: { type: "request" },
	command_timed_out: { type: "command_timed_out" },
	closing: { type: "closing" },
	note: { type: "note", text: "Use tabs" },
	opened: { type: "opened", loop: state, hold: "restart" },
	model_chosen: { type: "model_chosen", model: "p/m" },
	response: { type: "response", spend, contextTokens: 10, contextWindow: 200_000, continues: false },
	cut: { type: "cut", cut: { reason: "tool_loop", detail: "d" } },
	settled: { type: "settled", outcome: outcomes.answered, turn },
	summarised: { type: "summarised", spend, by: "model" },
	tick: { type: "tick", busy: true, silentMs: 0, toolMs: 0 },
	ready: { type: "ready", ticket: 1 },
	model_missing: { type: "model_missing", ticket: 1, model: "p/gone", currentModel: "p/m" },
	measured: { type: "measured", ticket: 1, measurement },
	compacted: { type: "compacted", ticket: 1, ok: true },
	rolled_back: { type: "rolled_back", ticket: 1, files: ["a"] },
	fault: { type: "fault", ticket: 1, message: "m" },
	tampered: { type: "tampered", files: ["a"], keptIn: "k" },
};

export const directives: Each<loop.Directive> = {
	recover: { type: "recover" },
	claim_rejected: { type: "claim_rejected" },
	check_news: { type: "check_news" },
	blocked: { type: "blocked" },
	rescue: { type: "rescue" },
	tampered: { type: "tampered", files: ["a"] },
	regression: { type: "regression", from: 2, to: 1 },
	rolled_back: { type: "rolled_back", to: 2, tried: ["t"], files: ["a"] },
	audit: { type: "audit", iterations: 8 },
	stuck: { type: "stuck", cause: "no_progress", strategy: "review_diff" },
	reset: { type: "reset", banned: ["b"] },
};

export const brief: loop.Brief = { directives: [directives.recover], rules: true, handoff: false };

export const refusals: Each<loop.Refusal> = {
	no_goal: { type: "no_goal" },
	running: { type: "running" },
	not_running: { type: "not_running" },
	not_started: { type: "not_started" },
	completed: { type: "completed" },
	elsewhere: { type: "elsewhere" },
	rollback_needs_check: { type: "rollback_needs_check" },
	limit_reached: { type: "limit_reached", limit: "max" },
	too_many_notes: { type: "too_many_notes", most: 1 },
};

export const notices: Each<loop.Notice> = {
	stored: { type: "stored" },
	preparing: { type: "preparing" },
	started: { type: "started" },
	resumed: { type: "resumed" },
	finishing: { type: "finishing" },
	ended: { type: "ended" },
	notes_changed: { type: "notes_changed" },
	restarting: { type: "restarting" },
	imported: { type: "imported" },
	handoff: { type: "handoff" },
	command_timed_out: { type: "command_timed_out" },
	prepared: { type: "prepared", ready: false, error: "e" },
	baseline: { type: "baseline", check },
	check_could_not_run: { type: "check_could_not_run", cause: "c" },
	iteration: { type: "iteration", productive: true, directives: [] },
	error: { type: "error", kind: "auth", message: "m", waitMs: 1 },
	model_switched: { type: "model_switched", model: "p/m", role: "rescue" },
	model_missing: { type: "model_missing", model: "p/gone", currentModel: "p/m" },
	tampered: { type: "tampered", files: ["a"], keptIn: "k" },
	rolled_back: { type: "rolled_back", iteration: 1 },
	halted: { type: "halted", reason: "fault", detail: "d" },
};

export const jobs: Each<loop.Job> = {
	pin: { type: "pin", ticket: 1, keep: false },
	restore_pins: { type: "restore_pins" },
	checkpoint: { type: "checkpoint", label: "0" },
	measure: { type: "measure", ticket: 1, baseline: true },
	compact: { type: "compact", ticket: 1 },
	roll_back: { type: "roll_back", ticket: 1, iteration: 1 },
	get_ready: { type: "get_ready", ticket: 1, model: "p/m", handoff: false },
	use_model: { type: "use_model", model: "p/m" },
	notify: { type: "notify", occasion: "paused", reason: "max", detail: "d" },
};

export const effects: Each<loop.Effect> = {
	...jobs,
	save: { type: "save" },
	send_preparation: { type: "send_preparation" },
	abort_turn: { type: "abort_turn" },
	cancel_jobs: { type: "cancel_jobs" },
	log: { type: "log", line },
	tell: { type: "tell", notice: notices.stored },
	refuse: { type: "refuse", refusal: refusals.no_goal },
	send: { type: "send", brief },
};

export const problems: Each<loop.Problem> = {
	unknown_subcommand: { type: "unknown_subcommand", word: "stauts", nearest: "status" },
	unknown_flag: { type: "unknown_flag", word: "stauts", nearest: "status" },
	unknown_model: { type: "unknown_model", word: "stauts", nearest: "status" },
	ambiguous_model: { type: "ambiguous_model", word: "m", matches: ["p/m"] },
	misplaced_flag: { type: "misplaced_flag", flag: "--max", subcommand: "prepare" },
	missing_value: { type: "missing_value", flag: "--max", kind: "count" },
	bad_value: { type: "bad_value", flag: "--max", kind: "count", value: "ten" },
	open_quote: { type: "open_quote", text: "t" },
	unexpected_text: { type: "unexpected_text", text: "t", subcommand: "run" },
	bad_checkpoint: { type: "bad_checkpoint", word: "w" },
	too_long: { type: "too_long", what: "note", most: 1 },
	empty_goal: { type: "empty_goal" },
};

export const commands: Each<loop.Command> = {
	goal: { type: "goal", goal, settings: { max: 3 } },
	start: { type: "start", goal, settings: { max: 3 } },
	prepare: { type: "prepare", settings: {} },
	run: { type: "run", settings: {} },
	resume: { type: "resume", settings: {} },
	finish: { type: "finish" },
	stop: { type: "stop" },
	end: { type: "end" },
	status: { type: "status" },
	stats: { type: "stats" },
	report: { type: "report" },
	help: { type: "help" },
	show_goal: { type: "show_goal" },
	list_notes: { type: "list_notes" },
	clear_notes: { type: "clear_notes" },
	list_checkpoints: { type: "list_checkpoints" },
	note: { type: "note", text: "Use tabs" },
	restore: { type: "restore", checkpoint: "best" },
	problem: { type: "problem", problem: problems.unknown_subcommand },
};
