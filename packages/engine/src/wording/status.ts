import { formatDuration, hasCheck, type Loop, type Settings, type Spell, statusOf } from "@pi-tireless/core/internal";
import type { Holder } from "@pi-tireless/workspace";
import { activityOf } from "./footer.ts";
import {
	describeVerdict,
	formatCost,
	formatScore,
	formatSpend,
	formatTable,
	formatTokens,
	joinPresent,
	plural,
} from "./format.ts";
import { describeHaltReason, evidenceLines } from "./summary.ts";

type Row = [label: string, value: string | false | undefined];

function formatRows(rows: Row[]): string {
	return formatTable(rows.flatMap(([label, value]) => (value ? [[`${label}:`, value]] : [])));
}

function limitsOf({ max, maxCost, maxTokens, maxTimeSeconds, patience }: Settings): string {
	const limits = [
		max !== undefined && plural(max, "iteration"),
		maxCost !== undefined && formatCost(maxCost),
		maxTokens !== undefined && `${formatTokens(maxTokens)} tokens`,
		maxTimeSeconds !== undefined && formatDuration(maxTimeSeconds * 1000),
		patience !== undefined && `${plural(patience, "iteration")} without a gain`,
	];
	return joinPresent(limits, ", ") || "none";
}

/** With `--tests auto`, the command that was picked, once it has run. */
export function testCommandOf({ setup: { settings }, run }: Loop): string | undefined {
	return settings.tests === "auto" ? (run.testCommand ?? settings.tests) : settings.tests;
}

function setupRows(loop: Loop, homeModel: string, spell: Spell): Row[] {
	const { goal, criteria, settings, notes } = loop.setup;
	const seconds = (value: number): string => (value > 0 ? `${value} s` : "off");
	const { check, untilDone, rescueModel, fallbackModel } = settings;
	const target =
		settings.target === undefined
			? ""
			: ` with a score of ${settings.target} or ${settings.minimize ? "less" : "more"}`;
	const ending = hasCheck(settings)
		? `when the goal is met and ${check ? `the check passes${target}` : "the tests pass"}`
		: "when the model says so (no check)";
	const models = [
		settings.model ?? (homeModel || "Pi's current model"),
		rescueModel && `rescue ${rescueModel}`,
		fallbackModel && `fallback ${fallbackModel}`,
	];
	const options = [
		settings.delaySeconds > 0 && `--delay ${settings.delaySeconds}`,
		settings.file !== "GOAL.md" && `--file ${settings.file}`,
		settings.sandbox && "--sandbox",
		settings.allowFailing && "--allow-failing",
		settings.fresh && "--fresh",
		settings.attempts !== undefined && `--attempts ${settings.attempts}`,
		settings.rollback && "--rollback",
		settings.onBlocked === "pause" && "--on-blocked pause",
		settings.minimize && "--minimize",
		settings.samples !== undefined && `--samples ${settings.samples}`,
	];
	return [
		["Goal", goal],
		["Done when", criteria],
		["Tests", testCommandOf(loop)],
		["Check", check && `${check} (timeout ${settings.checkTimeoutSeconds} s)`],
		["Protected", settings.protect.join(", ")],
		["Unprotected", settings.unprotect?.join(", ")],
		// Pi's output may be in a file that the model reads, so the command is not shown.
		[
			"Judges",
			joinPresent(
				[settings.finalCheck && "a final check", settings.reviewModel && `review by ${settings.reviewModel}`],
				", ",
			),
		],
		["Branch", settings.branch],
		["Task list", settings.tasks],
		["Ends", settings.tasks ? "when every task is done or parked" : untilDone ? ending : "never by itself (endless)"],
		["Limits", limitsOf(settings)],
		["Watchdogs", `stall ${seconds(settings.stallTimeoutSeconds)}, tool ${seconds(settings.toolTimeoutSeconds)}`],
		["Model", joinPresent(models, ", ")],
		["Options", joinPresent(options, " ")],
		["Notify", settings.notify],
		["Notes", notes.length > 0 && `${notes.length} (${spell("note")} lists them)`],
	];
}

export function describeSetup(loop: Loop, spell: Spell): string {
	return formatRows(setupRows(loop, loop.homeModel, spell));
}

function stateLine(loop: Loop, now: number): string {
	const { phase } = loop;
	if (phase.type !== "halted" || phase.reason === "elsewhere") return `active: ${activityOf(loop, now)}`;
	return `${statusOf(loop)}: ${describeHaltReason(loop, phase.reason)}`;
}

export function describeHolder({ pid, host, session, since }: Holder): string {
	const time = new Date(since).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
	return `Another loop is running in this folder: process ${pid} on ${host}, session ${session}, since ${time}.`;
}

/** A saved loop does not show whether a process is at work on it, so a caller that knows may give the `state`. */
export function describeStatus(loop: Loop, now: number, spell: Spell, { state = "", folder = "" } = {}): string {
	const { run, task, attempt } = loop;
	const status = statusOf(loop);
	if (status === "stored" || status === "preparing")
		return formatRows([["State", status], ...setupRows(loop, "", spell)]);
	return formatRows([
		["State", state || stateLine(loop, now)],
		["Last error", run.lastFailure],
		["Evidence", run.proof && evidenceLines(run.proof, undefined).at(-1)],
		["Iteration", `${run.iteration} done`],
		["Elapsed", formatDuration(run.elapsedMs)],
		["Score", joinPresent([formatScore(loop) ?? "none", task.last && describeVerdict(task.last)], "; ")],
		["Spent", formatSpend(run)],
		["Errors", `${run.errors}${run.failureStreak > 0 ? `, ${run.failureStreak} in a row now` : ""}`],
		[
			"Interventions",
			`${run.interventions}${attempt.stuckStreak > 0 ? `, ${attempt.stuckStreak} since the last progress` : ""}`,
		],
		...setupRows(loop, loop.homeModel, spell),
		["Folder", folder],
	]);
}

export function describeNotes(notes: readonly string[], spell: Spell): string {
	if (notes.length === 0) return `No notes. Add one with ${spell("note")} <text>.`;
	return [
		`Every prompt carries these notes (${spell("note")} clear removes them):`,
		...notes.map((note, index) => `${index + 1}. ${note}`),
	].join("\n");
}
