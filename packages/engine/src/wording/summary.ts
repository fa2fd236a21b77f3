import {
	type Ending,
	HALTS,
	type HaltReason,
	hasOnlyOldFailures,
	type Loop,
	oneLine,
	PROOF_KEPT,
	type Proof,
	type Result,
	topScoreMissed,
} from "@pi-tireless/core/internal";
import { describePassing, describeTried } from "./attempts.ts";
import { capitalised, describeVerdict, formatList, plural } from "./format.ts";

const TESTS_NAMED = 10;
const EXPECTATION_LENGTH = 200;

/** How a task or a goal was done. It starts with "verified" or "claimed". */
export function describeEnding({ outcome, proof }: Ending, result: Result | undefined): string {
	if (outcome === "claimed") return "claimed, not verified. The model says it is done, and no test shows the change";
	if (proof)
		return `verified. ${proof.tests.length === PROOF_KEPT ? "At least " : ""}${plural(proof.tests.length, "test")} failed on the starting code, and now ${proof.tests.length === 1 ? "passes" : "pass"}`;
	return `verified. ${result?.tests?.pass && result.verdict === "pass" ? "What failed at the start no longer does, and the tests pass" : "The check passes, and did not at the start"}`;
}

/** Follows "Loop completed:", "Loop paused:" and the like. */
export function describeHaltReason({ run, task, setup }: Loop, reason: HaltReason): string {
	const { outcome, proof, tasks } = run;
	if (HALTS[reason].status !== "completed" || !outcome) return HALTS[reason].sentence;
	// A revision is a task too, but the user of a goal knows of no tasks.
	if (reason !== "tasks" || (!setup.settings.tasks && outcome === "verified"))
		return describeEnding({ outcome, proof }, task.last);
	if (outcome === "verified") return "verified. Every task is done, and a test or a check shows each";
	return `claimed, not verified. Every task is done, but no test shows ${tasks?.claimed ? `${tasks.claimed} of them` : "all of the work"}`;
}

/** Changed expectations come first, since they are what a reviewer has to agree with. */
export function evidenceLines(proof: Proof | undefined, result: Result | undefined): string[] {
	const { changed = [], tests = [] } = proof ?? {};
	const failing = hasOnlyOldFailures(result?.tests) ? (result?.tests?.failing ?? []) : [];
	return [
		...changed.flatMap(({ file, before, after }) => [
			`Changed expectation in ${oneLine(file, EXPECTATION_LENGTH)}:`,
			`  before: ${oneLine(before, EXPECTATION_LENGTH)}`,
			`  after:  ${oneLine(after, EXPECTATION_LENGTH)}`,
		]),
		tests.length > 0 && `Failed before, passing now: ${formatList(tests, TESTS_NAMED)}`,
		failing.length > 0 && `Failed before, still failing: ${formatList(failing, TESTS_NAMED)}`,
	].filter((line) => line !== false);
}

/** What a user has to know of a run that has come to rest, the outcome first. Empty for any other. */
export function summaryLines(loop: Loop, cause?: string): string[] {
	const { phase, run, task } = loop;
	if (phase.type !== "halted") return [];
	const { status } = HALTS[phase.reason];
	const top = status === "completed" ? topScoreMissed(loop) : undefined;
	const isOverClaim = phase.reason === "unchanged" || phase.reason === "failing";
	return [
		`Loop ${status}: ${describeHaltReason(loop, phase.reason)}${cause ? `: ${oneLine(cause, 300).replace(/\.$/, "")}` : ""}.`,
		top !== undefined &&
			`It completed on a score of ${task.last?.score}, far from the best score seen, ${top}. See that the pass is a real one.`,
		phase.reason === "unchanged" &&
			task.last &&
			task.last.verdict !== "pass" &&
			`${capitalised(describeVerdict(task.last))}.`,
		phase.reason === "attempts" && task.search && describeTried(task.search),
		status === "completed" && !run.tasks && describePassing(loop.attempt),
		...evidenceLines(run.proof, task.last),
		isOverClaim && task.reason && `The model said: ${task.reason}`,
		task.undone && `Edits were undone. ${task.undone}`,
	].filter((line): line is string => Boolean(line));
}
