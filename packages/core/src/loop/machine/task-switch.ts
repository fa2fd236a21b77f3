import { NO_TASKS } from "../tasks.ts";
import { commitWork } from "./branch.ts";
import { emit, enter, type Transition } from "./transition.ts";

/** Puts the current task away if it has ended, and has the list read. After a crash, all of it can be done again. */
export function switchTask(transition: Transition): void {
	const { run, task, setup } = transition.loop;
	const { current } = run.tasks ?? NO_TASKS;
	if (current?.outcome === "verified" || current?.outcome === "claimed") {
		const isRevision = setup.revisions?.some(({ key }) => key === current.key);
		if (!isRevision) emit(transition, { type: "tick_task", key: current.key });
		const words = isRevision && task.account ? { summary: task.account } : { title: current.title };
		const ending = task.ending ?? { outcome: current.outcome };
		// A failing test goes onto the branch together with the next task's work.
		if (!ending.isTestFirst) commitWork(transition, { ...words, ending });
	}
	const parkAs = current?.outcome === "parked" ? `parked-${run.iteration}` : undefined;
	emit(transition, { type: "next_task", ticket: enter(transition, { type: "choosing_task" }), parkAs });
}
