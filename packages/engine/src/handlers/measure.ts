import type { CheckResult, Loop } from "@pi-tireless/core/internal";
import type { Workspace } from "@pi-tireless/workspace";
import { runCheck, timeLimitOf } from "../check.ts";
import type { Measurer } from "../measurer.ts";
import { keepFailure } from "../report/evidence.ts";
import type { TestSuite } from "../suite/suite.ts";
import { describeBranchChange } from "../wording/checkpoints.ts";
import { warning } from "../wording/message.ts";
import { openBranch } from "./branch.ts";
import { START, saveCheckpoint } from "./checkpoints.ts";
import type { Context, Handlers } from "./handler.ts";
import { restoreProtected } from "./protection.ts";

export function measureHandlers(workspace: Workspace, suite: TestSuite, measurer: Measurer): Handlers<"measure"> {
	let branch: string | undefined;
	return {
		measure: {
			async queued({ ticket, baseline, start, editsSince }, context) {
				if (!context.loop) return undefined;
				const earlierBranch = branch;
				branch = await workspace.branch();
				if (!baseline && earlierBranch && branch && branch !== earlierBranch) {
					context.tell(warning(describeBranchChange(earlierBranch, branch)));
				}
				// Before the check, since a formatter in it would rewrite the user's uncommitted files.
				// A crash may have come before the start was saved.
				if (start || (baseline && context.loop.run.iteration === 0)) await saveCheckpoint(workspace, context, START);
				const edits = await filesChangedSince(workspace, context.loop, editsSince);
				try {
					if (baseline) await openBranch(workspace, context);
					if (baseline) await suite.takeBaseline(context.loop, context);
				} catch (error) {
					return { type: "fault", ticket, message: (error as Error).message };
				}
				const failure = tryRestoreProtected(workspace, suite, context);
				const changes = baseline ? undefined : await workspace.progress.endTurn();
				const result = failure
					? { check: failure, checkId: context.loop.run.checkId }
					: await measurer.measure(context.loop, context, baseline);
				const task = failure ?? (await checkTask(workspace, context.loop, context.signal));
				const iteration = context.loop.run.iteration + (baseline ? 0 : 1);
				if (!context.signal.aborted)
					keepFailure(workspace, context.loop, iteration, result.check, baseline ? undefined : task);
				const measurement = { workspace: changes, ...result, task, edits, testCommand: suite.command };
				return { type: "measured", ticket, measurement };
			},
		},
	};
}

async function filesChangedSince(
	{ checkpoints }: Workspace,
	{ run }: Loop,
	label?: string,
): Promise<string[] | undefined> {
	if (label === undefined) return undefined;
	// The checkpoint may have failed, and that has been said.
	const changes = await checkpoints?.changesSince({ run: run.id, label }).catch(() => undefined);
	return changes?.map(({ path }) => path);
}

async function checkTask(workspace: Workspace, loop: Loop, signal: AbortSignal): Promise<CheckResult | undefined> {
	const command = loop.memory.task?.check;
	return command === undefined
		? undefined
		: runCheck(workspace, command, { timeoutSeconds: timeLimitOf(loop)(), signal });
}

/** A check that the model may have changed must not run, so a failure here stands in for its result. */
function tryRestoreProtected(workspace: Workspace, suite: TestSuite, context: Context): CheckResult | undefined {
	try {
		restoreProtected(workspace, suite, context);
		return undefined;
	} catch (error) {
		return { verdict: "could_not_run", output: "", cause: `its protected files could not be put back (${error})` };
	}
}
