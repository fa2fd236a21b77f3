import { hasCheck, type Loop, type Measurement } from "@pi-tireless/core/internal";
import { SetUpError, type Workspace } from "@pi-tireless/workspace";
import type { Admission } from "../admission.ts";
import type { Committer } from "../committer.ts";
import type { MeasureOptions, Measurer } from "../measurer.ts";
import { keepFailure } from "../report/evidence.ts";
import { describeBranchChange } from "../wording/checkpoints.ts";
import { warning } from "../wording/message.ts";
import type { Context, Handlers } from "./handler.ts";

export function measureHandlers(
	workspace: Workspace,
	admission: Admission,
	committer: Committer,
	measurer: Measurer,
): Handlers<"measure"> {
	async function measure(loop: Loop, context: Context, options: MeasureOptions): Promise<Measurement> {
		const { files } = admission;
		files.tracker.authors.endAll();
		const [earlier, checkedOut] = [files.checkedOut, await files.noteCheckedOut()];
		if (!options.baseline && !files.isOwn && earlier && checkedOut && checkedOut !== earlier)
			context.tell(warning(describeBranchChange(earlier, checkedOut)));
		const hasNewCommits = await committer.takeInCommits(loop);
		await admission.prune(loop, context);
		const { settings } = loop.setup;
		if (settings.branch && (hasCheck(settings) || loop.memory.task?.check)) await admission.noteUncommittable();
		const measurement = await measurer.measure(loop, context, options);
		if (!context.signal.aborted) (await committer.branch(loop))?.noteMeasured();
		return { ...measurement, hasNewCommits };
	}

	return {
		measure: {
			async queued({ ticket, baseline, claim }, context) {
				const { loop, signal } = context;
				if (!loop) return undefined;
				let measurement: Measurement;
				try {
					measurement = await measure(loop, context, { baseline, claim });
				} catch (error) {
					const { message } = error as Error;
					if (baseline && !(error instanceof SetUpError && admission.review().hasWork))
						return { type: "fault", ticket, message };
					// The model may have filled the disk or broken the set-up, and can repair that if it is told.
					const failure = { verdict: "could_not_run", cause: message.split("\n", 1)[0], output: message } as const;
					const task = loop.memory.task?.check === undefined ? undefined : failure;
					measurement = { check: failure, task, changed: false, checkId: loop.run.checkId };
				}
				const iteration = loop.run.iteration + (baseline ? 0 : 1);
				if (!signal.aborted)
					keepFailure(workspace, loop, iteration, measurement.check, baseline ? undefined : measurement.task);
				return { type: "measured", ticket, measurement };
			},
		},
	};
}
