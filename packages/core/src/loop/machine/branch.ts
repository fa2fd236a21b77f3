import { compareResults, type Measurement } from "../result.ts";
import { scaleOf } from "../standing.ts";
import type { Commit, Loop } from "../state.ts";
import { emit, save, type Transition } from "./transition.ts";

/** Puts the last measured snapshot on the run's branch, if it has one. A held commit is made only if the run halts first. */
export function commitWork(transition: Transition, facts: Partial<Commit>, isHeld = false): void {
	const { run, task, setup } = transition.loop;
	if (!setup.settings.branch || run.snapshot === undefined) return;
	const steps = task.steps && task.steps.length > 1 ? task.steps : undefined;
	run.commit = { snapshot: run.snapshot, iteration: run.iteration, result: task.last, steps, ...facts };
	if (!isHeld) task.steps = undefined;
	save(transition);
	if (!isHeld) repeatCommit(transition);
}

export function isCommitPending({ run: { commit } }: Loop): boolean {
	return commit !== undefined && !commit.isMade;
}

/** The commit may have failed, or a crash may have come between the save and the commit. */
export function repeatCommit(transition: Transition): void {
	const { commit } = transition.loop.run;
	const isAskedFor = transition.effects.some((effect) => effect.type === "commit" && effect.commit === commit);
	if (commit && !commit.isMade && !isAskedFor) emit(transition, { type: "commit", commit });
}

/** A commit that is still to be made would undo what the user has just put on the branch, so it takes that in or lapses. */
export function renewCommit(transition: Transition, { hasNewCommits, snapshot, check }: Measurement): void {
	const { loop } = transition;
	const { commit, tasks } = loop.run;
	if (!commit || commit.isMade || !hasNewCommits) return;
	const holds = !check || !commit.result || compareResults(check, commit.result, scaleOf(loop)) >= 0;
	const isMidTask = tasks?.current !== undefined && !tasks.current.outcome;
	const result = check && { verdict: check.verdict, score: check.score, tests: check.tests };
	loop.run.commit = snapshot && holds && !isMidTask ? { ...commit, snapshot, result } : undefined;
	repeatCommit(transition);
}
