import type * as z from "zod/mini";
import type { Spend } from "../events.ts";
import { charge } from "../limits.ts";
import { WORKSPACES_REMEMBERED } from "../machine/progress.ts";
import type { Setup } from "../settings.ts";
import { type Loop, newRun, type Phase, statusOf, storedLoop } from "../state.ts";
import { migrateEntry } from "./migrate.ts";
import { FORMAT_VERSION, legacyEntry, progressEntry, type SavedProgress, setupEntry } from "./schemas.ts";

const SETUP = "tireless-loop-setup";
export const PROGRESS_ENTRY = "tireless-loop-progress";
const LEGACY = "loop-state";
/** With more time than this between two responses, Pi was most likely not running. */
const LONGEST_GAP_MS = 60 * 60_000;

export interface SavedEntry {
	customType: string;
	data?: unknown;
}

/** An entry of a Pi session, as far as the loop cares: one of its own, or a response that was paid for. */
export type BranchItem = { at: number } & (SavedEntry | { spend: Spend });

export type Restored = { loop: Loop | undefined } | { unreadable: string };

/** The entries that record a loop. The setup may be long, so it is written only when it differs from `savedSetup`. */
export function toEntries(loop: Loop | undefined, savedSetup?: Setup): SavedEntry[] {
	const setup = { customType: SETUP, data: { version: FORMAT_VERSION, setup: loop?.setup ?? null } };
	if (!loop) return [setup];
	const { run, task, attempt, homeModel, memory } = loop;
	const data = {
		version: FORMAT_VERSION,
		phase: savedPhase(loop),
		run,
		task,
		attempt,
		homeModel,
		workspace: memory.workspaces.at(-1),
	};
	return [...(loop.setup === savedSetup ? [] : [setup]), { customType: PROGRESS_ENTRY, data }];
}

/** Work under way does not survive a restart, so every active phase is saved as a wait. */
function savedPhase(loop: Loop): Phase {
	const isAtWork = statusOf(loop) === "active" && loop.phase.type !== "waiting";
	return isAtWork ? { type: "waiting", until: 0, reason: "restart" } : loop.phase;
}

/** Reads the loop from the items of a session's branch, oldest first. Undefined when it never held one. */
export function fromEntries(items: readonly BranchItem[]): Restored | undefined {
	const last = (customType: string): number => items.findLastIndex((item) => isEntry(item, customType));
	const dataAt = (index: number): unknown => (items[index] as SavedEntry).data;
	const [setupAt, progressAt, legacyAt] = [last(SETUP), last(PROGRESS_ENTRY), last(LEGACY)];
	try {
		if (setupAt < 0 && progressAt >= 0) throw new Error("its goal is missing");
		if (setupAt < 0) return legacyAt < 0 ? undefined : { loop: importLegacy(dataAt(legacyAt), legacyAt) };
		const { setup } = read(setupEntry, migrateEntry(dataAt(setupAt)));
		if (!setup) return { loop: undefined };
		if (progressAt < 0) return { loop: storedLoop(setup) };
		const { version: _, workspace: __, ...progress } = read(progressEntry, migrateEntry(dataAt(progressAt)));
		const loop: Loop = { ...storedLoop(setup), ...progress };
		loop.memory.workspaces = workspacesOf(items, loop.run.id);
		if (statusOf(loop) === "active") addUnsavedSpend(loop, items.slice(progressAt));
		return { loop };
	} catch (error) {
		return { unreadable: (error as Error).message };
	}
}

function isEntry(item: BranchItem, customType: string): item is BranchItem & SavedEntry {
	return "customType" in item && item.customType === customType;
}

function read<T>(schema: z.ZodMiniType<T>, data: unknown): T {
	const result = schema.safeParse(data);
	if (result.success) return result.data;
	const field = result.error.issues[0]?.path.join(".");
	if (field === "version") throw new Error(`its format is not version ${FORMAT_VERSION}; a later release may read it`);
	throw new Error(field ? `"${field}" is missing or invalid` : "it is not an object");
}

function importLegacy(data: unknown, position: number): Loop | undefined {
	const { setup, iteration } = read(legacyEntry, data);
	if (setup.goal === "") return undefined;
	const run = { ...newRun(`imported-${position}`, 0), iteration };
	return { ...storedLoop(setup), run, phase: { type: "halted", reason: "imported" } };
}

/** Each entry holds one workspace digest; together they tell which states the run has seen. */
function workspacesOf(items: readonly BranchItem[], runId: string): string[] {
	const entries = items.filter((item) => isEntry(item, PROGRESS_ENTRY)).slice(-WORKSPACES_REMEMBERED);
	return entries.flatMap(({ data }) => {
		const { run, workspace } = (data ?? {}) as Partial<SavedProgress>;
		return run?.id === runId && typeof workspace === "string" ? workspace : [];
	});
}

/** Pi stores each response with its usage, so a turn that a crash cut off is still paid for. */
function addUnsavedSpend({ run }: Loop, sinceSave: readonly BranchItem[]): void {
	let previousAt = sinceSave[0]?.at ?? 0;
	for (const item of sinceSave) {
		if (!("spend" in item)) continue;
		charge(run, item.spend);
		const gapMs = item.at - previousAt;
		if (gapMs > 0 && gapMs <= LONGEST_GAP_MS) run.elapsedMs += gapMs;
		previousAt = item.at;
	}
}
