import type { Value } from "./values.ts";
import * as values from "./values.ts";

export const FLAG_GROUPS = [
	"Measuring",
	"Optimising",
	"Tasks and questions",
	"Keeping the work",
	"Sandbox",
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
	tests: flag("Measuring", "--tests", values.command, "CMD", "The command that runs the tests, or auto, or off"),
	checkTimeoutSeconds: withDefault(120, flag("Measuring", "--check-timeout", values.timeout, "S", "Time limit of a check or the tests")),
	untilDone: withDefault(false, flag("Measuring", "--until-done", values.toggle, "", "End when the goal is met; else endless")),
	allowFailing: withDefault(false, flag("Measuring", "--allow-failing", values.toggle, "", "Tests that fail at the start may go on failing")),
	protect: withDefault([], flag("Measuring", "--protect", values.texts, "GLOB", "Put these files back if changed; repeatable")),
	unprotect: withDefault([], flag("Measuring", "--unprotect", values.texts, "GLOB", "Let the model change these tests; repeatable")),
	finalCheck: flag("Measuring", "--final-check", values.command, "CMD", "Must pass at the end; the model never sees it"),
	reviewModel: flag("Measuring", "--review-model", values.model, "M", "Must approve the diff at the end"),
	minimize: withDefault(false, flag("Optimising", "--minimize", values.toggle, "", "A lower score is better")),
	target: flag("Optimising", "--target", values.number, "N", "With --until-done, end at this score"),
	samples: withDefault(1, flag("Optimising", "--samples", values.count, "N", "Take the median of N runs of the check")),
	tasks: flag("Tasks and questions", "--tasks", values.text, "FILE", "Work through this Markdown task list"),
	taskMax: withDefault(10, flag("Tasks and questions", "--task-max", values.count, "N", "Park a task after N iterations")),
	onBlocked: withDefault("assume", flag("Tasks and questions", "--on-blocked", values.onBlocked, "pause", "Ask you, where the model would assume")),
	rollback: withDefault(false, flag("Keeping the work", "--rollback", values.toggle, "", "Let attempts move your files back to the best")),
	attempts: flag("Keeping the work", "--attempts", values.count, "N", "Give up after N attempts without a gain"),
	branch: flag("Keeping the work", "--branch", values.text, "NAME", "Commit the work to this new branch"),
	sandbox: withDefault(false, flag("Sandbox", "--sandbox", values.toggle, "", "Also cut off keys and the network; =off lifts the write fence")),
	allowWrite: withDefault([], flag("Sandbox", "--allow-write", values.texts, "PATH", "Let commands write here too; repeatable")),
	hide: withDefault([], flag("Sandbox", "--hide", values.texts, "GLOB", "Only --final-check may read these; repeatable")),
	allowHost: withDefault([], flag("Sandbox", "--allow-host", values.texts, "HOST", "Let them reach this host; repeatable")),
	max: flag("Limits", "--max", values.count, "N", "Pause after N iterations"),
	maxCost: flag("Limits", "--max-cost", values.dollars, "DOLLARS", "Pause at this cost"),
	maxTokens: flag("Limits", "--max-tokens", values.tokens, "N", "Pause at this many tokens, as in 2M"),
	maxTimeSeconds: flag("Limits", "--max-time", values.duration, "T", "Pause after this long, as in 8h"),
	patience: flag("Limits", "--patience", values.count, "N", "Pause after N iterations without a gain"),
	model: flag("Models", "--model", values.model, "M", "The model that works"),
	rescueModel: flag("Models", "--rescue-model", values.model, "M", "Takes over when that one gets nowhere"),
	fallbackModel: flag("Models", "--fallback-model", values.model, "M", "Works while that one is unavailable"),
	file: withDefault("GOAL.md", flag("Other", "--file", values.text, "F", "The spec")),
	fresh: withDefault(false, flag("Models", "--fresh", values.toggle, "", "Start every turn with an empty context")),
	delaySeconds: withDefault(0, flag("Pace and watchdogs", "--delay", values.seconds, "S", "Wait between iterations")),
	stallTimeoutSeconds: withDefault(600, flag("Pace and watchdogs", "--stall-timeout", values.seconds, "S", "Retry a request silent for this long")),
	toolTimeoutSeconds: withDefault(1800, flag("Pace and watchdogs", "--tool-timeout", values.seconds, "S", "End a command that runs this long")),
	idleRequests: withDefault(150, flag("Pace and watchdogs", "--idle-requests", { ...values.count, off: 0 }, "N", "Cut a turn after N requests with no edit")),
	notify: flag("Other", "--notify", values.text, "CMD", "Runs when the loop ends or needs you"),
};
