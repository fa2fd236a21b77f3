import { haltLabel } from "@pi-tireless/core/internal";
import type { Branch, Workspace } from "@pi-tireless/workspace";
import { redactorOf } from "../redact.ts";
import { keepEvidence } from "../report/evidence.ts";
import { commitMessage, describeBranch, UNCOMMITTED_MESSAGE } from "../wording/branch.ts";
import { info } from "../wording/message.ts";
import { saveCheckpoint } from "./checkpoints.ts";
import type { Context, Handlers, Result } from "./handler.ts";

export function branchHandlers(workspace: Workspace): Handlers<"commit" | "close_branch"> {
	/** A commit that fails stops nothing: the next one has its changes too. */
	async function withBranch(
		{ loop, warnOnce }: Context,
		work: (branch: Branch, run: string) => Promise<Result>,
	): Promise<Result> {
		const name = loop?.setup.settings.branch;
		if (!loop || !name) return undefined;
		try {
			if (!workspace.checkpoints) await workspace.open();
			const branch = workspace.runBranch(name, loop.run.id);
			if (!branch) throw new Error("The git repository is gone.");
			await branch.open(UNCOMMITTED_MESSAGE);
			return await work(branch, loop.run.id);
		} catch (error) {
			warnOnce(String(error), `Loop: could not commit to ${name}. ${(error as Error).message}`);
			return undefined;
		}
	}

	return {
		commit: {
			queued: ({ commit }, context) =>
				withBranch(context, async (branch, run) => {
					const { label } = commit;
					if (!(await workspace.checkpoints?.has({ run, label }))) await saveCheckpoint(workspace, context, label);
					await branch.commit({ run, label }, (paths) =>
						commitMessage(redactorOf(workspace, context.loop)(commit), paths),
					);
					return undefined;
				}),
		},
		close_branch: {
			queued: (_, context) =>
				withBranch(context, async (branch, run) => {
					const label = haltLabel(context.loop?.run.iteration ?? 0);
					await saveCheckpoint(workspace, context, label);
					const unverified = await branch.missing({ run, label });
					keepUnverified(workspace, context, label, unverified);
					const text = describeBranch(branch.name, await branch.history(), unverified, label);
					context.tell({ ...info(text), part: "branch" });
					return { type: "branch_closed" };
				}),
		},
	};
}

function keepUnverified(workspace: Workspace, { loop }: Context, label: string, paths: string[]): void {
	if (loop) keepEvidence(workspace, loop, "unverified", { iteration: loop.run.iteration, label, paths });
}

/** Creates the run's branch, once its start has been saved. Throws if it cannot. */
export async function openBranch(workspace: Workspace, { loop }: Context): Promise<void> {
	const name = loop?.setup.settings.branch;
	if (loop && name) await workspace.runBranch(name, loop.run.id)?.open(UNCOMMITTED_MESSAGE);
}
