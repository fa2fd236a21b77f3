import * as z from "zod/mini";
import { DEFAULT_SETTINGS, type Settings } from "../settings.ts";
import { nearest } from "./nearest.ts";
import { CommandError, type ValueKind } from "./problem.ts";

export interface Flag {
	name: string;
	setting: keyof Settings;
	kind: ValueKind;
}

export const FLAGS: readonly Flag[] = [
	{ name: "--check", setting: "check", kind: "text" },
	{ name: "--check-timeout", setting: "checkTimeoutSeconds", kind: "timeout" },
	{ name: "--until-done", setting: "untilDone", kind: "switch" },
	{ name: "--protect", setting: "protect", kind: "text" },
	{ name: "--rollback", setting: "rollback", kind: "switch" },
	{ name: "--max", setting: "max", kind: "count" },
	{ name: "--max-cost", setting: "maxCost", kind: "dollars" },
	{ name: "--max-tokens", setting: "maxTokens", kind: "tokens" },
	{ name: "--max-time", setting: "maxTimeSeconds", kind: "duration" },
	{ name: "--model", setting: "model", kind: "model" },
	{ name: "--rescue-model", setting: "rescueModel", kind: "model" },
	{ name: "--fallback-model", setting: "fallbackModel", kind: "model" },
	{ name: "--file", setting: "file", kind: "text" },
	{ name: "--fresh", setting: "fresh", kind: "switch" },
	{ name: "--delay", setting: "delaySeconds", kind: "seconds" },
	{ name: "--stall-timeout", setting: "stallTimeoutSeconds", kind: "seconds" },
	{ name: "--tool-timeout", setting: "toolTimeoutSeconds", kind: "seconds" },
	{ name: "--idle-requests", setting: "idleRequests", kind: "count" },
	{ name: "--notify", setting: "notify", kind: "text" },
];

const SECONDS_IN: Record<string, number> = { "": 1, s: 1, sec: 1, m: 60, min: 60, h: 3600, hr: 3600, d: 86_400 };
const TOKENS_IN: Record<string, number> = { "": 1, k: 1e3, m: 1e6, b: 1e9 };
const GROUPED_THOUSANDS = /^[1-9]\d{0,2}(?:[,_]\d{3})+(?!\d)/;
/** Node fires a timer at once if it is set for more than 24.8 days. */
const LONGEST_TIMER_SECONDS = 24 * 86_400;

const positive = z.number().check(z.positive());
const seconds = z.number().check(z.nonnegative(), z.lte(LONGEST_TIMER_SECONDS));

const NUMBERS: Partial<Record<ValueKind, { read: (text: string) => number; schema: z.ZodMiniType<number> }>> = {
	count: { read: (text) => sumOfUnits(text, { "": 1 }), schema: z.int().check(z.positive()) },
	seconds: { read: (text) => sumOfUnits(text, SECONDS_IN), schema: seconds },
	timeout: { read: (text) => sumOfUnits(text, SECONDS_IN), schema: seconds.check(z.positive()) },
	duration: { read: (text) => sumOfUnits(text, SECONDS_IN), schema: positive },
	dollars: { read: (text) => sumOfUnits(text.replace(/^\$|\$$/, ""), { "": 1 }), schema: positive },
	tokens: { read: (text) => Math.round(sumOfUnits(text, TOKENS_IN)), schema: positive },
};

/** Reads `90`, `2M`, `1,000` or `1h30m`. NaN for anything else. */
function sumOfUnits(text: string, units: Record<string, number>): number {
	const plain = text.toLowerCase().replace(GROUPED_THOUSANDS, (digits) => digits.replace(/[,_]/g, ""));
	const parts = [...plain.matchAll(/(\d+(?:\.\d+)?|\.\d+)([a-z]+|$)/gy)];
	if (parts.map(([part]) => part).join("") !== plain) return Number.NaN;
	// In `1h30` the unit of the 30 would be a guess.
	if (parts.length > 1 && parts.some(([, , unit]) => unit === "")) return Number.NaN;
	return parts.reduce((sum, [, digits, unit = ""]) => sum + Number(digits) * (units[unit] ?? Number.NaN), 0);
}

/** The change that one flag makes to the settings given so far. `models` are those that Pi can use. */
export function readFlag(
	flag: Flag,
	value: string,
	given: Partial<Settings>,
	models: readonly string[],
): Partial<Settings> {
	const { name, setting, kind } = flag;
	const refuse = (): never => {
		throw new CommandError({ type: "bad_value", flag: name, kind, value });
	};
	if (kind === "switch") return { [setting]: z.stringbool().safeParse(value).data ?? refuse() };
	if (value.toLowerCase() === "off" && kind !== "timeout") {
		return { [setting]: kind === "seconds" || setting === "idleRequests" ? 0 : DEFAULT_SETTINGS[setting] };
	}
	if (kind === "model") return { [setting]: findModel(value, models) };
	if (setting === "protect") return { protect: [...(given.protect ?? []), value] };
	const number = NUMBERS[kind];
	return { [setting]: number ? (number.schema.safeParse(number.read(value)).data ?? refuse()) : value };
}

/** Takes `provider/id`, or an id that only one provider has. */
function findModel(word: string, models: readonly string[]): string {
	if (models.includes(word)) return word;
	const typed = word.toLowerCase();
	const byName = models.filter((model) => model.toLowerCase() === typed);
	const matches =
		byName.length > 0 ? byName : models.filter((model) => model.slice(model.indexOf("/") + 1).toLowerCase() === typed);
	if (matches.length > 1) throw new CommandError({ type: "ambiguous_model", word, matches });
	if (!matches[0]) throw new CommandError({ type: "unknown_model", word, nearest: nearest(word, models) });
	return matches[0];
}
