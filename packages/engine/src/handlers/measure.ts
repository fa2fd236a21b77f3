import type { CheckResult } from "@pi-tireless/core/internal";
import type { Workspace } from "@pi-tireless/workspace";
import { runCheck } from "../check.ts";
import type { Context, Handlers } from "./handler.ts";
import { restoreProtected } from "./protection.ts";

export function measureHandlers(workspace: Workspace): Handlers<"measure"> {
	return {
		measure: {
			async queued({ ticket, baseline }, context) {
				if (!context.loop) return undefined;
				const { check: command, checkTimeoutSeconds: timeoutSeconds } = context.loop.setup.settings;
				const failure = tryRestoreProtected(workspace, context);
				const changes = baseline ? undefined : await workspace.progress.endTurn();
				if (command === undefined) return { type: "measured", ticket, measurement: { workspace: changes } };
				const check = failure ?? (await runCheck(workspace, command, { timeoutSeconds, signal: context.signal }));
				const checkId = workspace.protection.identify(command);
				return { type: "measured", ticket, measurement: { workspace: changes, check, checkId } };
			},
		},
	};
}

/** A check that the model may have changed must not run, so a failure here stands in for its result. */
function tryRestoreProtected(workspace: Workspace, context: Context): CheckResult | undefined {
	try {
		restoreProtected(workspace, context);
		return undefined;
	} catch (error) {
		return { verdict: "could_not_run", output: "", cause: `its protected files could not be put back (${error})` };
	}
}
