import * as core from "@pi-tireless/core";
import type { Results, Same } from "./support.ts";

true satisfies Same<core.Degeneration["kind"], "sentence" | "repetition" | "variation" | "whitespace">;
true satisfies Same<core.ToolLoop["kind"], "cycle" | "same_failure">;
true satisfies Same<core.Rung, "nudge" | "reset" | "rescue" | "compact">;
true satisfies Same<core.ScoreTrend, "first" | "best" | "up" | "same" | "down">;
true satisfies Same<
	core.Strategy,
	"switch_subtask" | "write_progress" | "fix_one_test" | "review_diff" | "list_approaches"
>;
true satisfies Same<
	core.StuckReason,
	"same_answer" | "similar_answer" | "recurring_answer" | "same_question" | "same_errors" | "same_results" | "no_tools"
>;

const IS_RESUMED: Record<core.ErrorKind, boolean> = {
	transient: true,
	"rate-limit": true,
	"usage-limit": false,
	billing: false,
	auth: false,
	"context-overflow": false,
	"model-unavailable": false,
	"invalid-request": false,
	"content-policy": false,
	aborted: false,
};

const backoff: core.Backoff = { baseMs: 5, maxMs: 15 };
const call: core.ToolCall = { tool: "read", args: '{"path":"a"}', result: "text", isError: false };
const turn: core.Turn = { reply: "Nothing is left to do.", toolCalls: 1 };
const track: core.ScoreTrack = { last: 9, best: 9, trend: "first" };

const prose: core.DegenerationDetector = core.createDegenerationDetector();
const runaway: core.Degeneration | undefined = prose.push("I will check the file again. ".repeat(100));
const tools: core.ToolLoopDetector = core.createToolLoopDetector();
const cycle: core.ToolLoop | undefined = [1, 2, 3, 4, 5].map(() => tools.push(call)).at(-1);
const error: core.ClassifiedError = core.classifyError("429 Rate limit reached. Try again in 20s");
const rescue: core.Intervention = core.climbLadder(3, { canRescue: true });

export const results: Results = [
	[core.backoffDelay(2, backoff) satisfies number, 10],
	[
		[runaway?.kind, typeof runaway?.keep, typeof runaway?.sample],
		["sentence", "number", "string"],
	],
	[cycle, { kind: "cycle", tool: "read", repeats: 5 } satisfies core.ToolLoop],
	[
		[error.kind, error.resume, error.retryAfterMs, error.resetAt],
		["rate-limit", true, 20_000, undefined],
	],
	[IS_RESUMED[core.classifyError("401 Invalid API key").kind], false],
	[
		[rescue.rung, rescue.strategy, rescue.delayMs, rescue.penaltyTurns],
		["rescue", "fix_one_test", 8000, 3],
	],
	[core.climbLadder(1).rung, "nudge"],
	[core.parseScore("SCORE: 7.5") satisfies number | undefined, 7.5],
	[core.trackScore(undefined, 9), track],
	[core.trackScore(track, 7) satisfies core.ScoreTrack, { last: 7, best: 9, trend: "down" }],
	[core.similarity("Fixed 3 tests in it", "fixed 14 tests in it") satisfies number, 1],
	[
		core.detectStuck([turn, { ...turn, results: "r", errors: "e" }]) satisfies core.StuckReason | undefined,
		"same_answer",
	],
];
