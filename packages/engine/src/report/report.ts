import {
	bestOf,
	HALTS,
	type HaltReason,
	joinProofs,
	type Loop,
	type Proof,
	type Question,
	type Result,
	type RunStats,
	type Scale,
	type Spell,
	scaleOf,
	statusOf,
} from "@pi-tireless/core/internal";
import type { Workspace } from "@pi-tireless/workspace";
import { redactorOf } from "../redact.ts";
import { type TaskRow, taskRows } from "../tasks/task-rows.ts";
import { describeHaltReason } from "../wording/summary.ts";
import { type Changes, readChanges } from "./changes.ts";
import { type Evidence, type Outline, outlineOf, readEvidence } from "./evidence.ts";
import { type Entry, entriesOf, isHalt, measured } from "./history.ts";

/** All that the page and the summary are made from. */
export interface Report {
	outline: Outline;
	/** Absent while the run goes on, or if it was cut off. */
	ending?: { status: string; reason?: HaltReason; sentence?: string };
	proof?: Proof;
	isRunning: boolean;
	entries: Entry[];
	models: string[];
	totals: { iterations: number; elapsedMs: number; tokens: number; cost: number };
	scale: Scale;
	best?: Result & { iteration: number };
	tasks: TaskRow[];
	questions: readonly Question[];
	changes: Changes;
	/** Absent if the run did not record them. */
	protectedFiles?: string[];
	hasRunUnconfined: boolean;
	failure?: Evidence["failure"];
	assumptions: string;
	/** Spells a `/loop` command as the reader would type it. */
	spell: Spell;
}

/** `loop` is absent when only the log knows of the run. */
export async function gatherReport(
	workspace: Workspace,
	run: RunStats,
	loop: Loop | undefined,
	spell: Spell,
): Promise<Report> {
	const entries = entriesOf(run.lines);
	const start = readEvidence(workspace, run.id, "start");
	const outline = loop ? outlineOf(loop) : (start?.outline ?? { goal: run.goal ?? "", hasFinalCheck: false });
	const scale = loop ? scaleOf(loop) : { minimize: entries.findLast((entry) => "minimize" in entry)?.minimize };
	const ending = endingOf(entries, loop);
	const unverified = readEvidence(workspace, run.id, "unverified");
	// Each line has the totals of the whole run, even when the log has been rotated.
	const { iteration, elapsedMs, tokens, cost } = loop?.run ?? { ...run, ...run.lines.at(-1) };
	return redactorOf(
		workspace,
		loop,
	)({
		outline,
		ending,
		proof: loop?.run.proof ?? joinProofs(entries.map(({ proof }) => proof)),
		isRunning: loop !== undefined && statusOf(loop) === "active",
		entries,
		models: run.models,
		totals: { iterations: iteration ?? 0, elapsedMs, tokens, cost },
		scale,
		best: bestOfRun(entries, scale, loop),
		tasks: taskRows(workspace, loop, run.lines),
		questions: loop?.setup.questions ?? [],
		changes: await readChanges(workspace, {
			run: run.id,
			branch: outline.branch,
			unverified: ending && unverified?.iteration === iteration ? unverified : undefined,
		}),
		protectedFiles: start?.protectedFiles,
		hasRunUnconfined: start?.hasRunUnconfined ?? false,
		failure: readEvidence(workspace, run.id, "failure"),
		assumptions: workspace.readWorkingFile("ASSUMPTIONS.md"),
		spell,
	});
}

function endingOf(entries: readonly Entry[], loop: Loop | undefined): Report["ending"] {
	if (loop?.phase.type === "halted")
		return { status: statusOf(loop), reason: loop.phase.reason, sentence: describeHaltReason(loop, loop.phase.reason) };
	if (loop && statusOf(loop) === "active") return undefined;
	const last = entries.findLast((entry) => isHalt(entry) || entry.event === "resume");
	const halt = Object.values(HALTS).find(({ logEvent }) => logEvent === last?.event);
	const reason = last?.by ?? last?.reason ?? "";
	return halt && { status: halt.status, reason: Object.hasOwn(HALTS, reason) ? (reason as HaltReason) : undefined };
}

function bestOfRun(entries: readonly Entry[], scale: Scale, loop: Loop | undefined): Report["best"] {
	if (loop?.task.best) return loop.task.best;
	// What a rollback measures takes the place of a best that may have been luck, and each task has its own best.
	const reset = entries.findLastIndex(
		({ event, result }) => (event === "rollback" && result) || event === "task_start",
	);
	const results = measured(entries.slice(Math.max(0, reset))).filter(({ rejection }) => !rejection);
	return bestOf(
		results.map(({ result, iteration }) => ({ ...result, iteration })),
		scale,
	);
}
