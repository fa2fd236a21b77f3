import { readFileSync, statSync } from "node:fs";
import { resolve } from "node:path";
import {
	CommandError,
	FLAGS,
	MAX_COMMAND_LENGTH,
	type OtherFlag,
	oneLine,
	RUN_FLAGS,
	readFlags,
	spellInPi,
} from "@pi-tireless/core/internal";
import type { Scalar } from "yaml";
import { allMustPass, startsWithProgram, typingFault } from "./tasks/checks.ts";
import { utf8Text } from "./text-file.ts";
import { flagMeantBy } from "./wording/nearest.ts";
import { describeProblem } from "./wording/problems.ts";

export interface LoopFile {
	goal: string;
	/** One for each value, in the file's order. */
	flags: { name: string; text: string }[];
}

type Line = { text: string; line: number };

const KEYS: readonly OtherFlag[] = [...FLAGS, ...RUN_FLAGS];
const MAX_BYTES = 100_000;
/** A blank line, a title or a comment. */
const SAYS_NOTHING = /^\s*(?:$|#|<!--.*-->\s*$)/;
const OPENING = /^---[ \t]*$/;
const RULE = /^\s*[-–—+]+\s*$/;
const CLOSING = /^(?:---|\.\.\.)[ \t]*$/;
/** A word processor's quotes mean nothing to YAML. */
const CURLY_QUOTED = /^[“„]([^“”]*)[”“]$|^‘([^‘’]*)’$/;

/** Reads Markdown whose YAML front matter holds flags, and whose body is the goal. Throws what is wrong, and where. */
export async function readLoopFile(cwd: string, name: string): Promise<LoopFile> {
	const lines = readText(resolve(cwd, name), name).split(/\r\n?|\n/);
	const filled = lines.map((text, line) => ({ text, line })).filter(({ text }) => !SAYS_NOTHING.test(text));
	const start = findOpening(filled, lines);
	const end = start < 0 ? -1 : lines.findIndex((line, index) => index > start && CLOSING.test(line));
	if (start > end) throw new Error(`${name}, line ${start + 1}: no second line of --- ends the flags.`);
	const stray = filled.filter(({ line }) => line > end).find(isStrayFlag);
	if (stray)
		throw new Error(
			`${name}, line ${stray.line + 1}: this flag would be read as a part of the goal. Put the flags first, between two lines of ---.`,
		);

	const goalLines = lines.filter((_, index) => index < start || index > end).map((line) => line.trimEnd());
	const goal = goalLines.join("\n").trim();
	if (goal.length > MAX_COMMAND_LENGTH) throw tooLong(name);
	// Blank lines in place of the opening keep the numbers of the others.
	const yaml = lines.slice(0, Math.max(end, 0)).map((line, index) => (index > start ? line : ""));
	return { goal, flags: await readFrontMatter(yaml.join("\n"), name) };
}

/** The line that opens the flags, or -1. Below a title, --- may just as well be a rule, so a key has to follow it. */
function findOpening([first, second]: Line[], lines: readonly string[]): number {
	if (!first || !OPENING.test(first.text)) return -1;
	const isBelowTitle = lines.slice(0, first.line).some((line) => line.trim() !== "");
	return !isBelowTitle || /^[\w-]+:/.test(second?.text ?? "") ? first.line : -1;
}

function isStrayFlag({ text }: Line, index: number, goal: Line[]): boolean {
	const key = /^\s*-*([\w-]+) ?[:=]/.exec(text)?.[1]?.replaceAll("_", "-") ?? "";
	// A sentence may start with "Check:", but not with "max-time:".
	const isPlaced = index === 0 ? key === key.toLowerCase() : RULE.test(goal[index - 1]?.text ?? "");
	return (isPlaced || key.includes("-")) && KEYS.some(({ name }) => name === `--${key.toLowerCase()}`);
}

function readText(path: string, name: string): string {
	const stats = statSync(path, { throwIfNoEntry: false });
	if (!stats?.isFile()) throw new Error(`There is no loop file ${name}.`);
	if (stats.size > MAX_BYTES) throw tooLong(name);
	return utf8Text(readFileSync(path), name);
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
			throw fault(at, `${typed} takes one value. Join commands with &&, and quote a value that starts with [.`);
		return (isSeq(value) ? value.items : [value]).map((item) => {
			if (item && !isScalar(item))
				throw fault(at, `put the value of ${typed} in quotes, or YAML reads it as something else.`);
			const text = item ? textOf(item, source, flag) : "";
			if (text === undefined)
				throw fault(
					at,
					`YAML would change the value of ${typed}. Put it in quotes, or write "${typed}: |" and indent it below.`,
				);
			const problem = problemWith(flag, text) ?? (flag.value.isCommand && typingFault(text));
			if (problem) throw fault(at, problem);
			return { name: flag.name, text };
		});
	});
}

/** Undefined where YAML would take a part of the value for its own syntax, or run two lines together. */
function textOf(scalar: Scalar, source: string, { name, value }: OtherFlag): string | undefined {
	const text = String(scalar.value ?? "")
		.trim()
		.replace(CURLY_QUOTED, "$1$2");
	const isPlain = scalar.type === "PLAIN";
	// The shell's "! command" is a tag to YAML.
	const negation = isPlain && scalar.tag === "!" ? "! " : "";
	if (scalar.anchor || (scalar.tag && !negation)) return undefined;
	if (!value.isCommand && name !== "--setup") return negation + text;
	const typed = source.slice(scalar.range?.[0], scalar.range?.[1]);
	// After ">", YAML joins the lines. That is meant only where they are parts of one command.
	const joined = scalar.type === "BLOCK_FOLDED" ? (typed.match(/(?<=\n.{0,500}[^\s&|;\\] {0,9}\n).*/g) ?? []) : [];
	const isFolded = scalar.type?.startsWith("BLOCK")
		? joined.some((line) => startsWithProgram(line.trim()))
		: typed.includes("\n");
	// Between double quotes, a pattern's \b is a backspace.
	const isUnescaped = scalar.type === "QUOTE_DOUBLE" && /[^\P{Cc}\n\t]/u.test(text);
	const isCutInQuotes = isPlain && scalar.comment !== undefined && /["']/.test(text.replace(/"[^"]*"|'[^']*'/g, ""));
	if (isFolded || isUnescaped || isCutInQuotes) return undefined;
	return text.includes("\n") ? allMustPass(text) : negation + text;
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
