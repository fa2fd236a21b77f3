import { parseArgs } from "node:util";
import { CommandError, type Flag, flagMeantBy, oneLine } from "@pi-tireless/core/internal";

/** As much of a flag as it takes to find it on a line. */
export type Option = Pick<Flag, "name"> & { value: Pick<Flag["value"], "kind"> };

/** A flag as it was given. Its value is read later: only Pi knows the models. */
export interface Given {
	name: string;
	text: string;
	/** The words between it and the next flag. */
	after?: string;
}

export function toggle(name: string): Option {
	return { name, value: { kind: "switch" } };
}

export function readArguments(args: readonly string[], known: readonly Option[]): { words: string[]; flags: Given[] } {
	const typeOf = ({ value }: Option): "boolean" | "string" => (value.kind === "switch" ? "boolean" : "string");
	const lowerCased = (arg: string): string =>
		arg.replace(/^--[\w-]+(?==|$)/, (name) => known.find((flag) => flag.name === name.toLowerCase())?.name ?? name);
	const options = Object.fromEntries(known.map((flag) => [flag.name.slice(2), { type: typeOf(flag) }]));
	const { tokens } = parseArgs({ args: args.map(lowerCased), options, strict: false, tokens: true });

	const words: string[] = [];
	const flags: Given[] = [];
	for (const token of tokens) {
		const previous = flags.at(-1);
		if (token.kind === "positional") {
			words.push(token.value);
			if (previous) previous.after = `${previous.after ?? ""} ${token.value}`;
		} else if (token.kind === "option") {
			const flag = known.find(({ name }) => name === token.rawName);
			if (!flag) throw unknownFlag(args[token.index] ?? "", known);
			const text = token.value ?? (flag.value.kind === "switch" ? "on" : "");
			if (text.trim() === "" || (!token.inlineValue && text.startsWith("--")))
				throw new CommandError({ type: "missing_value", flag: flag.name, kind: flag.value.kind });
			flags.push({ name: flag.name, text });
		}
	}
	return { words, flags };
}

/** For a command that takes the name of a run, and no other words. */
export function onlyName(command: string, words: readonly string[]): string | undefined {
	if (words.length <= 1) return words[0];
	throw new Error(
		`pi-loop ${command} takes one name, but also got "${oneLine(words.slice(1).join(" "), 60)}". A value with spaces needs quotes.`,
	);
}

function unknownFlag(typed: string, known: readonly Option[]): Error {
	const [word = ""] = typed.split("=", 1);
	const meant = flagMeantBy(word.replace(/^-+/, "--"), known);
	return new Error(
		`Unknown flag ${oneLine(word, 60)}. ${meant ? `Did you mean ${meant}?` : "pi-loop help lists them."}`,
	);
}
