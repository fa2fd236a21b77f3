import { FROM_FLAG, flagsOf } from "@pi-tireless/core/internal";
import { SUBCOMMAND_HELP } from "../wording/help.ts";

interface Candidate {
	label: string;
	description?: string;
}

const ARGUMENTS = new Map([
	["restore", ["best"]],
	["note", ["clear"]],
	["help", ["all"]],
]);

/** Completes the last word. Pi replaces all that follows `/loop` with the chosen value. */
export function complete(typed: string, models: readonly string[]): (Candidate & { value: string })[] | null {
	const word =
		typed
			.split(/\s/)
			.at(-1)
			?.replace(/^--[\w-]+=/, "") ?? "";
	const before = typed.slice(0, typed.length - word.length);
	const candidates = candidatesAfter(before, word, models);
	const wanted = word.toLowerCase();
	// While a list is open, Enter picks from it. A finished word must leave Enter to send the command.
	if (candidates.some(({ label }) => label.toLowerCase() === wanted)) return null;
	const matches = candidates.filter(
		({ label }) => label.toLowerCase().startsWith(wanted) || label.toLowerCase().includes(`/${wanted}`),
	);
	return matches.length > 0 ? matches.map((match) => ({ ...match, value: before + match.label })) : null;
}

function candidatesAfter(before: string, word: string, models: readonly string[]): Candidate[] {
	const words = before
		.toLowerCase()
		.split(/[\s=]+/)
		.filter(Boolean);
	const [subcommand] = words;
	if (!subcommand) return Object.entries(SUBCOMMAND_HELP).map(([label, [, description]]) => ({ label, description }));
	const flags = [...flagsOf(subcommand), ...(subcommand === "start" || subcommand === "goal" ? [FROM_FLAG] : [])];
	if (flags.some(({ name, value }) => value.kind === "model" && name === words.at(-1)))
		return models.map((label) => ({ label }));
	if (word.startsWith("-")) return flags.map(({ name, help }) => ({ label: name, description: help[1] }));
	return words.length === 1 && word !== "" ? (ARGUMENTS.get(subcommand) ?? []).map((label) => ({ label })) : [];
}
