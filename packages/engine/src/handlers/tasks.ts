import type { Loop, Measurement } from "@pi-tireless/core/internal";
import type { Workspace } from "@pi-tireless/workspace";
import type { Admission } from "../admission.ts";
import type { Measurer } from "../measurer.ts";
import { TaskFile, tasksIn } from "../tasks/task-file.ts";
import { info } from "../wording/message.ts";
import { describeParking } from "../wording/tasks.ts";
import { saveCheckpoint } from "./checkpoints.ts";
import type { Context, Handlers } from "./handler.ts";

export function taskHandlers(
	workspace: Workspace,
	admission: Admission,
	measurer: Measurer,
): Handlers<"tick_task" | "next_task"> {
	/** Takes the task's changes out of the files, and measures what is left. */
	async function park(loop: Loop, label: string, context: Context): Promise<Measurement> {
		const { files } = admission;
		// After a crash, the files may be put back already.
		if (!files.history.checkpoints.has(label)) saveCheckpoint(files, context, label);
		const restored = await admission.returnTo(files.reference, undefined);
		if (restored.files.length > 0) context.tell(info(describeParking(label, restored, context.spell)));
		return measurer.measure(loop, context, { baseline: true });
	}

	return {
		tick_task: {
			async queued({ key }, { loop }) {
				if (loop?.setup.settings.tasks) await new TaskFile(workspace, loop.setup.settings.tasks).tick(key);
				return undefined;
			},
		},
		next_task: {
			async queued({ ticket, parkAs }, context) {
				const { loop } = context;
				if (!loop) return undefined;
				try {
					const { files } = admission;
					const ended = loop.run.tasks?.current;
					await files.tracker.look();
					const { check, snapshot } = parkAs ? await park(loop, parkAs, context) : ({} as Measurement);
					// The next task starts from the work so far.
					if (!ended || ended.outcome) files.saved.update({ reference: files.saved.state.measured });
					const listed = tasksIn(workspace, loop.setup.settings.tasks);
					const open = listed.filter(({ isDone }) => !isDone);
					const done = listed.filter(({ isDone }) => isDone).map(({ title }) => title);
					// Otherwise it would be done again and again.
					if (ended?.outcome && !parkAs && open.some(({ key }) => key === ended.key)) {
						throw new Error(`the box of "${ended.title}" could not be ticked`);
					}
					return { type: "tasks_read", ticket, open, done, check, snapshot };
				} catch (error) {
					return { type: "fault", ticket, message: (error as Error).message };
				}
			},
		},
	};
}
