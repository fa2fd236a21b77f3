import {
	type CheckResult,
	combineSamples,
	type Loop,
	type Measurement,
	needsAnotherSample,
} from "@pi-tireless/core/internal";
import type { Workspace } from "@pi-tireless/workspace";
import { runCheck, timeLimitOf } from "./check.ts";

/** Finds out the result of the files as they are. */
export class Measurer {
	readonly #workspace: Workspace;

	constructor(workspace: Workspace) {
		this.#workspace = workspace;
	}

	/** `isBaseline`: the result is to stand on its own, not to be compared with the best. */
	async measure(loop: Loop, signal: AbortSignal, isBaseline: boolean): Promise<Pick<Measurement, "check" | "checkId">> {
		const { check: command, minimize } = loop.setup.settings;
		if (command === undefined) return {};
		const check = await this.#sample(loop, command, signal, isBaseline);
		return { check, checkId: this.#workspace.protection.identify(minimize ? `${command} --minimize` : command) };
	}

	async #sample(loop: Loop, command: string, signal: AbortSignal, isBaseline: boolean): Promise<CheckResult> {
		const secondsLeft = timeLimitOf(loop);
		const run = (): Promise<CheckResult> =>
			runCheck(this.#workspace, command, { timeoutSeconds: secondsLeft(), signal });
		const samples: [CheckResult, ...CheckResult[]] = [await run()];
		while (!signal.aborted && needsAnotherSample(loop, samples, isBaseline)) samples.push(await run());
		return combineSamples(samples);
	}
}
