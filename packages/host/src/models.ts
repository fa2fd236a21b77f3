import { setImmediate } from "node:timers/promises";
import { type ExtensionContext, SettingsManager } from "@mariozechner/pi-coding-agent";
import type { Host } from "./host.ts";

export type Model = NonNullable<ExtensionContext["model"]>;

export function nameOf(model: { provider: string; id: string } | undefined): string {
	return model ? `${model.provider}/${model.id}` : "";
}

export function findModel({ ctx }: Host["session"], name: string): Model | undefined {
	// Pi builds its list of models anew for each call.
	if (nameOf(ctx.model) === name) return ctx.model;
	return ctx.modelRegistry.getAll().find((model) => nameOf(model) === name);
}

/** The `provider/id` of every model that has credentials. */
export function availableModels(ctx: ExtensionContext): string[] {
	return ctx.modelRegistry.getAvailable().map(nameOf);
}

/** Switches the session's model and leaves the user's saved default as it was. False if the model cannot be used. */
export async function switchModel({ pi, session }: Host, name: string): Promise<boolean> {
	const { model: current, cwd } = session.ctx;
	if (nameOf(current) === name) return true;
	const model = findModel(session, name);
	if (!model) return false;
	const saved = SettingsManager.create(cwd).getGlobalSettings();
	if (!(await pi.setModel(model))) return false;

	// Older Pis have now queued a write of the new model to the user's settings.
	await setImmediate();
	const settings = SettingsManager.create(cwd);
	const { defaultProvider, defaultModel, defaultThinkingLevel } = settings.getGlobalSettings();
	// Undefined is passed on purpose: it removes a default that the user never had.
	if (defaultProvider !== saved.defaultProvider || defaultModel !== saved.defaultModel) {
		settings.setDefaultModelAndProvider(saved.defaultProvider as string, saved.defaultModel as string);
	}
	if (defaultThinkingLevel !== saved.defaultThinkingLevel) {
		settings.setDefaultThinkingLevel(saved.defaultThinkingLevel as "off");
	}
	await settings.flush();
	return true;
}
