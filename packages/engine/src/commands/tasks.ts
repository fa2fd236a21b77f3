import type { Loop, TaskEdit } from "@pi-tireless/core/internal";
import { openFiles } from "@pi-tireless/workspace";
import type { Ports } from "../ports.ts";
import { TaskFile } from "../tasks/task-file.ts";
import { taskRows } from "../tasks/task-rows.ts";
import { describeTasks } from "../wording/tasks.ts";

/** Undefined for a loop without a task list. */
export function listTasks({ workspace, store }: Ports, loop: Loop | undefined): string | undefined {
	if (!loop?.setup.settings.tasks) return undefined;
	const log = store.readLog().lines.filter(({ run }) => run === loop.run.id);
	return describeTasks(taskRows(workspace, loop, log));
}

/** A running loop reads the list again when its current task has ended. */
export async function editTasks(ports: Ports, loop: Loop | undefined, edit: TaskEdit): Promise<string> {
	const name = loop?.setup.settings.tasks;
	if (!name) throw new Error("This loop has no task list. Start one with --tasks.");
	const { files } = ports.workspace;
	// The user may just have edited the list by hand, too.
	if (files?.saved.state.isActive) await (files.isOpen ? files.tracker.look() : openFiles(files));
	await new TaskFile(ports.workspace, name).edit(edit);
	return listTasks(ports, loop) ?? "";
}
