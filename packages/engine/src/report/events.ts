import { HALTS, type HaltReason, type Result, type StuckCause } from "@pi-tireless/core/internal";
import { STUCK } from "../wording/directives.ts";
import { VERDICTS } from "../wording/format.ts";
import { type Entry, isHalt } from "./history.ts";
import { code, names, quote, type Statement, say, toned } from "./statement.ts";

export const isClaim = ({ claimedDone, event, by }: Entry): boolean =>
	Boolean(claimedDone) || event === "done" || event === "check_failed" || by === "marker";

/** As in "fails, score 3". */
export function describeResult({ verdict, score, tests }: Result): string {
	const word = tests && !tests.pass && verdict !== "could_not_run" ? "tests fail" : VERDICTS[verdict];
	return score === undefined ? word : `${word}, score ${score}`;
}

export function describeRejection({ rejection, notice }: Entry): Statement | undefined {
	if (!rejection) return undefined;
	if (rejection.by === "final_check") return say`The final check ${rejection.cause ? "could not run" : "failed"}.`;
	if (rejection.cause) return say`The review could not run: ${quote(rejection.cause)}`;
	return say`The reviewer did not approve${notice ? say`: ${quote(notice)}` : "."}`;
}

const PLAIN_EVENTS: Record<string, Statement> = {
	audit: toned("warn", say`Nothing had changed for a while, so the model was asked to take stock.`),
	regression: toned("warn", say`The result got worse.`),
	check_failed: toned("warn", say`The model said it was done, but the result did not agree.`),
	task_parked: toned("bad", say`The task was parked.`),
	tool_timeout: toned("warn", say`A command ran too long and was ended.`),
	rescue_start: toned("muted", say`The rescue model took this turn.`),
	done: say`The model said it was done.`,
};

/** What happened in an iteration besides the work and its result. */
export function describeEvent(entry: Entry): Statement | undefined {
	const { event, reason = "", notice = "", model = "", result } = entry;
	if (isHalt(entry)) {
		const key = entry.by ?? reason;
		const halt = Object.hasOwn(HALTS, key) ? HALTS[key as HaltReason] : undefined;
		return toned("muted", halt ? say`Loop ${halt.status}: ${halt.sentence}.` : say`The loop ended.`);
	}
	switch (event) {
		case "tampered":
			return toned("warn", say`Changes to protected files were undone: ${names(notice.split(", "))}.`);
		case "rollback": {
			const [, target, removed] = /^to iteration (\d+)(?:, removing (.*))?/s.exec(notice) ?? [];
			const removals = removed !== undefined && say`, which removed ${names(removed.split(", "))}`;
			const after = result && ` Measured again: ${describeResult(result)}.`;
			return toned("warn", say`Rolled back${target && ` to iteration ${target}`}${removals}.${after}`);
		}
		case "stuck": {
			const cause = Object.hasOwn(STUCK, reason) && STUCK[reason as StuckCause];
			return toned("warn", say`The model was stuck${cause && `: it ${cause}`}. The loop stepped in.`);
		}
		case "blocked":
			return toned("warn", say`The model said it was blocked${notice ? say`: ${quote(notice)}` : "."}`);
		case "wait":
			return toned("muted", say`The model asked to wait${notice ? say`: ${quote(notice)}` : "."}`);
		case "answer":
			return toned("muted", say`You answered question ${Number(reason)}.`);
		case "task_start":
			return toned("muted", say`Began the task ${quote(notice)}.`);
		case "task_done":
			return entry.by === "verified"
				? toned("good", say`The task is done and verified.`)
				: toned("warn", say`The task is done, on the model's word alone.`);
		case "error":
			return toned("bad", say`A request failed: ${quote(notice || reason)}`);
		case "model_switch":
			return toned("muted", say`Switched to ${code(model)}.`);
		case "resume":
			return toned("muted", say`The run was resumed${reason === "restart" && " after a restart"}.`);
		case "baseline":
			return entry.iteration > 0 && result
				? toned("muted", say`Measured again: ${describeResult(result)}.`)
				: undefined;
		default:
			return Object.hasOwn(PLAIN_EVENTS, event) ? PLAIN_EVENTS[event] : undefined;
	}
}
