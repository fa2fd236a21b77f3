import type { Value } from "./values.ts";
import * as values from "./values.ts";

export const FLAG_GROUPS = [
	"Measuring",
	"Keeping the work",
	"Limits",
	"Models",
	"Pace and watchdogs",
	"Other",
] as const;

export interface FlagRow<T> {
	name: string;
	value: Value<T>;
	default?: T;
	group: (typeof FLAG_GROUPS)[number];
	/** What the help calls its value, and what it says of it. */
	help: readonly [argument: string, description: string];
}

function flag<T>(group: FlagRow<T>["group"], name: string, value: Value<T>, ...help: FlagRow<T>["help"]): FlagRow<T> {
	return { name, value, group, help };
}

function withDefault<T>(value: NoInfer<T>, row: FlagRow<T>): FlagRow<T> & { default: T } {
	return { ...row, default: value };
}

/** Every flag, by the name of its setting. Parsing, saving, help and completion all come from here. */
// biome-ignore format: one row a flag
export const FLAG_TABLE = {
	check: flag("Measuring", "--check", values.command, "CMD", "Runs after each turn; may print SCORE: <n>"),
	checkTimeoutSeconds: withDefault(120, flag("Measuring", "--check-timeout", values.timeout, "S", "Time limit of the check")),
	untilDone: withDefault(false, flag("Measuring", "--until-done", values.toggle, "", "End when the check passes; else endless")),
	protect: withDefault([], flag("Measuring", "--protect", values.texts, "GLOB", "Put these files back if changed; repeatable")),
	rollback: withDefault(false, flag("Keeping the work", "--rollback", values.toggle, "", "Return to the best result after 3 worse turns")),
	max: flag("Limits", "--max", values.count, "N", "Pause after N iterations"),
	maxCost: flag("Limits", "--max-cost", values.dollars, "DOLLARS", "Pause at this cost"),
	maxTokens: flag("Limits", "--max-tokens", values.tokens, "N", "Pause at this many tokens, as in 2M"),
	maxTimeSeconds: flag("Limits", "--max-time", values.duration, "T", "Pause after this long, as in 8h"),
	model: flag("Models", "--model", values.model, "M", "The model that works"),
	rescueModel: flag("Models", "--rescue-model", values.model, "M", "Takes one turn when that one is stuck"),
	fallbackModel: flag("Models", "--fallback-model", values.model, "M", "Works while that one is unavailable"),
	file: withDefault("GOAL.md", flag("Other", "--file", values.text, "F", "The spec")),
	fresh: withDefault(false, flag("Models", "--fresh", values.toggle, "", "Start every turn with an empty context")),
	delaySeconds: withDefault(0, flag("Pace and watchdogs", "--delay", values.seconds, "S", "Wait between iterations")),
	stallTimeoutSeconds: withDefault(600, flag("Pace and watchdogs", "--stall-timeout", values.seconds, "S", "Retry a request silent for this long")),
	toolTimeoutSeconds: withDefault(1800, flag("Pace and watchdogs", "--tool-timeout", values.seconds, "S", "End a command that runs this long")),
	idleRequests: withDefault(150, flag("Pace and watchdogs", "--idle-requests", { ...values.count, off: 0 }, "N", "Cut a turn after N requests with no edit")),
	notify: flag("Other", "--notify", values.text, "CMD", "Runs when the loop ends or needs you"),
};
