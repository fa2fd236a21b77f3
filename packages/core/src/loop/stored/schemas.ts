import * as z from "zod/mini";
import { attemptSchema } from "../attempts.ts";
import { amount, text, words } from "../fields.ts";
import { HALT_REASONS } from "../halts.ts";
import { DEFAULT_SETTINGS, type Setup, setupSchema } from "../settings.ts";
import { type Phase, runSchema, taskSchema, type WaitReason } from "../state.ts";

export const FORMAT_VERSION = 2;

const version = z.literal(FORMAT_VERSION);
const wake = z.optional(z.object({ path: text, since: amount, earliest: amount }));

const phase: z.ZodMiniType<Phase> = z.union([
	z.object({ type: z.literal("stored") }),
	z.object({ type: z.literal("preparing"), sent: z.boolean(), halted: z.optional(z.enum(HALT_REASONS)) }),
	z.object({ type: z.literal("halted"), reason: z.enum(HALT_REASONS) }),
	// The reason is only shown, so any name will do.
	z.object({ type: z.literal("waiting"), until: amount, reason: text as z.ZodMiniType<WaitReason>, wake }),
]);

/** A `setup` of null records `/loop end`. */
export const setupEntry = z.object({ version, setup: z.nullable(setupSchema) });

export const progressEntry = z.object({
	version,
	phase,
	run: runSchema,
	task: taskSchema,
	attempt: attemptSchema,
	homeModel: text,
	workspace: words,
});
export type SavedProgress = z.infer<typeof progressEntry>;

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
