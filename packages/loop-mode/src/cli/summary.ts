import { CommandError, HALTS, type Loop, type Spell } from "@pi-tireless/core/internal";
import { describeHaltReason, describeProblem, formatTable, joinPresent, plural } from "@pi-tireless/engine";
import type { RunFolder } from "./run-folder.ts";

export function describeError(error: Error, spell: Spell = (name) => `pi-loop ${name}`): string {
	return error instanceof CommandError ? describeProblem(error.problem, spell) : error.message;
}

/** How a run that no process is running stands. */
export function restOf(loop: Loop | undefined): { state: "paused" | "stopped" | "completed"; reason: string } {
	if (loop?.phase.type !== "halted")
		return { state: "paused", reason: loop ? "its process was ended" : "its loop has not started yet" };
	const { reason } = loop.phase;
	const { status } = HALTS[reason];
	return { state: status, reason: reason === "restart" ? "its process was ended" : describeHaltReason(loop, reason) };
}

export function describeDetached({ name, record, spell }: RunFolder): string {
	const commands = formatTable([
		["Follow:", `pi-loop watch ${name}`],
		["Steer:", `${spell("note")} <text>`],
		["Stop:", spell("stop")],
	]);
	return `${name} is running in the background, on the branch ${record.branch}.\n${commands}`;
}

/** The outcome and the evidence as the loop told them, the size of the change, and what to type next. */
export async function summaryOf(run: RunFolder): Promise<string> {
	const { name, record } = run;
	const loop = run.loop();
	const { state, reason } = restOf(loop);
	const hasHalted = loop?.phase.type === "halted" && loop.phase.reason !== "restart";
	const told = hasHalted ? run.summary.read() : undefined;
	const advice = state === "completed" ? "" : ` ${run.spell("resume")} continues.`;
	const change = await run.change();
	const next = [
		["Review:", `pi-loop diff ${name}`],
		["Revise:", `pi-loop revise ${name} "<what to change>"`],
		["Merge:", change?.isMerged ? `done; pi-loop rm ${name} removes the run` : `pi-loop merge ${name}`],
	];
	const lines = [
		told?.outcome ?? `Loop ${state}: ${reason}.${advice}`,
		change && `Branch ${record.branch}: ${plural(change.commits, "commit")}.${change.size && ` ${change.size}.`}`,
		told?.unverified,
		formatTable([...(change?.commits ? next : []), ["Folder:", run.cwd]]),
	];
	return joinPresent(lines, "\n");
}
