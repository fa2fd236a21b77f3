import { delimiter, join } from "node:path";
import { getAgentDir, getShellConfig, SettingsManager } from "@mariozechner/pi-coding-agent";

/** How Pi's bash tool runs a command, so that a check agrees with the model's own run of it. */
export function shellSettings(cwd: string): { shellPath: string; commandPrefix?: string; env: NodeJS.ProcessEnv } {
	const settings = SettingsManager.create(cwd);
	return {
		shellPath: settings.getShellPath() ?? getShellConfig().shell,
		commandPrefix: settings.getShellCommandPrefix(),
		env: { PATH: [join(getAgentDir(), "bin"), process.env.PATH].join(delimiter) },
	};
}
