import type { Settings } from "@pi-tireless/core/internal";
import type { Workspace } from "@pi-tireless/workspace";
import { scriptsOf } from "../check-command.ts";
import type { Agent } from "../ports.ts";
import { keepStart } from "../report/evidence.ts";
import { confine } from "../sandbox.ts";
import type { TestSuite } from "../suite/suite.ts";
import { taskFilesToProtect } from "../tasks/task-file.ts";
import { warning } from "../wording/message.ts";
import {
	describeAddedFiles,
	describeCommittedEdits,
	describeProtection,
	describeTampering,
} from "../wording/protection.ts";
import { saveOverdueCheckpoints } from "./checkpoints.ts";
import type { Context, Handlers } from "./handler.ts";

export function protectionHandlers(
	workspace: Workspace,
	suite: TestSuite,
	agent: Pick<Agent, "untilIdle">,
): Handlers<"pin" | "restore_pins"> {
	return {
		pin: {
			async queued({ ticket, keep }, context) {
				if (!context.loop) return undefined;
				try {
					await confine(workspace, context.loop.setup.settings);
					const git = await workspace.beginRun(context.loop.run.id);
					if (git.type === "refused") context.warnOnce("git", `Loop: checkpoints are off. ${git.message}`);
					if (git.type === "none")
						context.warnOnce("git", "Loop: this is not a git repository, so checkpoints are off.");
					if (!keep || !workspace.protection.reload())
						await protect(workspace, suite, context.loop.setup.settings, context);
					if (keep) await saveOverdueCheckpoints(workspace, context);
					await suite.begin(context.loop, context, keep);
					return undefined;
				} catch (error) {
					return { type: "fault", ticket, message: (error as Error).message };
				}
			},
		},
		restore_pins: {
			async queued(_, context) {
				// An aborted tool may still be writing.
				if (!(await agent.untilIdle(context.signal))) return undefined;
				await suite.load();
				restoreProtected(workspace, suite, context);
				await suite.halt(context);
				const [added, committed] = [await workspace.protection.added(), await workspace.protection.committedEdits()];
				if (added.length > 0) context.tell(warning(describeAddedFiles(added)));
				if (committed.length > 0) context.tell(warning(describeCommittedEdits(committed)));
				workspace.protection.release();
				return undefined;
			},
		},
	};
}

async function protect(workspace: Workspace, suite: TestSuite, settings: Settings, context: Context): Promise<void> {
	// Copies are left over only when a loop was cut off, and then the files may be as the model left them.
	await suite.load();
	restoreProtected(workspace, suite, context);
	const scripts = [settings.check, settings.finalCheck].flatMap((command) => scriptsOf(command ?? ""));
	const extras = await taskFilesToProtect(workspace, settings.tasks);
	const found = await workspace.protection.protect({ scripts, globs: settings.protect, extras });
	if (context.loop) keepStart(workspace, context.loop, found.paths);
	describeProtection(found, settings).forEach(context.tell);
}

export function restoreProtected({ protection }: Workspace, suite: TestSuite, { loop, report, tell }: Context): void {
	for (const tampering of [protection.restore(), suite.restore()]) {
		if (tampering && loop) report({ type: "tampered", ...tampering });
		else if (tampering) tell(warning(describeTampering(tampering)));
	}
}
