import * as z from "zod/mini";
import { FLAG_TABLE, type FlagRow } from "./command/flag-table.ts";
import { text, words } from "./fields.ts";
import { revisionSchema } from "./tasks.ts";

type Table = typeof FLAG_TABLE;
type ValueOf<Name extends keyof Table> = Table[Name] extends FlagRow<infer T> ? T : never;
type HasDefault = { [Name in keyof Table]: Table[Name] extends { default: unknown } ? Name : never }[keyof Table];

/** Saved state always has these. Any other setting is stored only if it was given, so a new one needs no migration. */
const ALWAYS_STORED = [
	"delaySeconds",
	"checkTimeoutSeconds",
	"untilDone",
	"file",
	"fresh",
	"stallTimeoutSeconds",
	"toolTimeoutSeconds",
	"protect",
	"rollback",
] as const satisfies HasDefault[];
type AlwaysStored = (typeof ALWAYS_STORED)[number];

/** Models are written `provider/id`, and 0 turns a watchdog off. */
export type Settings = { [Name in AlwaysStored]: ValueOf<Name> } & {
	[Name in Exclude<keyof Table, AlwaysStored>]?: ValueOf<Name>;
};

export const DEFAULT_SETTINGS = Object.fromEntries(
	ALWAYS_STORED.map((name) => [name, FLAG_TABLE[name].default]),
) as Settings;

export const settingsSchema = z.object(
	Object.fromEntries(
		Object.entries(FLAG_TABLE).map(([name, { value }]) => [
			name,
			name in DEFAULT_SETTINGS ? value.schema : z.optional(value.schema),
		]),
	),
) as unknown as z.ZodMiniType<Settings>;

/** A setting, or its default if it was not given. */
export function settingOf<Name extends HasDefault>(settings: Settings, name: Name): ValueOf<Name> {
	return (settings[name] ?? FLAG_TABLE[name].default) as ValueOf<Name>;
}

/** What the model asked with `LOOP_BLOCKED:`. */
const questionSchema = z.object({
	text,
	answer: words,
	/** The keys of the tasks that it came up in. */
	tasks: z.optional(z.array(text)),
});
export type Question = z.infer<typeof questionSchema>;

/** What the user asked for, and was asked. It seldom changes, and is saved only when it does. */
export const setupSchema = z.object({
	goal: text,
	criteria: words,
	settings: settingsSchema,
	notes: z.array(text),
	/** Numbered from 1, in this order. */
	questions: z.optional(z.array(questionSchema)),
	revisions: z.optional(z.array(revisionSchema)),
});
export type Setup = z.infer<typeof setupSchema>;

/** Whether anything measures the work. */
export function hasCheck({ check, tests }: Settings): boolean {
	return check !== undefined || tests !== undefined;
}

export function openQuestions({ questions = [] }: Setup): (Question & { number: number })[] {
	return questions.flatMap((question, index) =>
		question.answer === undefined ? { ...question, number: index + 1 } : [],
	);
}
