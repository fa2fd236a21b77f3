import type { Flag } from "./flags.ts";
import { CommandError } from "./problem.ts";

export interface Scanned {
	/** All that is not a flag, as typed. */
	prose: string;
	/** `after` is the prose between the value and the next flag. */
	flags: { flag: Flag; value: string; after: string }[];
}

/** For each opening quote, its partner and then the others that may close it: keyboards and editors mix the styles. */
const CLOSERS: Record<string, readonly string[]> = {
	'"': ['"', "”"],
	"“": ["”", '"', "“"],
	"”": ["”", '"'],
	"„": ["“", "”", '"'],
	"'": ["'", "’"],
	"‘": ["’", "'"],
	"’": ["’", "'"],
	"`": ["`"],
};
/** In prose these may be apostrophes, as in '90s, and need no partner. */
const MAY_STAND_ALONE = "'‘’`";
const WORD_END = /^[^\p{L}\p{N}]?$/u;
/** Editors turn `--` into a dash. */
const FLAG_START = /(--?|[–—])([a-z][\w-]*)(=?)/iy;

/** Takes the flags out of a command line. */
export function scan(line: string, known: readonly Flag[]): Scanned {
	const flags: Scanned["flags"] = [];
	let prose = "";
	let position = 0;
	while (position < line.length) {
		const start = skip(line, position, /\s*/y);
		const found = flagAt(line, start, known);
		const previous = flags.at(-1);
		if (found) flags.push({ ...found, after: "" });
		const end = found?.end ?? endOfProse(line, start);
		if (!found) prose += line.slice(position, end);
		if (!found && previous) previous.after += line.slice(position, end);
		position = end;
	}
	return { prose: unquote(prose.trim()), flags };
}

function skip(line: string, from: number, pattern: RegExp): number {
	pattern.lastIndex = from;
	return pattern.test(line) ? pattern.lastIndex : from;
}

function flagAt(
	line: string,
	start: number,
	known: readonly Flag[],
): { flag: Flag; value: string; end: number } | undefined {
	FLAG_START.lastIndex = start;
	const [text, dashes, word, equals] = FLAG_START.exec(line) ?? [];
	if (text === undefined) return undefined;
	const typed = `--${word}`;
	const flag = known.find(({ name }) => name === typed.toLowerCase());
	if (!flag && dashes !== "--") return undefined;
	if (!flag || dashes === "-") throw new CommandError({ type: "unknown_flag", word: flag ? `-${word}` : typed, known });
	const afterName = start + text.length;
	if (flag.value.kind === "switch" && !equals) return { flag, value: "on", end: afterName };
	const valueStart = equals ? afterName : skip(line, afterName, /\s*/y);
	const { value, end } = valueAt(line, valueStart);
	if (
		value.trim() === "" ||
		line.startsWith("--", valueStart) ||
		(line[valueStart] !== "-" && skip(line, valueStart, FLAG_START) > valueStart)
	) {
		throw new CommandError({ type: "missing_value", flag: flag.name, kind: flag.value.kind });
	}
	return { flag, value, end };
}

function valueAt(line: string, start: number): { value: string; end: number } {
	const opener = line.charAt(start);
	if (!CLOSERS[opener]) {
		const end = skip(line, start, /\S*/y);
		return { value: line.slice(start, end), end };
	}
	const close = findCloser(line, start, /^\s?$/);
	if (close < 0) throw new CommandError({ type: "open_quote", text: line.slice(start) });
	const value = line.slice(start + 1, close);
	return { value: opener === '"' ? value.replaceAll('\\"', '"') : value, end: close + 1 };
}

/** The end of a word, or of a quotation, inside which a `--flag` is only mentioned. */
function endOfProse(line: string, start: number): number {
	const quoteAt = skip(line, start, /[([{]*/y);
	const opener = line.charAt(quoteAt);
	if (!CLOSERS[opener]) return skip(line, start, /\S*/y);
	const mayStandAlone = MAY_STAND_ALONE.includes(opener);
	const close = findCloser(line, quoteAt, mayStandAlone ? WORD_END : /^/, mayStandAlone);
	if (close < 0 && !mayStandAlone) throw new CommandError({ type: "open_quote", text: line.slice(quoteAt) });
	return skip(line, Math.max(start, close), /\S*/y);
}

/**
 * Finds the quote that closes the one at `open` and is followed by `next`. -1 if there is none.
 * Where it can, the search ends at the next quotation, which keeps the two apart and a whole scan linear.
 */
function findCloser(line: string, open: number, next: RegExp, mayStandAlone = false): number {
	const opener = line.charAt(open);
	const [partner, ...others] = CLOSERS[opener] ?? [];
	let otherAt = -1;
	for (let at = open + 1; at < line.length; at++) {
		const char = line.charAt(at);
		if (char !== opener && char !== partner && !others.includes(char)) continue;
		const startsWord = /[\s=([{]/.test(line.charAt(at - 1)) && /\S/.test(line.charAt(at + 1));
		const opensAgain = char === opener && (startsWord || char !== partner);
		if (mayStandAlone ? startsWord || opensAgain : opensAgain && otherAt >= 0) break;
		const isEscaped = char === '"' && line[at - 1] === "\\" && line.includes('"', at + 1);
		if (isEscaped || !next.test(line.charAt(at + 1))) continue;
		if (char === partner) return at;
		if (otherAt < 0 && others.includes(char)) otherAt = at;
	}
	return otherAt;
}

/** Quotes around the whole text only mark where it ends. */
function unquote(prose: string): string {
	const isQuoted = prose.length > 1 && !prose.startsWith("`") && findCloser(prose, 0, WORD_END) === prose.length - 1;
	return isQuoted ? prose.slice(1, -1).trim() : prose;
}
