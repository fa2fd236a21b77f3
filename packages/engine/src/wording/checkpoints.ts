import type { Loop, Spell } from "@pi-tireless/core/internal";
import type { Checkpoint, Restoration } from "@pi-tireless/workspace";
import { formatList, formatTable, joinPresent, plural } from "./format.ts";

const REMOVALS_NAMED = 30;

/** In local time, as in 2026-01-31 22:05. */
const formatTime = (time: number): string => new Date(time).toLocaleString("sv").slice(0, 16);

export function checkpointSubject(label: string, { run: { iteration }, task: { last } }: Loop): string {
	const when = label === "0" ? "start" : `${label.startsWith("resumed") ? "resumed after " : ""}iteration ${iteration}`;
	return joinPresent(
		[
			when,
			last?.score !== undefined && `score ${last.score}`,
			last?.verdict === "pass" && (last.tests ? "tests pass" : "check passes"),
		],
		", ",
	);
}

export function describeCheckpoints(
	all: readonly Checkpoint[],
	run: string,
	best: Checkpoint | undefined,
	spell: Spell,
): string {
	if (all.length === 0) return "No checkpoints yet. A run saves one at its start and at each gain.";
	const ofRun = all.filter((checkpoint) => checkpoint.run === run);
	const rows = ofRun.map((one) => [`  ${one.label}`, formatTime(one.savedAt), one.subject, one === best ? "best" : ""]);
	const otherRuns = [...new Set(all.map((checkpoint) => checkpoint.run))].filter((other) => other !== run);
	const lines = [
		`Checkpoints of run ${run}. Bring one back with ${spell("restore")} <name>.`,
		formatTable(rows),
		otherRuns.length > 0 && `Other runs, as in ${spell("restore")} <run>/best: ${otherRuns.join(", ")}`,
	];
	return joinPresent(lines, "\n");
}

/** `run` is the one whose checkpoints need no prefix. */
export function describeRestoration(
	checkpoint: Checkpoint,
	{ files, removed, replaced, keptIn }: Restoration,
	run: string,
	spell: Spell,
): string {
	if (!replaced) return `The workspace is already as in that checkpoint (${checkpoint.subject}).`;
	const lines = [
		`Restored the checkpoint (${checkpoint.subject}). Changed ${plural(files.length, "file")}: ${formatList(files)}.`,
		describeRemovals(removed),
		keptIn && `What stood in the way is in ${keptIn}.`,
		`To undo: ${spell("restore")} ${checkpoint.run === run ? "" : `${checkpoint.run}/`}${replaced}`,
	];
	return joinPresent(lines, "\n");
}

function describeRemovals(removed: readonly string[]): string | false {
	return (
		removed.length > 0 && `Removed, since the checkpoint did not have them: ${formatList(removed, REMOVALS_NAMED)}.`
	);
}

export function describeRollback(spell: Spell, removed: readonly string[] = []): string {
	const lines = [
		"Loop: rolled back to the best result.",
		describeRemovals(removed),
		`${spell("restore")} lists the checkpoint that holds what it replaced.`,
	];
	return joinPresent(lines, " ");
}

export function describeBranchChange(from: string, to: string): string {
	return `Loop: the git branch has changed under the run, from ${from} to ${to}. A checkpoint is only restored on the branch that it was saved on.`;
}
