import * as z from "zod/mini";
import { parseScore } from "../../score.ts";
import { CommandError, type ValueKind } from "./problem.ts";

/** One kind of value that a flag takes. */
export interface Value<T> {
	kind: ValueKind;
	/** What saved state may hold. */
	schema: z.ZodMiniType<T>;
	/** Undefined if the text is no such value. `before` is what the same flag gave earlier on the line. */
	read(text: string, context: { before: T | undefined; models: readonly string[] }): T | undefined;
	/** What `off` stands for, if not the flag's default. With null, `off` is read like any other text. */
	off?: T | null;
	isCommand?: boolean;
	isList?: boolean;
}

const SECONDS_IN: Record<string, number> = { "": 1, s: 1, sec: 1, m: 60, min: 60, h: 3600, hr: 3600, d: 86_400 };
const TOKENS_IN: Record<string, number> = { "": 1, k: 1e3, m: 1e6, b: 1e9 };
const GROUPED_THOUSANDS = /^[1-9]\d{0,2}(?:[,_]\d{3})+(?!\d)/;
/** Node fires a timer at once if it is set for more than 24.8 days. */
const LONGEST_TIMER_SECONDS = 24 * 86_400;

const amount = z.number().check(z.nonnegative());
const isPositive = (value: number): boolean => value > 0 && Number.isFinite(value);
const inSeconds = (text: string): number => sumOfUnits(text, SECONDS_IN);

function numeric(kind: ValueKind, parse: (text: string) => number, isValid = isPositive): Value<number> {
	return { kind, schema: amount, read: (text) => [parse(text)].find(isValid) };
}

export const text: Value<string> = { kind: "text", schema: z.string(), read: (typed) => typed };
export const command: Value<string> = { ...text, isCommand: true };
export const model: Value<string> = { ...text, kind: "model", read: (typed, { models }) => findModel(typed, models) };
/** The flag may be given several times. */
export const texts: Value<readonly string[]> = {
	kind: "text",
	schema: z.array(z.string()),
	read: (typed, { before = [] }) => [...before, typed],
	isList: true,
};
export const toggle: Value<boolean> = {
	kind: "switch",
	schema: z.boolean(),
	read: (typed) => z.stringbool().safeParse(typed).data,
	off: false,
};
export const count = numeric(
	"count",
	(typed) => sumOfUnits(typed, { "": 1 }),
	(value) => value > 0 && Number.isSafeInteger(value),
);
export const seconds: Value<number> = {
	...numeric("seconds", inSeconds, (value) => value <= LONGEST_TIMER_SECONDS),
	off: 0,
};
export const timeout: Value<number> = {
	...numeric("timeout", inSeconds, (value) => value > 0 && value <= LONGEST_TIMER_SECONDS),
	off: null,
};
export const number: Value<number> = {
	kind: "number",
	schema: z.number(),
	read: (typed) => (/^[-+−]?[\d.,]+(?:e[-+]?\d+)?$/i.test(typed) ? parseScore(`SCORE: ${typed}`) : undefined),
};
const ON_BLOCKED = z.enum(["assume", "pause"]);
export const onBlocked: Value<z.infer<typeof ON_BLOCKED>> = {
	kind: "on_blocked",
	schema: ON_BLOCKED,
	read: (typed) => ON_BLOCKED.safeParse(typed.toLowerCase()).data,
};
export const duration = numeric("duration", inSeconds);
export const dollars = numeric("dollars", (typed) => sumOfUnits(typed.replace(/^\$|\$$/, ""), { "": 1 }));
export const tokens = numeric("tokens", (typed) => Math.round(sumOfUnits(typed, TOKENS_IN)));

/** Reads `90`, `2M`, `1,000` or `1h30m`. NaN for anything else. */
function sumOfUnits(text: string, units: Record<string, number>): number {
	const plain = text.toLowerCase().replace(GROUPED_THOUSANDS, (digits) => digits.replace(/[,_]/g, ""));
	const parts = [...plain.matchAll(/(\d+(?:\.\d+)?|\.\d+)([a-z]+|$)/gy)];
	if (parts.map(([part]) => part).join("") !== plain) return Number.NaN;
	// In `1h30` the unit of the 30 would be a guess.
	if (parts.length > 1 && parts.some(([, , unit]) => unit === "")) return Number.NaN;
	return parts.reduce((sum, [, digits, unit = ""]) => sum + Number(digits) * (units[unit] ?? Number.NaN), 0);
}

/** Takes `provider/id`, or an id that only one provider has. */
function findModel(word: string, models: readonly string[]): string {
	if (models.includes(word)) return word;
	const typed = word.toLowerCase();
	const byName = models.filter((model) => model.toLowerCase() === typed);
	const matches =
		byName.length > 0 ? byName : models.filter((model) => model.slice(model.indexOf("/") + 1).toLowerCase() === typed);
	if (matches.length > 1) throw new CommandError({ type: "ambiguous_model", word, matches });
	if (!matches[0]) throw new CommandError({ type: "unknown_model", word, known: models });
	return matches[0];
}
