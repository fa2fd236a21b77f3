import * as z from "zod/mini";
import { type Attempt, attemptSchema as attempt, searchSchema } from "../attempts.ts";
import { HALT_REASONS } from "../halts.ts";
import { proofSchema as proof, resultSchema as result, verdictSchema as verdict } from "../result.ts";
import { DEFAULT_SETTINGS, type Setup, settingsSchema } from "../settings.ts";
import type { Phase, Run, TaskState, WaitReason } from "../state.ts";
import { SETBACK_CAUSES, TASK_OUTCOMES } from "../tasks.ts";

export const FORMAT_VERSION = 2;

const version = z.literal(FORMAT_VERSION);
const amount = z.number().check(z.nonnegative());
const text = z.string();
const texts = z.optional(z.array(text));
const words = z.optional(text);
const flag = z.optional(z.boolean());

const done = z.enum(["verified", "claimed"]);
const ending = z.optional(z.object({ outcome: done, proof: z.optional(proof), isTestFirst: flag }));

const outcome = z.optional(z.enum(TASK_OUTCOMES));
const tasks = z.object({
	current: z.optional(z.object({ key: text, title: text, since: amount, outcome })),
	parked: z.array(text),
	setbacks: z.optional(
		z.record(text, z.object({ cause: z.enum(SETBACK_CAUSES), iterations: amount, detail: z.optional(text) })),
	),
	verified: amount,
	claimed: amount,
	waiting: amount,
	failingBefore: z.optional(amount),
});
const questions = z.optional(z.array(z.object({ text, answer: z.optional(text), tasks: texts })));
const revisions = z.optional(z.array(z.object({ key: text, title: text, text, outcome, account: words })));
const wake = z.optional(z.object({ path: text, since: amount, earliest: amount }));

const run: z.ZodMiniType<Run> = z.object({
	id: text.check(z.regex(/^[\w-]*$/)),
	startedAt: amount,
	iteration: amount,
	elapsedMs: amount,
	tokens: amount,
	cost: amount,
	errors: amount,
	interventions: amount,
	failureStreak: amount,
	lastFailure: words,
	penaltyRefusers: z.array(text),
	spreads: z.optional(z.array(amount)),
	sinceGain: z.optional(amount),
	gains: z.optional(amount),
	directGains: z.optional(amount),
	directTokens: z.optional(amount),
	toolFailures: z.optional(amount),
	ownsFolder: flag,
	rejections: z.optional(amount),
	commit: z.optional(
		z.object({
			snapshot: text,
			isMade: flag,
			iteration: amount,
			summary: words,
			title: words,
			result: z.optional(result),
			ending,
		}),
	),
	snapshot: words,
	halting: z.optional(z.object({ reason: z.enum(HALT_REASONS), fields: z.looseObject({}) })),
	tasks: z.optional(tasks),
	outcome: z.optional(done),
	proof: z.optional(proof),
	isGoalMet: flag,
	isRevising: flag,
	checkId: z.optional(text),
	testCommand: z.optional(text),
	lacksBaseline: z.optional(z.boolean()),
	fallbackUntil: z.optional(amount),
	improving: z.optional(z.boolean()),
	finishing: z.optional(z.boolean()),
	personCalled: z.optional(z.boolean()),
	windows: z.optional(z.record(text, amount)),
});

const task: z.ZodMiniType<TaskState> = z.object({
	last: z.optional(result),
	best: z.optional(z.extend(result, { iteration: amount, label: text, snapshot: words })),
	search: z.optional(searchSchema),
	uncounted: z.optional(amount),
	rescueTurns: z.optional(amount),
	topScore: z.optional(z.number()),
	start: z.optional(result),
	ownStart: z.optional(verdict),
	hasChanged: flag,
	account: words,
	wasAsked: flag,
	wasRejected: flag,
	knowsOldFailures: flag,
	emptyClaims: z.optional(amount),
	reason: words,
	undone: words,
	ending,
});

const phase: z.ZodMiniType<Phase> = z.union([
	z.object({ type: z.literal("stored") }),
	z.object({ type: z.literal("preparing"), sent: z.boolean(), halted: z.optional(z.enum(HALT_REASONS)) }),
	z.object({ type: z.literal("halted"), reason: z.enum(HALT_REASONS) }),
	// The reason is only shown, so any name will do.
	z.object({ type: z.literal("waiting"), until: amount, reason: text as z.ZodMiniType<WaitReason>, wake }),
]);

/** A `setup` of null records `/loop end`. */
export const setupEntry: z.ZodMiniType<{ setup: Setup | null }> = z.object({
	version,
	setup: z.nullable(
		z.object({
			goal: text,
			criteria: z.optional(text),
			settings: settingsSchema,
			notes: z.array(text),
			questions,
			revisions,
		}),
	),
});

export interface SavedProgress {
	phase: Phase;
	run: Run;
	task: TaskState;
	attempt: Attempt;
	homeModel: string;
	workspace?: string;
}

export const progressEntry: z.ZodMiniType<SavedProgress> = z.object({
	version,
	phase,
	run,
	task,
	attempt,
	homeModel: text,
	workspace: z.optional(text),
});

/** pi-loop-mode writes 0, "" or null for what is not set. */
export const legacyEntry: z.ZodMiniType<{ setup: Setup; iteration: number }> = z.pipe(
	z.object({
		description: text,
		completionCriteria: z.nullish(text),
		iterationCount: z.nullish(amount),
		maxIterations: z.nullish(amount),
		untilDone: z.nullish(z.boolean()),
		delaySeconds: z.nullish(amount),
		checkCommand: z.nullish(text),
		checkTimeoutSeconds: z.nullish(amount),
		goalFile: z.nullish(text),
		loopModel: z.nullish(text),
		rescueModel: z.nullish(text),
	}),
	z.transform((old) => ({
		iteration: old.iterationCount ?? 0,
		setup: {
			goal: old.description,
			criteria: old.completionCriteria || undefined,
			notes: [],
			settings: {
				...DEFAULT_SETTINGS,
				max: old.maxIterations || undefined,
				untilDone: old.untilDone ?? false,
				delaySeconds: old.delaySeconds ?? 0,
				check: old.checkCommand || undefined,
				checkTimeoutSeconds: old.checkTimeoutSeconds || DEFAULT_SETTINGS.checkTimeoutSeconds,
				file: old.goalFile || DEFAULT_SETTINGS.file,
				model: old.loopModel || undefined,
				rescueModel: old.rescueModel || undefined,
			},
		},
	})),
);
