import * as z from "zod/mini";
import { baselineSchema } from "./baseline.ts";

const VERSION = 2;
const flag = z.optional(z.boolean());

/** What one command did on the starting code. */
const startSchema = z.object({
	/** Names the task and its code. A start without one was stored by an older release, and stands for the present one. */
	key: z.optional(z.string()),
	baseline: baselineSchema,
	wasGreen: z.boolean(),
	/** It showed no runner, so only its exit code is known. */
	isOpaque: flag,
	/** Without help, Python imported the project from somewhere else. */
	needsPythonPath: flag,
	seconds: z.optional(z.number()),
});

export const storedTestsSchema = z.object({
	version: z.literal(VERSION),
	/** The command that `--tests auto` has picked. */
	picked: z.optional(z.string()),
	/** Whether the run began with passing tests. Those that fail at a later task's start are then the model's own. */
	beganGreen: flag,
	starts: z.record(z.string(), startSchema),
	/** Under /loop: the installed files of the runner, each with the package version that it came from. */
	runner: z.optional(z.record(z.string(), z.object({ origin: z.string(), id: z.string(), mode: z.number() }))),
});

export type TestStart = z.infer<typeof startSchema>;
export type StoredTests = z.infer<typeof storedTestsSchema>;

export const noStoredTests = (): StoredTests => ({ version: VERSION, starts: {} });

/** Version 1 kept copies of the tests, each named by its mode and hash. `left` has the files as a pause found them. */
export const firstStoredTestsSchema = z.object({
	version: z.literal(1),
	run: z.string(),
	setting: z.string(),
	command: z.string(),
	guarded: z.array(z.tuple([z.string(), z.object({ role: z.string(), copy: z.string() })])),
	left: z.optional(z.array(z.tuple([z.string(), z.string()]))),
	baseline: z.optional(baselineSchema),
	hasReport: flag,
	replaced: z.optional(z.array(z.string())),
	written: z.array(z.string()),
});

export function migrateTests(old: z.infer<typeof firstStoredTestsSchema>): StoredTests {
	const { setting, command, baseline, hasReport, replaced, written } = old;
	const picked = setting === "auto" ? command : undefined;
	if (!baseline) return { ...noStoredTests(), picked };
	const wasGreen = !baseline.wasBroken && baseline.tests.every(({ passed }) => passed);
	const start = { wasGreen, baseline: { ...baseline, hasReport, replaced, written } };
	return { version: VERSION, picked, beganGreen: wasGreen, starts: { [command]: start } };
}
