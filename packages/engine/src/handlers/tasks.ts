import type { CheckResult, Loop } from "@pi-tireless/core/internal";
import type { Workspace } from "@pi-tireless/workspace";
import type { Measurer } from "../measurer.ts";
import { TaskFile } from "../tasks/task-file.ts";
import { info, warning } from "../wording/message.ts";
import { describeParking } from "../wording/tasks.ts";
import { isSparedByRollback, saveCheckpoint, warnOfLeftAlone } from "./checkpoints.ts";
import type { Context, EffectOf, Handlers } from "./handler.ts";

type Parking = NonNullable<EffectOf<"next_task">["park"]>;

export function taskHandlers(workspace: Workspace, measurer: Measurer): Handlers<"tick_task" | "next_task"> {
	const fileOf = ({ setup }: Loop): TaskFile => new TaskFile(workspace, setup.settings.tasks ?? "");

	/** Returns the result of the files without the task's changes. */
	async function park(loop: Loop, { start, keptAs }: Parking, context: Context): Promise<CheckResult | undefined> {
		const run = loop.run.id;
		try {
			if (!workspace.checkpoints) throw new Error("There are no checkpoints outside a git repository.");
			// After a crash, the files may be put back already.
			const isKept = (await workspace.checkpoints.list()).some((saved) => saved.run === run && saved.label === keptAs);
			if (!isKept) await saveCheckpoint(workspace, context, keptAs);
			const userFiles = loop.run.tasks?.current?.userFiles ?? [];
			const isSpared = (path: string): boolean => isSparedByRollback(workspace)(path) || userFiles.includes(path);
			const restored = await workspace.checkpoints.restore({ run, label: start }, isSpared);
			if (restored.files.length > 0) context.tell(info(describeParking(keptAs, restored, context.spell)));
			warnOfLeftAlone(restored, context);
		} catch (error) {
			context.tell(warning(`Loop: the parked task's changes stay in the files. ${(error as Error).message}`));
		}
		return (await measurer.measure(loop, context, true)).check;
	}

	return {
		tick_task: {
			async queued({ key }, { loop }) {
				if (loop) await fileOf(loop).tick(key);
				return undefined;
			},
		},
		next_task: {
			async queued({ ticket, park: parking }, context) {
				const { loop } = context;
				if (!loop) return undefined;
				try {
					const check = parking && (await park(loop, parking, context));
					const listed = loop.setup.settings.tasks ? await fileOf(loop).read() : [];
					const open = listed.filter(({ isDone }) => !isDone);
					const done = listed.filter(({ isDone }) => isDone).map(({ title }) => title);
					const ended = loop.run.tasks?.current;
					// Otherwise it would be done again and again.
					if (ended?.outcome && !parking && open.some(({ key }) => key === ended.key)) {
						throw new Error(`the box of "${ended.title}" could not be ticked`);
					}
					return { type: "tasks_read", ticket, open, done, check };
				} catch (error) {
					return { type: "fault", ticket, message: (error as Error).message };
				}
			},
		},
	};
}
