import * as z from "zod/mini";
import { resultSchema } from "./result.ts";

/** `repair` goes on from earlier work, `fresh` starts over, `direct` is one request without tools. */
export const kindSchema = z.enum(["repair", "fresh", "direct", "rescue"]);
export type AttemptKind = z.infer<typeof kindSchema>;

/** Files that an attempt can start from. Without a label they are the reference. Attempt 0 is the task's start. */
const pointSchema = z.object({ label: z.optional(z.string()), attempt: z.number() });
export type Point = z.infer<typeof pointSchema>;

/** What a task's attempts have come to since its last gain. */
export const searchSchema = z.object({
	/** The files of that gain, what the task's own check said of them, and whether a failure points to any code. */
	base: z.extend(pointSchema, { own: z.optional(resultSchema), hasSource: z.boolean() }),
	/** Unfinished work that the model returns to between other attempts, in case it is a long job. */
	held: z.optional(z.extend(pointSchema, { wasStuck: z.boolean() })),
	tried: z.partialRecord(kindSchema, z.number()),
	directsInRow: z.number(),
	isRescueDue: z.optional(z.boolean()),
});
export type Search = z.infer<typeof searchSchema>;

export const attemptSchema = z.object({
	/** Counted through the run. */
	number: z.number(),
	kind: kindSchema,
	/** The attempt whose files it started from. */
	from: z.number(),
	/** Set until the folder holds the files to start from. */
	start: z.optional(pointSchema),
	/** Its iterations since the last gain, and whether any of those made something new. */
	misses: z.number(),
	hasWork: z.optional(z.boolean()),
	isOver: z.optional(z.boolean()),
	/** Interventions, iterations and declared waits since the last progress. They go on from attempt to attempt. */
	stuckStreak: z.number(),
	idleStreak: z.number(),
	waitStreak: z.number(),
	/** How many more turns get repetition penalties. */
	penaltyTurns: z.number(),
});

/** The iterations that build on one start, with one history. */
export type Attempt = z.infer<typeof attemptSchema>;

export const NEW_ATTEMPT: Attempt = {
	number: 1,
	kind: "repair",
	from: 0,
	misses: 0,
	stuckStreak: 0,
	idleStreak: 0,
	waitStreak: 0,
	penaltyTurns: 0,
};

export const attemptLabel = (number: number | "N"): string => `attempt-${number}`;
