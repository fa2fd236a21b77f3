import type { Goal } from "../events.ts";
import type { Settings } from "../settings.ts";
import type { Request, TaskEdit } from "../tasks.ts";
import { FLAGS, type Flag, readFlag } from "./flags.ts";
import { FROM_FLAG } from "./other-flags.ts";
import { CommandError, type Problem } from "./problem.ts";
import { type Scanned, scan } from "./scan.ts";
import { SUBCOMMANDS, type Subcommand } from "./subcommands.ts";

export type Command =
	| { type: "goal" | "start"; goal: Goal; settings: Partial<Settings> }
	/** A `goal` or `start` with `--from`. The rest of the line wins over the file. */
	| { type: "from_file"; subcommand: "goal" | "start"; path: string; prose: string; settings: Partial<Settings> }
	| { type: "prepare" | "run" | "resume"; settings: Partial<Settings> }
	| { type: "revise"; requests: readonly Request[]; settings: Partial<Settings> }
	| { type: "help"; all?: boolean }
	| { type: "finish" | "stop" | "end" | "status" | "stats" | "report" }
	| { type: "show_goal" | "list_notes" | "clear_notes" | "list_checkpoints" | "list_questions" }
	| { type: "answer"; number: number; text: string }
	/** Only `pi-loop` has words for this. */
	| { type: "edit_tasks"; edit: TaskEdit }
	| { type: "note"; text: string }
	| { type: "restore"; checkpoint: string }
	| { type: "problem"; problem: Problem };

const KNOWN_FLAGS = [...FLAGS, FROM_FLAG as Flag];
export const MAX_COMMAND_LENGTH = 20_000;
const MAX_NOTE_LENGTH = 1000;
/** Alone, these programs test nothing, and most of them exit 0. The rest of the command has lost its quotes. */
const NEEDS_ARGUMENTS =
	/^(?:\S*\/)?(?:(?:ba|z|da|k|fi)?sh|pwsh|node|deno|bunx?|tsx|python[\d.]*|ruby|perl|php|lua|java|np[mx]|pnpm|yarn|pip3?|uvx?|poetry|cargo|go|bundle|dotnet|composer|env|time(?:out)?|source|cd)$/;
/** Also in bold, and straight after a script without spaces. */
const CRITERIA = /(?<![\p{sc=Latin}\p{N}])(\*\*)?done\s+when(?:\s?[:：]\1|\1\s?[:：])/iu;

export function flagsOf(subcommand: string): readonly Flag[] {
	if (subcommand === "prepare") return FLAGS.filter(({ setting }) => ["model", "file", "tasks"].includes(setting));
	return ["goal", "start", "run", "resume", "revise"].includes(subcommand) ? FLAGS : [];
}

/** Reads what follows `/loop`. `models` are the `provider/id` of each model that Pi can use. */
export function parseCommand(line: string, models: readonly string[]): Command {
	try {
		if (line.length > MAX_COMMAND_LENGTH)
			throw new CommandError({ type: "too_long", what: "command", most: MAX_COMMAND_LENGTH });
		return parse(line.replace(/\r\n?/g, "\n").trim(), models);
	} catch (error) {
		if (error instanceof CommandError) return { type: "problem", problem: error.problem };
		throw error;
	}
}

function parse(line: string, models: readonly string[]): Command {
	if (/^(?:--help|-h|)$/i.test(line)) return { type: "help" };
	if (line.startsWith("--")) return parseFlagsFirst(line, models);
	const [word = ""] = line.split(/\s/, 1);
	const subcommand = subcommandNamed(word);
	const rest = line.slice(word.length).trim();
	if (subcommand === "note") return parseNote(rest);
	if (subcommand === "answer") return parseAnswer(rest);
	const { prose, flags } = scan(rest, KNOWN_FLAGS);
	return withFlags(subcommand, prose, flags, models);
}

function parseFlagsFirst(line: string, models: readonly string[]): Command {
	const { prose, flags } = scan(line, KNOWN_FLAGS);
	const [word = ""] = prose.split(/\s/, 1);
	const subcommand = subcommandNamed(word);
	return withFlags(subcommand, scan(prose.slice(word.length), KNOWN_FLAGS).prose, flags, models);
}

function withFlags(subcommand: Subcommand, prose: string, flags: Scanned["flags"], models: readonly string[]): Command {
	const path = flags.findLast(({ flag }) => flag === FROM_FLAG)?.value;
	if (path === undefined || (subcommand !== "start" && subcommand !== "goal"))
		return build(subcommand, prose, readFlags(subcommand, flags, models));
	const others = flags.filter(({ flag }) => flag !== FROM_FLAG);
	return { type: "from_file", subcommand, path, prose, settings: readFlags(subcommand, others, models) };
}

function subcommandNamed(word: string): Subcommand {
	const subcommand = SUBCOMMANDS.find((name) => name === word.toLowerCase());
	if (!subcommand) throw new CommandError({ type: "unknown_subcommand", word, known: SUBCOMMANDS });
	return subcommand;
}

/** The settings that the flags give. Throws a `CommandError`, as does `parseGoal`. */
export function readFlags(
	subcommand: Subcommand,
	flags: Scanned["flags"],
	models: readonly string[],
): Partial<Settings> {
	const settings: Partial<Settings> = {};
	for (const { flag, value, after } of flags) {
		if (!flagsOf(subcommand).includes(flag))
			throw new CommandError({ type: "misplaced_flag", flag: flag.name, subcommand });
		if (flag.value.isCommand && NEEDS_ARGUMENTS.test(value.trim())) {
			const unquoted = { flag: flag.name, program: value.trim(), rest: after.trim() };
			const hasStrayText = unquoted.rest !== "" && subcommand !== "start" && subcommand !== "goal";
			throw new CommandError(
				hasStrayText
					? { type: "unexpected_text", text: unquoted.rest, subcommand, unquoted }
					: { type: "bad_value", flag: flag.name, kind: "text", value, unquoted },
			);
		}
		Object.assign(settings, readFlag(flag, value, settings, models));
	}
	return settings;
}

function build(subcommand: Subcommand, prose: string, settings: Partial<Settings>): Command {
	if (subcommand === "goal" && prose === "" && Object.keys(settings).length === 0) return { type: "show_goal" };
	if (subcommand === "goal" || subcommand === "start")
		return { type: subcommand, goal: parseGoal(prose, settings), settings };
	if (subcommand === "restore") return parseRestore(prose);
	if (subcommand === "note") return parseNote(prose);
	if (subcommand === "answer") return parseAnswer(prose);
	if (subcommand === "help") return prose === "" ? { type: "help" } : { type: "help", all: true };
	if (subcommand === "revise") {
		if (prose === "") throw new CommandError({ type: "empty_revision" });
		return { type: "revise", requests: [{ text: prose }], settings };
	}
	if (prose !== "") throw new CommandError({ type: "unexpected_text", text: prose, subcommand });
	const takesFlags = subcommand === "prepare" || subcommand === "run" || subcommand === "resume";
	return takesFlags ? { type: subcommand, settings } : { type: subcommand };
}

/** With a task list, the goal is only context.*/
export function parseGoal(prose: string, { tasks }: Partial<Settings>): Goal {
	const match = CRITERIA.exec(prose);
	const goal = prose.slice(0, match?.index).trim();
	if (goal === "" && !tasks) throw new CommandError({ type: "empty_goal" });
	const criteria = match && prose.slice(match.index + match[0].length).trim();
	return criteria ? { goal, criteria } : { goal };
}

/** A note is prose through and through: it has no flags. */
function parseNote(text: string): Command {
	if (/^(?:|(?:--)?list)$/i.test(text)) return { type: "list_notes" };
	if (/^(?:--)?clear$/i.test(text)) return { type: "clear_notes" };
	if (text.length > MAX_NOTE_LENGTH) throw new CommandError({ type: "too_long", what: "note", most: MAX_NOTE_LENGTH });
	return { type: "note", text };
}

function parseAnswer(line: string): Command {
	if (/^(?:|(?:--)?list)$/i.test(line)) return { type: "list_questions" };
	const [lead, digits] = /^[#q]?(\d{1,6})[.:)]?\s+/i.exec(line) ?? [];
	if (!lead) throw new CommandError({ type: "bad_answer" });
	const text = line.slice(lead.length);
	if (text.length > MAX_NOTE_LENGTH)
		throw new CommandError({ type: "too_long", what: "answer", most: MAX_NOTE_LENGTH });
	return { type: "answer", number: Number(digits), text };
}

function parseRestore(word: string): Command {
	if (word === "") return { type: "list_checkpoints" };
	if (!/^(?:[\w-]+\/)?(?:best|\d+|(?:replaced|resumed|unverified|task|parked|attempt|step)-\d+)$/i.test(word))
		throw new CommandError({ type: "bad_checkpoint", word });
	return { type: "restore", checkpoint: word.toLowerCase() };
}
