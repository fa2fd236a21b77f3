import * as z from "zod/mini";
import type { ErrorKind } from "../errors/classify-error.ts";
import type { Turn } from "../stuck.ts";
import { type Attempt, NEW_ATTEMPT, searchSchema } from "./attempts.ts";
import type { Cut, Directive } from "./directives.ts";
import { amount, count, flag, text, words } from "./fields.ts";
import { HALT_REASONS, HALTS, type HaltReason } from "./halts.ts";
import { type CheckResult, type Measurement, proofSchema, resultSchema, verdictSchema } from "./result.ts";
import type { Setup } from "./settings.ts";
import { lineSchema } from "./stored/log.ts";
import { type Assignment, endingSchema, progressSchema } from "./tasks.ts";

export const LIMITS = ["max", "maxCost", "maxTokens", "maxTimeSeconds", "patience"] as const;
export type Limit = (typeof LIMITS)[number];

export type WaitReason = "delay" | "restart" | "stuck" | "declared" | ErrorKind;
export type ModelRole = "loop" | "rescue" | "fallback";

export type Phase =
	| { type: "stored" }
	/** `halted` is why the run before it had come to rest, to which it returns. */
	| { type: "preparing"; sent: boolean; halted?: HaltReason }
	| { type: "halted"; reason: HaltReason }
	| ({ type: "waiting" } & Wait)
	/** Until the last task is put away, and the list has been read for the next. */
	| { type: "choosing_task" }
	/** Until Pi is idle and on the right model. */
	| { type: "readying"; role: ModelRole; model: string }
	| { type: "turn"; role: ModelRole; model: string; cut?: Cut }
	/** Without a turn, this is the baseline. */
	| { type: "measuring"; finished?: FinishedTurn; start?: boolean }
	/** The iteration would complete the run, if the judges approve. */
	| { type: "judging"; finished: FinishedTurn; measurement: Measurement }
	/** The run is about to halt, once its last commit is made. */
	| { type: "committing" }
	| { type: "compacting" }
	/** Asks the model without the history, to tell an outage from a history that its server cannot take. */
	| { type: "probing"; next: Wait }
	/** A direct attempt's one request. */
	| { type: "asking"; role: ModelRole }
	/** Until the folder holds the files that the attempt starts from. */
	| { type: "rolling_back" };

/** A snapshot to put on the run's branch. */
const commitSchema = z.object({
	snapshot: text,
	isMade: flag,
	iteration: amount,
	/** What changed, in the model's words. */
	summary: words,
	/** Its words on each iteration, if the commit covers several. */
	steps: z.optional(z.array(text)),
	/** The title of the task, or the goal, if that is to be the subject. */
	title: words,
	/** Absent without a check. */
	result: z.optional(resultSchema),
	/** Set on the commit that ends a task or the goal. */
	ending: z.optional(endingSchema),
});
export type Commit = z.infer<typeof commitSchema>;

export interface FinishedTurn {
	turn: Turn;
	role: ModelRole;
	cut?: Cut;
	/** The file time at which the model last looked at anything. Without it, a wait cannot be declared. */
	lookedAt?: number;
	polled?: boolean;
}

/** The counters of one run. All of it is saved after every iteration, so it stays small. */
export const runSchema = z.object({
	id: text.check(z.regex(/^[\w-]*$/)),
	startedAt: amount,
	iteration: amount,
	/** Time spent active. Pauses, and time when Pi was not running, do not count. */
	elapsedMs: amount,
	tokens: amount,
	cost: amount,
	errors: amount,
	interventions: amount,
	failureStreak: amount,
	/** The error of the last request, until one is answered. */
	lastFailure: words,
	penaltyRefusers: z.array(text),
	/** With `--samples`, the standard deviation of each of the latest measurements. */
	spreads: z.optional(z.array(amount)),
	/** Iterations since the last gain or, without a check, since the last progress. */
	sinceGain: count,
	/** The gains of turns, and the gains and tokens of direct attempts. */
	gains: count,
	directGains: count,
	directTokens: count,
	/** Turns in a row whose tool calls were printed, or refused by the server. */
	toolFailures: count,
	/** Whether the working folder is the run's own, and not the user's checkout. */
	ownsFolder: flag,
	/** By the judges, since the last start or resume. */
	rejections: count,
	/** The latest commit that was asked for. It is saved first, so that a crash cannot lose it. */
	commit: z.optional(commitSchema),
	/** The snapshot that was measured last. */
	snapshot: words,
	/** The halt that waits for that commit, with its line for the log. */
	halting: z.optional(z.object({ reason: z.enum(HALT_REASONS), fields: z.partial(lineSchema) })),
	tasks: z.optional(progressSchema),
	/** Of the tasks that are done. One that is only claimed makes the whole run so. */
	outcome: z.optional(endingSchema.shape.outcome),
	proof: z.optional(proofSchema),
	isGoalMet: flag,
	/** Set until every request of a `revise` is done. */
	isRevising: flag,
	/** Identifies the check and its protected files: scores of different checks do not compare. */
	checkId: words,
	/** What `--tests` runs, which with `auto` is not in the settings. */
	testCommand: words,
	/** Set from a start or resume until its baseline is in, so that a crash cannot skip that. */
	lacksBaseline: flag,
	/** Set from the switch to the fallback model until the loop model has answered again. */
	fallbackUntil: count,
	/** An endless loop whose goal is met goes on with the items in `IMPROVEMENTS.md`. */
	improving: flag,
	finishing: flag,
	/** Whether the user has been called about the error that is going on. */
	personCalled: flag,
	/** The context windows that servers have stated, by model, where they are smaller than Pi was told. */
	windows: z.optional(z.record(text, amount)),
});
export type Run = z.infer<typeof runSchema>;

/** Where the current task stands. A goal is one task. Each task begins with a new one of these. */
export const taskSchema = z.object({
	/** The run's result before the task's work, and the verdict of the task's own check then. */
	start: z.optional(resultSchema),
	ownStart: z.optional(verdictSchema),
	/** Whether the files differ from those. */
	hasChanged: flag,
	last: z.optional(resultSchema),
	/** The best result so far, and the checkpoint that has its files. */
	best: z.optional(z.extend(resultSchema, { iteration: amount, label: text, snapshot: words })),
	search: z.optional(searchSchema),
	/** Iterations of other attempts, which do not bring the task nearer to being parked. */
	uncounted: count,
	/** The rescue model gets its turns before the task is parked. */
	rescueTurns: count,
	/** The best score, whatever its verdict. */
	topScore: z.optional(z.number()),
	/** The model's words on each iteration since the last commit, and those that stand for them all. */
	steps: z.optional(z.array(text)),
	account: words,
	/** Whether the model has been asked for a test that shows the change. */
	wasAsked: flag,
	/** After a judge's rejection, only a claim ends the task. */
	wasRejected: flag,
	/** Whether the model has been told that only tests from before its work still fail. */
	knowsOldFailures: flag,
	/** Claims since the last progress. */
	emptyClaims: count,
	/** The model's words when the run paused over its claim. */
	reason: words,
	/** Why the last of its edits to tests were undone. */
	undone: words,
	ending: z.optional(endingSchema),
});
export type TaskState = z.infer<typeof taskSchema>;

/** What a restart may forget. */
export interface Memory {
	turns: readonly Turn[];
	workspaces: readonly string[];
	checkOutput: string;
	/** The current task as the list has it, and what its own check last said. */
	task?: Assignment;
	taskCheck?: CheckResult;
	/** What the next prompt has to say. */
	directives: readonly Directive[];
	needsRules: boolean;
	/** What the model was last told cannot be committed. */
	toldMissing?: string;
	/** What happens to the context before the next turn. */
	context?: "handoff" | "compact";
	contextTokens: number;
	contextWindow: number;
	/** The failing test and its code, for the prompt, and the last such text that the history holds. */
	focus?: string;
	shownFocus?: string;
	/** True until the first turn of a run has ended: the user is still at the keyboard. */
	attended: boolean;
	lastError?: ErrorKind;
	/** When the first of the current failures in a row happened. */
	failingSince?: number;
	lastModel?: string;
	/** Failed turns since the model last answered on this history. */
	historyFailures?: number;
	/** How many of those were followed by a probe that the model answered. */
	probesAnswered?: number;
	/** Set while turns go without penalties, to see whether those caused a failure. */
	penaltyTrial?: { model: string; weight: number };
	/** Adds up the weights of the trials that the model answered. */
	penaltyBlame?: number;
	/** Whether the turn began from a handoff, and the model has not answered since. */
	isFresh?: boolean;
	/** Overflows in a row, each straight after a handoff. */
	freshOverflows?: number;
	/** Requests of this turn since a file last changed. In a preparation, all of them. */
	idleRequests?: number;
	/** The wait that a restart found, which a resume takes up again. */
	unfinishedWait?: Wait;
	/** Since when neither Pi nor the loop has been doing anything. */
	idleSince?: number;
	/** For how long the open request has had no answer. */
	silentMs?: number;
}

export interface Wait {
	until: number;
	reason: WaitReason;
	/** It ends early, though not before `earliest`, when this path has changed after `since`, a file time. */
	wake?: { path: string; since: number; earliest: number };
}

/** The state of a loop, grouped by how long each part lasts. */
export interface Loop {
	setup: Setup;
	run: Run;
	task: TaskState;
	attempt: Attempt;
	phase: Phase;
	memory: Memory;
	/** The user's own model. The loop runs on it without `--model`, and always hands it back. */
	homeModel: string;
	/** Numbers the phases, so that the result of cancelled work is recognised and dropped. */
	ticket: number;
	/** The time of the last event. */
	clock: number;
}

export type Status = "stored" | "preparing" | "active" | "paused" | "stopped" | "completed";

export function statusOf({ phase }: Loop): Status {
	if (phase.type === "stored" || phase.type === "preparing") return phase.type;
	if (phase.type !== "halted") return "active";
	return HALTS[phase.reason].status;
}

/** Whether the loop takes its tasks from a list. Otherwise its goal is its one task. */
export function hasList({ setup, run }: Loop): boolean {
	return setup.settings.tasks !== undefined || run.isRevising === true;
}

/** Whether the loop is driving Pi. */
export function isRunning(loop: Loop | undefined): boolean {
	return loop !== undefined && loop.phase.type !== "stored" && loop.phase.type !== "halted";
}

export function newRun(id: string, startedAt: number): Run {
	return {
		id,
		startedAt,
		iteration: 0,
		elapsedMs: 0,
		tokens: 0,
		cost: 0,
		errors: 0,
		interventions: 0,
		failureStreak: 0,
		penaltyRefusers: [],
	};
}

export function newMemory(): Memory {
	return {
		turns: [],
		workspaces: [],
		checkOutput: "",
		directives: [],
		needsRules: true,
		contextTokens: 0,
		contextWindow: 0,
		attended: false,
	};
}

export function storedLoop(setup: Setup): Loop {
	return {
		setup,
		run: newRun("", 0),
		task: {},
		attempt: NEW_ATTEMPT,
		phase: { type: "stored" },
		memory: newMemory(),
		homeModel: "",
		ticket: 0,
		clock: 0,
	};
}
