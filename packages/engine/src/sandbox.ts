import type { Settings } from "@pi-tireless/core/internal";
import type { Workspace } from "@pi-tireless/workspace";

/** Confines commands as these settings ask. In a clone, writes are fenced by default. Throws if that cannot start. */
export function confine({ shell }: Workspace, settings: Partial<Settings>): Promise<void> {
	const { sandbox, allowWrite = [], hide = [], allowHost: allowHosts = [], notify } = settings;
	const strict = sandbox ? { hide, allowHosts, outsideCommands: notify ? [notify] : [] } : undefined;
	return shell.confine((sandbox ?? shell.hasClone) ? { allowWrite, strict } : undefined);
}

/** In the user's own checkout there is no fence for `--allow-write` to widen, so there it turns the sandbox on. */
export function withImpliedSandbox({ shell }: Workspace, changes: Partial<Settings>): Partial<Settings> {
	return changes.allowWrite?.length && !shell.hasClone ? { sandbox: true, ...changes } : changes;
}
