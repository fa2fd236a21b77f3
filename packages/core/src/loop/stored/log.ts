import * as z from "zod/mini";
import { kindSchema } from "../attempts.ts";
import { proofSchema, testsSchema, verdictSchema } from "../result.ts";

export type LogEvent =
	| "continue"
	| "done"
	| "blocked"
	| "check_failed"
	| "rejected"
	| "wait"
	| "answer"
	| "task_start"
	| "task_done"
	| "task_parked"
	| "regression"
	| "stuck"
	| "audit"
	| "completed"
	| "max_reached"
	| "budget_reached"
	| "operator_abort"
	| "stopped"
	| "paused"
	| "start"
	| "resume"
	| "baseline"
	| "error"
	| "rescue_start"
	| "rescue_end"
	| "model_switch"
	| "compact"
	| "tampered"
	| "rollback"
	| "tool_timeout";

/** A `null` or an odd value in a side field does not cost the whole line. */
function lenient<T>(schema: z.ZodMiniType<T>): z.ZodMiniOptional<z.ZodMiniType<T | undefined>> {
	return z.optional(z.catch(z.optional(schema), undefined));
}

export const lineSchema = z.object({
	ts: z.string().check(z.refine((text) => !Number.isNaN(Date.parse(text)))),
	iteration: z.number(),
	/** A `LogEvent`, or whatever another version wrote. */
	event: z.string(),
	stuckStreak: lenient(z.number()),
	model: lenient(z.string()),
	score: lenient(z.number()),
	checkPassed: lenient(z.boolean()),
	reason: lenient(z.string()),
	notice: lenient(z.string()),
	by: lenient(z.string()),
	run: lenient(z.string()),
	/** This and the next two are the totals of the run so far. */
	tokens: lenient(z.number()),
	cost: lenient(z.number()),
	elapsedMs: lenient(z.number()),
	verdict: lenient(verdictSchema),
	/** Present on the one line that closes an iteration. */
	productive: lenient(z.boolean()),
	claimedDone: lenient(z.boolean()),
	/** The key of the task that the run is on. */
	task: lenient(z.string()),
	/** Whether the result is the best so far. */
	gain: lenient(z.boolean()),
	/** The model's own account of the iteration, in a line. */
	summary: lenient(z.string()),
	/** On a line that closes an iteration. `from` is the attempt whose files it started from, or 0. */
	attempt: lenient(z.object({ number: z.number(), kind: kindSchema, from: z.number() })),
	tests: lenient(testsSchema),
	/** On the line that ends a task or the goal. */
	proof: lenient(proofSchema),
	/** A judge did not approve. With a `cause`, it could not run. */
	rejection: lenient(z.object({ by: z.string(), cause: z.optional(z.string()) })),
	/** These two are on `start` and `resume`. */
	minimize: lenient(z.boolean()),
	sandbox: lenient(z.boolean()),
});

/** One line of `.pi-loop-log.jsonl`. */
export type LogLine = z.infer<typeof lineSchema>;

/** Reads a log. Broken lines are skipped and counted; blank ones are neither. */
export function parseLog(text: string): { lines: LogLine[]; broken: number } {
	const rows = text
		.split(/[\r\n]+/)
		.map((row) => row.trim())
		.filter(Boolean);
	const lines = rows.flatMap((row) => parseLine(row) ?? []);
	return { lines, broken: rows.length - lines.length };
}

function parseLine(row: string): LogLine | undefined {
	try {
		const line = lineSchema.safeParse(JSON.parse(row)).data;
		return line && (line.run === undefined ? fromPiLoopMode(line) : line);
	} catch (error) {
		if (error instanceof SyntaxError) return undefined;
		throw error;
	}
}

/** pi-loop-mode did not measure progress: there, an iteration that needed no correction counts as productive. */
const UNCORRECTED = ["continue", "done", "completed"];
const CORRECTED = ["blocked", "check_failed", "regression", "stuck", "audit"];

function fromPiLoopMode(line: LogLine): LogLine {
	const { event, checkPassed } = line;
	if (checkPassed !== undefined) line.verdict ??= checkPassed ? "pass" : "fail";
	if (UNCORRECTED.includes(event) || CORRECTED.includes(event)) line.productive = UNCORRECTED.includes(event);
	return line;
}
