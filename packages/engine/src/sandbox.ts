import type { Settings } from "@pi-tireless/core/internal";
import type { Workspace } from "@pi-tireless/workspace";

/** Confines the workspace as these settings ask, or not at all. Throws if the sandbox cannot start. */
export function confine(workspace: Workspace, settings: Partial<Settings>): Promise<void> {
	const { sandbox, allowWrite, hide, allowHost: allowHosts, branch, notify } = settings;
	const outsideCommands = notify ? [notify] : [];
	return workspace.confine(sandbox ? { allowWrite, hide, allowHosts, branch, outsideCommands } : undefined);
}
