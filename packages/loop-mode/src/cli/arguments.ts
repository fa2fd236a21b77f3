import { parseArgs } from "node:util";
import {
	CommandError,
	FLAG_TABLE,
	FLAGS,
	type Flag,
	oneLine,
	readFlags,
	type Settings,
} from "@pi-tireless/core/internal";
import { flagMeantBy } from "@pi-tireless/engine";

/** As much of a flag as it takes to find it on a line. */
export type Option = Pick<Flag, "name"> & { value: Pick<Flag["value"], "kind"> };

/** A flag as it was typed. Its value is read later, since only Pi knows the models. */
export interface TypedFlag {
	name: string;
	text: string;
	/** The words between it and the next flag. */
	after?: string;
}

/** Other text that starts with a dash, such as a pasted list, is a word. */
const FLAG = /^(?:--?[a-z][\w-]*(?==|$)|--$)/i;

export function toggle(name: string): Option {
	return { name, value: { kind: "switch" } };
}

export function readArguments(args: readonly string[], known: readonly Option[] = []) {
	const typeOf = ({ value }: Option): "boolean" | "string" => (value.kind === "switch" ? "boolean" : "string");
	const options = Object.fromEntries(known.map((flag) => [flag.name.slice(2), { type: typeOf(flag) }]));
	const shapes = args.map((arg) => (FLAG.test(arg) ? arg.replace(FLAG, (name) => name.toLowerCase()) : "word"));
	const words: string[] = [];
	const flags: TypedFlag[] = [];
	for (const token of parseArgs({ args: shapes, options, strict: false, tokens: true }).tokens) {
		const [typed = "", next = ""] = args.slice(token.index);
		const previous = flags.at(-1);
		if (token.kind === "positional") {
			words.push(typed);
			if (previous) previous.after = `${previous.after ?? ""} ${typed}`;
		} else if (token.kind === "option") {
			const flag = known.find(({ name }) => name === token.rawName);
			if (!flag) throw unknownFlag(typed, known);
			const text = token.inlineValue ? (token.value ?? "") : flag.value.kind === "switch" ? "on" : next;
			if (text.trim() === "" || (!token.inlineValue && text.startsWith("--")))
				throw new CommandError({ type: "missing_value", flag: flag.name, kind: flag.value.kind });
			flags.push({ name: flag.name, text });
		}
	}
	return { words, flags };
}

/** For a command that takes the name of a run, and no other words. */
export function onlyName(words: readonly string[]): string | undefined {
	if (words.length <= 1) return words[0];
	const rest = oneLine(words.slice(1).join(" "), 60);
	throw new Error(`This command takes one name, but also got "${rest}". A value with spaces needs quotes.`);
}

function unknownFlag(typed: string, known: readonly Option[]): Error {
	const [word = ""] = typed.split("=", 1);
	const meant = flagMeantBy(word.replace(/^-+/, "--"), known);
	const hint = meant ? `Did you mean ${meant}?` : "pi-loop help all lists them.";
	return new Error(`Unknown flag ${oneLine(word, 60)}. ${hint}`);
}

export function textsOf(flags: readonly TypedFlag[], name: string): string[] {
	return flags.flatMap((flag) => (flag.name === name ? flag.text : []));
}

export function textOf(flags: readonly TypedFlag[], name: string): string | undefined {
	return textsOf(flags, name).at(-1);
}

export function isOn(flags: readonly TypedFlag[], name: string): boolean {
	const text = textOf(flags, name) ?? "off";
	const value = FLAG_TABLE.untilDone.value.read(text, { before: undefined, models: [] });
	if (value === undefined) throw new CommandError({ type: "bad_value", flag: name, kind: "switch", value: text });
	return value;
}

/** Those of the flags that have other values than they had earlier. */
export function differing(flags: readonly TypedFlag[], earlier: readonly TypedFlag[]): TypedFlag[] {
	return flags.filter(({ name }) => String(textsOf(flags, name)) !== String(textsOf(earlier, name)));
}

/** A flag that is given again replaces all of its earlier values. */
export function overridden(earlier: readonly TypedFlag[], later: readonly TypedFlag[]): TypedFlag[] {
	return [...earlier.filter(({ name }) => textsOf(later, name).length === 0), ...later];
}

/** The loop's settings among the flags. Without Pi's `models`, the flags that name a model are passed over. */
export function settingsOf(flags: readonly TypedFlag[], models?: readonly string[]): Partial<Settings> {
	const found = flags.flatMap(({ name, text, after = "" }) => {
		const flag = FLAGS.find((known) => known.name === name);
		return flag && (models || flag.value.kind !== "model") ? { flag, value: text, after } : [];
	});
	return readFlags("start", found, models ?? []);
}
