import { readFileSync, statSync } from "node:fs";
import { resolve } from "node:path";
import {
	CommandError,
	FLAGS,
	flagMeantBy,
	MAX_COMMAND_LENGTH,
	type OtherFlag,
	oneLine,
	RUN_FLAGS,
	readFlags,
	spellInPi,
} from "@pi-tireless/core/internal";
import { describeProblem } from "./wording/problems.ts";

export interface LoopFile {
	goal: string;
	/** One for each value, in the file's order. */
	flags: { name: string; text: string }[];
}

const KEYS: readonly OtherFlag[] = [...FLAGS, ...RUN_FLAGS];
const MAX_BYTES = 100_000;
const OPENING = /^---[ \t]*$/;
const CLOSING = /^(?:---|\.\.\.)[ \t]*$/;
/** A word processor's quotes mean nothing to YAML. */
const CURLY_QUOTED = /^[“„]([^“”]*)[”“]$|^‘([^‘’]*)’$/;

/** Reads Markdown whose YAML front matter holds flags, and whose body is the goal. Throws what is wrong, and where. */
export async function readLoopFile(cwd: string, name: string): Promise<LoopFile> {
	const lines = readText(resolve(cwd, name), name).split(/\r\n?|\n/);
	const start = lines.findIndex((line) => line.trim() !== "");
	const hasFrontMatter = OPENING.test(lines[start] ?? "");
	const end = hasFrontMatter ? lines.findIndex((line, index) => index > start && CLOSING.test(line)) : -1;
	if (hasFrontMatter && end < 0) throw new Error(`${name}, line ${start + 1}: no second line of --- ends the flags.`);

	const goal = lines
		.slice(end + 1)
		.map((line) => line.trimEnd())
		.join("\n")
		.trim();
	if (goal.length > MAX_COMMAND_LENGTH) throw tooLong(name);
	// Blank lines in place of the opening keep the numbers of the others.
	const yaml = lines.slice(0, Math.max(end, 0)).map((line, index) => (index > start ? line : ""));
	return { goal, flags: await readFrontMatter(yaml.join("\n"), name) };
}

function readText(path: string, name: string): string {
	const stats = statSync(path, { throwIfNoEntry: false });
	if (!stats?.isFile()) throw new Error(`There is no loop file ${name}.`);
	if (stats.size > MAX_BYTES) throw tooLong(name);
	const text = new TextDecoder().decode(readFileSync(path));
	if (/[\0\ufffd]/.test(text)) throw new Error(`${name} is not UTF-8 text. Save it as UTF-8.`);
	return text;
}

function tooLong(name: string): Error {
	return new Error(
		`${name} is too long: a goal may have ${MAX_COMMAND_LENGTH} characters. Put the rest in the spec (--file).`,
	);
}

async function readFrontMatter(source: string, name: string): Promise<LoopFile["flags"]> {
	// Loaded on first use, as most loops have no file.
	const { isMap, isScalar, isSeq, LineCounter, parseDocument } = await import("yaml");
	const lineCounter = new LineCounter();
	// In this schema every value is text, to be read as on the command line.
	const { contents, errors } = parseDocument(source, {
		schema: "failsafe",
		prettyErrors: false,
		uniqueKeys: false,
		lineCounter,
	});
	const fault = (offset: number, text: string): Error =>
		new Error(`${name}, line ${lineCounter.linePos(offset).line}: ${text}`);
	const [error] = errors;
	if (error)
		throw fault(
			error.pos[0],
			`${oneLine(error.message, 120)}. Indent with spaces, and quote a value that has punctuation.`,
		);
	if (contents === null) return [];
	if (!isMap(contents))
		throw fault(contents.range[0], 'write each flag as a name, a colon, a space and a value: "max-time: 8h".');

	const seen = new Set<OtherFlag>();
	return contents.items.flatMap(({ key, value }) => {
		const at = key.range[0];
		const typed = String(key);
		const wanted = typed.toLowerCase().replace(/^-*/, "--");
		const flag = KEYS.find((known) => known.name === wanted);
		if (!flag) {
			const meant = flagMeantBy(wanted, KEYS)?.slice(2);
			const hint =
				wanted === "--goal" ? " The goal goes below the second line of ---." : meant && ` Did you mean ${meant}?`;
			throw fault(at, `unknown key "${oneLine(typed, 60)}".${hint ?? ""}`);
		}
		if (seen.has(flag))
			throw fault(at, `${typed} is given twice.${flag.value.isList ? " Give it a list, as in [a, b]." : ""}`);
		seen.add(flag);
		if (isSeq(value) && !flag.value.isList)
			throw fault(at, `${typed} takes one value. If it starts with [, put it in quotes.`);
		return (isSeq(value) ? value.items : [value]).map((item) => {
			if (item && !isScalar(item))
				throw fault(at, `put the value of ${typed} in quotes, or YAML reads it as something else.`);
			const text = String(item?.value ?? "")
				.trim()
				.replace(CURLY_QUOTED, "$1$2");
			const problem = problemWith(flag, text);
			if (problem) throw fault(at, problem);
			return { name: flag.name, text };
		});
	});
}

/** A model is looked up later, by the Pi that knows them. */
function problemWith({ name, value }: OtherFlag, text: string): string | undefined {
	const setting = FLAGS.find((flag) => flag.name === name);
	if (text === "") return describeProblem({ type: "missing_value", flag: name, kind: value.kind }, spellInPi);
	if (!setting && value.read(text, { before: undefined, models: [] }) === undefined)
		return describeProblem({ type: "bad_value", flag: name, kind: value.kind, value: text }, spellInPi);
	try {
		if (setting) readFlags("start", [{ flag: setting, value: text, after: "" }], [text]);
		return undefined;
	} catch (error) {
		if (error instanceof CommandError) return describeProblem(error.problem, spellInPi);
		throw error;
	}
}
