import { haltLabel, type Loop } from "@pi-tireless/core/internal";
import type { Workspace } from "@pi-tireless/workspace";
import type { Admission } from "../admission.ts";
import type { Agent } from "../ports.ts";
import { keepStart } from "../report/evidence.ts";
import { confine } from "../sandbox.ts";
import type { TestSuite } from "../suite/suite.ts";
import { warning } from "../wording/message.ts";
import {
	describeAddedFiles,
	describeCommittedEdits,
	describeProtection,
	describeUnmatched,
} from "../wording/protection.ts";
import { saveCheckpoint } from "./checkpoints.ts";
import type { Context, Handlers } from "./handler.ts";

export function fileHandlers(
	workspace: Workspace,
	admission: Admission,
	suite: TestSuite,
	agent: Pick<Agent, "untilIdle">,
): Handlers<"open_files" | "close_files"> {
	async function open(loop: Loop, context: Context): Promise<void> {
		const { settings } = loop.setup;
		await confine(workspace, settings);
		const git = await workspace.open();
		if (git.type === "refused") context.warnOnce("git", `Loop: ${git.message}`);
		await workspace.excludeOwnFiles();
		const files = await admission.open(loop, context);
		files.tracker.turnStart = undefined;
		await suite.begin(loop, files, context);
		await admission.admit(context);
		const { protection } = admission;
		if (loop.run.iteration === 0 && protection.unmatched.length > 0)
			throw new Error(describeUnmatched(protection.unmatched));
		keepStart(workspace, loop, protection.paths);
		if (loop.run.lacksBaseline) describeProtection(protection, settings).forEach(context.tell);
	}

	/** What the user should look at before they trust the files. */
	async function warnOfLeftovers({ tell }: Context): Promise<void> {
		const { files, protection, putBackPaths } = admission;
		const added = admission.review().staying.filter(({ path }) => protection.has(path));
		if (added.length > 0) tell(warning(describeAddedFiles(added.map(({ path }) => path))));
		const { repository } = workspace;
		if (!repository || files.isOwn || putBackPaths.size === 0) return;
		const { commit } = files.saved.state;
		const committed = new Set(await repository.committed(commit ? `${commit}..HEAD` : "HEAD"));
		const edited = (await repository.uncommitted()).filter((path) => committed.has(path));
		const paths = [...putBackPaths].filter((path) => edited.includes(files.snapshots.toGit(path)));
		if (paths.length > 0) tell(warning(describeCommittedEdits(paths)));
	}

	return {
		open_files: {
			async queued({ ticket }, context) {
				try {
					if (context.loop) await open(context.loop, context);
					return undefined;
				} catch (error) {
					return { type: "fault", ticket, message: (error as Error).message };
				}
			},
		},
		close_files: {
			async queued(_, context) {
				// An aborted tool may still be writing.
				if (!(await agent.untilIdle(context.signal)) || !admission.isOpen) return undefined;
				const { files } = admission;
				const { loop } = context;
				files.tracker.authors.endAll();
				const { snapshot } = await admission.admit(context);
				if (loop?.setup.settings.branch || loop?.run.tasks?.current)
					saveCheckpoint(files, context, haltLabel(loop.run.iteration));
				suite.close();
				files.saved.update({ isActive: false, admitted: snapshot });
				files.tidy();
				await warnOfLeftovers(context);
				return undefined;
			},
		},
	};
}
