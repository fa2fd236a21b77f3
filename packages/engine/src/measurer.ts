import type { CheckResult, Loop, Measurement } from "@pi-tireless/core/internal";
import type { Workspace } from "@pi-tireless/workspace";
import { runCheck } from "./check.ts";

/** Finds out the result of the files as they are. */
export class Measurer {
	readonly #workspace: Workspace;

	constructor(workspace: Workspace) {
		this.#workspace = workspace;
	}

	async measure({ setup: { settings } }: Loop, signal: AbortSignal): Promise<Pick<Measurement, "check" | "checkId">> {
		if (settings.check === undefined) return {};
		const check: CheckResult = await runCheck(this.#workspace, settings.check, {
			timeoutSeconds: settings.checkTimeoutSeconds,
			signal,
		});
		return { check, checkId: this.#workspace.protection.identify(settings.check) };
	}
}
