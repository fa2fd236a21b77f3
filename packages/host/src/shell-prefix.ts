import { createBashToolDefinition, type ExtensionAPI, type ExtensionContext } from "@mariozechner/pi-coding-agent";
import { settingsOf } from "./settings.ts";

/**
 * Pi puts the user's `shellCommandPrefix` before a command after every hook has run. This replaces its bash tool with
 * one that leaves the prefix off the commands that have it already. Returns false if there was nothing to replace.
 */
export function omitShellPrefix(
	pi: ExtensionAPI,
	ctx: ExtensionContext,
	hasPrefix: (command: string) => boolean,
): boolean {
	const settings = settingsOf(ctx);
	const [shellPath, commandPrefix] = [settings.getShellPath(), settings.getShellCommandPrefix()];
	const isPisOwn = pi.getAllTools().some(({ name, sourceInfo }) => name === "bash" && sourceInfo.source === "builtin");
	if (!commandPrefix || !isPisOwn || !pi.getActiveTools().includes("bash")) return false;
	const bare = createBashToolDefinition(ctx.cwd, { shellPath });
	const usual = createBashToolDefinition(ctx.cwd, { shellPath, commandPrefix });
	pi.registerTool({
		...usual,
		execute: (id, args, ...rest) => (hasPrefix(args.command) ? bare : usual).execute(id, args, ...rest),
	});
	return true;
}
