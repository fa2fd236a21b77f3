import { flagsOf, type Settings, type Subcommand } from "@pi-tireless/core/internal";
import { formatTable } from "./format.ts";

type Entry = readonly [argument: string, description: string];

export const SUBCOMMAND_HELP: Record<Subcommand, Entry> = {
	start: ["<goal> [flags]", "Store a goal and start on it"],
	goal: ["<goal> [flags]", "Store a goal; alone, show it"],
	prepare: ["[flags]", "Have a strong model write a spec and a check"],
	run: ["[flags]", "Start the stored goal"],
	resume: ["[flags]", "Continue a paused or stopped loop"],
	finish: ["", "Stop after this iteration"],
	stop: ["", "Stop now, and keep the state"],
	end: ["", "Stop, and clear the state"],
	status: ["", "Show where the loop stands"],
	stats: ["", "Sum up the log"],
	note: ["[text | clear]", "Add, list or clear standing instructions"],
	restore: ["[best | N]", "List checkpoints, or bring one back"],
	report: ["", "Write .pi-loop-report.html"],
	help: ["", "Show this"],
};

export const FLAG_HELP: Record<keyof Settings, Entry> = {
	check: ["CMD", "Runs after each turn; may print SCORE: <n>"],
	checkTimeoutSeconds: ["S", "Time limit of the check (120)"],
	untilDone: ["", "End when the check passes; else endless"],
	protect: ["GLOB", "Put these files back if changed; repeatable"],
	rollback: ["", "Return to the best score after 3 worse turns"],
	max: ["N", "Pause after N iterations"],
	maxCost: ["DOLLARS", "Pause at this cost"],
	maxTokens: ["N", "Pause at this many tokens, as in 2M"],
	maxTimeSeconds: ["T", "Pause after this long, as in 8h"],
	model: ["M", "The model that works"],
	rescueModel: ["M", "Takes one turn when that one is stuck"],
	fallbackModel: ["M", "Works while that one is unavailable"],
	file: ["F", "The spec (GOAL.md)"],
	fresh: ["", "Start every turn with an empty context"],
	delaySeconds: ["S", "Wait between iterations"],
	stallTimeoutSeconds: ["S", "Retry a request silent for this long (600)"],
	toolTimeoutSeconds: ["S", "End a command that runs this long (1800)"],
	idleRequests: ["N", "Cut a turn after N requests with no edit (150)"],
	notify: ["CMD", "Runs when the loop ends or needs you"],
};

export function help(): string {
	const row = (name: string, [argument, description]: Entry): string[] => [`  ${name} ${argument}`, description];
	return [
		"/loop works on a goal, turn after turn, while you are away. Esc pauses it.",
		'  /loop start Fix the parser --check "npm test" --until-done --max-time 8h',
		"",
		formatTable(Object.entries(SUBCOMMAND_HELP).map(([name, entry]) => row(name, entry))),
		"",
		formatTable(flagsOf("start").map(({ name, setting }) => row(name, FLAG_HELP[setting]))),
		"",
		'"Done when:" in the goal starts the completion criteria.',
	].join("\n");
}
