import {
	behindTests,
	type CheckResult,
	combineSamples,
	compareResults,
	type Loop,
	type Measurement,
	meetsGoal,
	needsAnotherSample,
	runnerShownIn,
	scaleOf,
} from "@pi-tireless/core/internal";
import type { Workspace } from "@pi-tireless/workspace";
import { runCheck, timeLimitOf } from "./check.ts";
import type { Context } from "./handlers/handler.ts";
import type { TestSuite } from "./suite/suite.ts";
import { info } from "./wording/message.ts";
import { suggestTests } from "./wording/tests.ts";

/** Finds out the result of the files as they are. */
export class Measurer {
	readonly #workspace: Workspace;
	readonly #suite: TestSuite;
	#hasSuggestedTests = false;

	constructor(workspace: Workspace, suite: TestSuite) {
		this.#workspace = workspace;
		this.#suite = suite;
	}

	/** `isBaseline`: the result is to stand on its own, not to be compared with the best. */
	async measure(loop: Loop, context: Context, isBaseline: boolean): Promise<Pick<Measurement, "check" | "checkId">> {
		const { settings } = loop.setup;
		const { check: command, minimize } = settings;
		const tests = settings.tests === undefined ? undefined : await orFailure(this.#suite.measure(loop, context));
		const check = command === undefined ? undefined : await this.#sample(loop, command, context.signal, isBaseline);
		const combine = (result: CheckResult): CheckResult => (check ? behindTests(result, check) : result);
		const name = [tests && this.#suite.id, command, minimize && "--minimize"].filter(Boolean).join(" ");
		const checkId = this.#workspace.protection.identify(name);
		if (!tests) {
			if (check) this.#suggestTests(loop, check, context);
			return check ? { check, checkId } : {};
		}
		const needsSecondLook = tests.verdict === "pass" && matters(loop, combine(tests));
		return { check: combine(needsSecondLook ? await orFailure(this.#suite.confirm(loop, context)) : tests), checkId };
	}

	#suggestTests({ run, task }: Loop, { output }: CheckResult, { tell }: Context): void {
		const runner = !this.#hasSuggestedTests && run.iteration === 0 && !task.last && runnerShownIn(output);
		if (!runner) return;
		this.#hasSuggestedTests = true;
		tell(info(suggestTests(runner)));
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

/** A second look can take another run, so it is kept for a pass that is news, a gain, or the end of something. */
function matters(loop: Loop, result: CheckResult): boolean {
	const { setup, task } = loop;
	if (!task.last?.tests?.pass || !task.best || setup.settings.tasks) return true;
	return (
		compareResults(result, task.best, scaleOf(loop)) > 0 ||
		(setup.settings.untilDone && meetsGoal(setup.settings, result))
	);
}

/** The tests run the model's code, which can leave the files in any state. That must not end the loop. */
function orFailure(result: Promise<CheckResult>): Promise<CheckResult> {
	return result.catch((error: Error) => ({
		verdict: "could_not_run",
		cause: error.message,
		output: "",
		tests: { pass: false, kept: 0 },
	}));
}
