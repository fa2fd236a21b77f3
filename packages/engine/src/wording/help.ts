import { FLAG_GROUPS, FLAGS, type Flag, FROM_FLAG, type Subcommand } from "@pi-tireless/core/internal";
import { formatTable } from "./format.ts";

type Entry = readonly [argument: string, description: string];

export const SUBCOMMAND_HELP: Record<Subcommand, Entry> = {
	start: ["<goal> [flags]", "Store a goal and start on it"],
	goal: ["<goal> [flags]", "Store a goal; alone, show it"],
	prepare: ["[flags]", "Have a strong model write a spec and a check"],
	run: ["[flags]", "Start the stored goal"],
	resume: ["[flags]", "Continue a paused or stopped loop"],
	revise: ["<text> [flags]", "Ask a finished loop for a change"],
	finish: ["", "Stop after this iteration"],
	stop: ["", "Stop now, and keep the state"],
	end: ["", "Stop, and clear the state"],
	status: ["", "Show where the loop stands"],
	stats: ["", "Sum up the log"],
	note: ["[text | clear]", "Add, list or clear standing instructions"],
	answer: ["[N text]", "List the model's questions, or answer one"],
	restore: ["[best | N]", "List checkpoints, or bring one back"],
	report: ["", "Write .pi-loop-report.html and .md"],
	help: ["[all]", "Show this; with all, every flag"],
};

function flagRow({ name, help: [argument, description], default: value }: Omit<Flag, "setting">): string[] {
	const hasDefault = value && typeof value !== "object";
	return [`  ${name} ${argument}`, hasDefault ? `${description} (${value})` : description];
}

/** What most runs need. */
// biome-ignore format: a short list
const USUAL_FLAGS = [
	"--tests", "--check", "--until-done", "--allow-failing", "--unprotect",
	"--tasks", "--sandbox", "--max-time", "--max-cost", "--model",
];

/** The usual flags, or all of them, grouped by what they are for. */
export function flagHelp(all = false, usual = USUAL_FLAGS): string {
	if (!all) return formatTable([["", ""], ...FLAGS.filter(({ name }) => usual.includes(name)).map(flagRow)]);
	const rows = FLAG_GROUPS.flatMap((group) => [
		["", ""],
		[group, ""],
		...[...FLAGS, FROM_FLAG].filter((flag) => flag.group === group).map(flagRow),
	]);
	return formatTable(rows);
}

export function help(all = false): string {
	const subcommands = Object.entries(SUBCOMMAND_HELP).map(([name, [argument, description]]) => [
		`  ${name} ${argument}`,
		description,
	]);
	return [
		"/loop works on a goal, turn after turn, while you are away. Esc pauses it.",
		"  /loop start Add night fares --tests auto --until-done --max-time 8h",
		"",
		formatTable(subcommands),
		flagHelp(all),
		"",
		all ? '"Done when:" in the goal starts the completion criteria.' : "/loop help all shows the other flags.",
	].join("\n");
}
