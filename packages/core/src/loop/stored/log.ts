import * as z from "zod/mini";
import { type Result, VERDICTS, type Verdict } from "../result.ts";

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

/** One line of `.pi-loop-log.jsonl`. Lines written by pi-loop-mode have none of the fields from `run` on. */
export interface LogLine {
	ts: string;
	iteration: number;
	/** A `LogEvent`, or whatever another version wrote. */
	event: string;
	stuckStreak?: number;
	model?: string;
	score?: number;
	checkPassed?: boolean;
	reason?: string;
	notice?: string;
	by?: string;
	run?: string;
	/** Totals of the run so far. */
	tokens?: number;
	cost?: number;
	elapsedMs?: number;
	verdict?: Verdict;
	/** Present on the one line that closes an iteration. */
	productive?: boolean;
	claimedDone?: boolean;
	/** Whether the result is the best so far. */
	gain?: boolean;
	/** The key of the task that the run is on. */
	task?: string;
	/** The model's own account of the iteration, in a line. */
	summary?: string;
	tests?: Result["tests"];
	/** A judge did not approve. With a `cause`, it could not run. */
	rejection?: { by: string; cause?: string };
	/** On `start` and `resume`. */
	minimize?: boolean;
	sandbox?: boolean;
}

/** A `null` or an odd value in a side field does not cost the whole line. */
function lenient<T>(schema: z.ZodMiniType<T>): z.ZodMiniType<T | undefined> {
	return z.optional(z.catch(z.optional(schema), undefined));
}

const lineSchema: z.ZodMiniType<LogLine> = z.object({
	ts: z.string().check(z.refine((text) => !Number.isNaN(Date.parse(text)))),
	iteration: z.number(),
	event: z.string(),
	stuckStreak: lenient(z.number()),
	model: lenient(z.string()),
	score: lenient(z.number()),
	checkPassed: lenient(z.boolean()),
	reason: lenient(z.string()),
	notice: lenient(z.string()),
	by: lenient(z.string()),
	run: lenient(z.string()),
	tokens: lenient(z.number()),
	cost: lenient(z.number()),
	elapsedMs: lenient(z.number()),
	verdict: lenient(z.enum(VERDICTS)),
	productive: lenient(z.boolean()),
	claimedDone: lenient(z.boolean()),
	task: lenient(z.string()),
	gain: lenient(z.boolean()),
	summary: lenient(z.string()),
	tests: lenient(z.object({ pass: z.boolean(), kept: z.number() })),
	rejection: lenient(z.object({ by: z.string(), cause: z.optional(z.string()) })),
	minimize: lenient(z.boolean()),
	sandbox: lenient(z.boolean()),
});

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
		return lineSchema.safeParse(JSON.parse(row)).data;
	} catch {
		return undefined;
	}
}
