import { NO_TASKS, taskStartLabel } from "../tasks.ts";
import { commitWork } from "./branch.ts";
import { emit, enter, type Transition } from "./transition.ts";

/** Puts the current task away if it has ended, and has the list read. After a crash, all of it can be done again. */
export function switchTask(transition: Transition): void {
	const { run } = transition.loop;
	const { current } = run.tasks ?? NO_TASKS;
	if (current?.outcome && current.outcome !== "parked") {
		emit(transition, { type: "tick_task", key: current.key });
		commitWork(transition, { label: taskStartLabel(run.iteration), summary: current.title, task: current.outcome });
	}
	const park =
		current?.outcome === "parked"
			? { start: taskStartLabel(current.since), keptAs: `parked-${run.iteration}` }
			: undefined;
	emit(transition, { type: "next_task", ticket: enter(transition, { type: "choosing_task" }), park });
}
