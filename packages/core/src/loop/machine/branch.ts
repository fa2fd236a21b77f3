import type { Commit } from "../state.ts";
import { emit, save, type Transition } from "./transition.ts";

/** Puts the files as they are on the run's branch, if it has one. A held commit is made only if the run halts first. */
export function commitWork(transition: Transition, facts: Partial<Commit>, isHeld = false): void {
	const { run, task, setup } = transition.loop;
	if (!setup.settings.branch) return;
	run.commit = { label: String(run.iteration), iteration: run.iteration, result: task.last, ...facts };
	save(transition);
	if (!isHeld) repeatCommit(transition);
}

/** A crash may have come between the save and the commit. */
export function repeatCommit(transition: Transition): void {
	const { commit } = transition.loop.run;
	if (commit) emit(transition, { type: "commit", commit });
}
