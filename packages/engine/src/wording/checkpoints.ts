import type { Loop } from "@pi-tireless/core/internal";
import type { Checkpoint, Restoration } from "@pi-tireless/workspace";
import { formatList, formatTable, joinPresent, plural } from "./format.ts";

export function checkpointSubject(label: string, { iteration, score, verdict }: Loop["run"]): string {
	const when = label === "0" ? "start" : `${label.startsWith("resumed") ? "resumed after " : ""}iteration ${iteration}`;
	return joinPresent([when, score && `score ${score.last}`, verdict === "pass" && "check passes"], ", ");
}

export function describeCheckpoints(all: readonly Checkpoint[], run: string, best: Checkpoint | undefined): string {
	if (all.length === 0) return "No checkpoints yet. A run saves one at its start and at each new best score.";
	const ofRun = all.filter((checkpoint) => checkpoint.run === run);
	const rows = ofRun.map((one) => [`  ${one.label}`, one.savedAt, one.subject, one === best ? "best" : ""]);
	const otherRuns = [...new Set(all.map((checkpoint) => checkpoint.run))].filter((other) => other !== run);
	const lines = [
		`Checkpoints of run ${run}. Bring one back with /loop restore <name>.`,
		formatTable(rows),
		otherRuns.length > 0 && `Other runs, as in /loop restore <run>/best: ${otherRuns.join(", ")}`,
	];
	return joinPresent(lines, "\n");
}

/** `run` is the one whose checkpoints need no prefix. */
export function describeRestoration(
	checkpoint: Checkpoint,
	{ files, replaced, keptIn }: Restoration,
	run: string,
): string {
	if (!replaced) return `The workspace is already as in that checkpoint (${checkpoint.subject}).`;
	const lines = [
		`Restored the checkpoint (${checkpoint.subject}). Changed ${plural(files.length, "file")}: ${formatList(files)}.`,
		keptIn && `What stood in the way is in ${keptIn}.`,
		`To undo: /loop restore ${checkpoint.run === run ? "" : `${checkpoint.run}/`}${replaced}`,
	];
	return joinPresent(lines, "\n");
}

export function describeRollback(iteration: number): string {
	return `Loop: rolled back to the best score, from iteration ${iteration}. /loop restore lists what it replaced.`;
}
