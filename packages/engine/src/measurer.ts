import {
	behindTests,
	type CheckResult,
	combineSamples,
	compareResults,
	type Loop,
	type Measurement,
	needsAnotherSample,
	scaleOf,
} from "@pi-tireless/core/internal";
import { digestOf, type Workspace } from "@pi-tireless/workspace";
import type { Admission, Review } from "./admission.ts";
import { runCheck, timeLimitOf } from "./check.ts";
import type { Context } from "./handlers/handler.ts";
import type { Examination } from "./suite/examination.ts";
import type { TestSuite } from "./suite/suite.ts";
import { describeMissing, FAILS_IN_CLEAN_FOLDER } from "./wording/protection.ts";

export interface MeasureOptions {
	/** The result is to stand on its own, not to be compared with the best. */
	baseline: boolean;
	claim?: boolean;
}

/** Admits the files as they are, and finds out the result of that snapshot. */
export class Measurer {
	readonly #workspace: Workspace;
	readonly #admission: Admission;
	readonly #suite: TestSuite;

	constructor(workspace: Workspace, admission: Admission, suite: TestSuite) {
		this.#workspace = workspace;
		this.#admission = admission;
		this.#suite = suite;
	}

	async measure(loop: Loop, context: Context, options: MeasureOptions): Promise<Measurement> {
		const admission = this.#admission;
		const { files } = admission;
		const { check: command, minimize } = loop.setup.settings;
		const { review, examination } = await this.#admit(loop, context, options);
		const tests = await examination.result(this.#suite.passing);
		const { snapshot, workId, hasWork } = review;
		const { turnStart } = files.tracker;
		const workspace =
			turnStart && !options.baseline ? { before: admission.review(turnStart).workId, after: workId } : undefined;
		files.tracker.turnStart = undefined;
		files.noteMeasured(snapshot);

		const sampled =
			command === undefined ? undefined : await this.#sample(loop, command, context.signal, options.baseline);
		const own = loop.memory.task?.check;
		const ofTask = own === undefined ? undefined : await this.#run(loop, own, context.signal);
		// The checks have run the model's code, which may have changed any file.
		await admission.admit(context);
		const confirmed = async (text?: string, found?: CheckResult): Promise<CheckResult | undefined> =>
			text === undefined || !found
				? undefined
				: examination.vouchFor(text, await this.#confirm(loop, text, found, review, context.signal));
		const [check, task] = [await confirmed(command, sampled), await confirmed(own, ofTask)];

		const result = tests && check ? behindTests(tests, check) : (tests ?? check);
		const held = admission.protection.ofCheck.map((path) => files.snapshots.entry(files.reference, path)?.id);
		return {
			snapshot,
			workspace,
			changed: hasWork,
			check: result && this.#explain(result, review),
			task: task && this.#explain(task, review),
			proof: options.claim ? await examination.proof([this.#suite.command, command, own]) : undefined,
			checkId: result && digestOf(JSON.stringify([tests && this.#suite.id, command, minimize, held])),
			testCommand: this.#suite.command,
		};
	}

	/** Puts back what may not stay: first what the rules refuse, then the edits that a run shows to weaken the tests. */
	async #admit(
		loop: Loop,
		context: Context,
		{ claim }: MeasureOptions,
	): Promise<{ review: Review; examination: Examination }> {
		let review = await this.#admission.admit(context);
		for (;;) {
			const { snapshot } = review;
			const needsCleanFolder = this.#missing(review) !== undefined;
			const examination = this.#suite.examine(loop, { snapshot, claim, needsCleanFolder }, context);
			const undo = await examination.undo();
			if (!undo) return { review, examination };
			await this.#admission.putBack(undo, context);
			review = this.#admission.review();
			if (review.snapshot === snapshot) throw new Error(`The tests could not be put back. ${undo.reasons}`);
		}
	}

	/** A sentence on what the model has written that will not be on the branch, if there is any such thing. */
	#missing({ keptOff }: Review): string | undefined {
		const { rules, files } = this.#admission;
		return rules.hasBranch ? describeMissing(keptOff, files.leftOut) : undefined;
	}

	#explain(result: CheckResult, review: Review): CheckResult {
		const missing = result.verdict !== "pass" && this.#missing(review);
		return missing ? { ...result, output: `${result.output}\n${missing}`.trim() } : result;
	}

	/** A check runs where the model works. A result that may be committed has to hold on the snapshot alone, too. */
	async #confirm(
		loop: Loop,
		command: string,
		result: CheckResult,
		review: Review,
		signal: AbortSignal,
	): Promise<CheckResult> {
		const { files } = this.#admission;
		const { best } = loop.task;
		const isTasksOwn = command !== loop.setup.settings.check;
		const isPass = result.verdict === "pass";
		const mayBeCommitted = isTasksOwn
			? isPass
			: !best || compareResults(result, { ...best, tests: undefined }, scaleOf(loop)) >= 0;
		const isLacking = this.#missing(review) !== undefined;
		if (!mayBeCommitted || !(isLacking || (files.isOwn && isPass))) return result;
		await files.clean.checkout(review.snapshot);
		const clean = await this.#run(loop, command, signal, files.clean.path);
		const isWorse = isLacking ? compareResults(clean, result, scaleOf(loop)) < 0 : clean.verdict !== "pass";
		if (isWorse) return { ...clean, output: `${clean.output}\n${FAILS_IN_CLEAN_FOLDER}`.trim() };
		return isLacking ? clean : result;
	}

	#run(loop: Loop, command: string, signal: AbortSignal, cwd?: string): Promise<CheckResult> {
		return runCheck(this.#workspace, command, { timeoutSeconds: timeLimitOf(loop)(), signal, cwd });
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
