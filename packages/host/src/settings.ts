import { delimiter, join } from "node:path";
import { type ExtensionContext, getAgentDir, getShellConfig, SettingsManager } from "@mariozechner/pi-coding-agent";

/** The settings that Pi obeys: the project's count only if Pi trusts it. The oldest Pi trusts every project. */
export function settingsOf(ctx: ExtensionContext & { isProjectTrusted?(): boolean }): SettingsManager {
	const create: (cwd: string, agentDir: string, options: object) => SettingsManager = SettingsManager.create;
	return create.call(SettingsManager, ctx.cwd, getAgentDir(), { projectTrusted: ctx.isProjectTrusted?.() ?? true });
}

/** The waits before each of Pi's own retries, as the user has set them up. */
export function retryWaitsMs(ctx: ExtensionContext): number[] {
	const { enabled, baseDelayMs, maxRetries } = settingsOf(ctx).getRetrySettings();
	return enabled ? Array.from({ length: maxRetries }, (_, retry) => baseDelayMs * 2 ** retry) : [];
}

/** How Pi's bash tool runs a command, so that a check agrees with the model's own run of it. */
export function shellSettings(ctx: ExtensionContext): {
	shellPath: string;
	commandPrefix?: string;
	env: NodeJS.ProcessEnv;
} {
	const settings = settingsOf(ctx);
	return {
		shellPath: settings.getShellPath() ?? getShellConfig().shell,
		commandPrefix: settings.getShellCommandPrefix(),
		env: { PATH: [join(getAgentDir(), "bin"), process.env.PATH].join(delimiter) },
	};
}
