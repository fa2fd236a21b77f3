import {
	behindTests,
	type CheckResult,
	combineSamples,
	compareResults,
	isWorkingFile,
	type Loop,
	type Measurement,
	needsAnotherSample,
	runsTests,
	scaleOf,
	windowOf,
} from "@pi-tireless/core/internal";
import { digestOf, type Workspace } from "@pi-tireless/workspace";
import type { Admission, Review } from "./admission.ts";
import { type Subject, subjectOf } from "./attempts/sources.ts";
import { runCheck, timeLimitOf } from "./check.ts";
import type { Context } from "./handlers/handler.ts";
import type { Agent } from "./ports.ts";
import type { Examination } from "./suite/examination.ts";
import type { TestSuite } from "./suite/suite.ts";
import { focusLines } from "./wording/direct.ts";
import { describeMissing, FAILS_IN_CLEAN_FOLDER, RAN_IN_CLEAN_FOLDER } from "./wording/protection.ts";

export interface MeasureOptions {
	/** The result is to stand on its own, not to be compared with the best. */
	baseline: boolean;
	claim?: boolean;
	/** The files have been brought back, so a failure that they had before still holds. */
	isKnown?: boolean;
}

const FAILURES_REMEMBERED = 200;

/** Admits the files as they are, and finds out the result of that snapshot. */
export class Measurer {
	readonly #workspace: Workspace;
	readonly #admission: Admission;
	readonly #suite: TestSuite;
	readonly #agent: Pick<Agent, "model" | "window">;
	readonly #failures = new Map<string, Measurement>();

	constructor(workspace: Workspace, admission: Admission, suite: TestSuite, agent: Pick<Agent, "model" | "window">) {
		this.#agent = agent;
		this.#workspace = workspace;
		this.#admission = admission;
		this.#suite = suite;
	}

	async measure(loop: Loop, context: Context, options: MeasureOptions): Promise<Measurement> {
		const { files } = this.#admission;
		// During a pause the user may have changed anything.
		if (loop.run.lacksBaseline) this.#failures.clear();
		const known = await this.#recall(loop, context, options);
		const measurement = known ?? (await this.#measureAnew(loop, context, options));
		const fails = [measurement.check, measurement.task].some((result) => result?.verdict === "fail");
		if (fails && !context.signal.aborted) this.#failures.set(this.#keyOf(loop, measurement.snapshot), measurement);
		if (this.#failures.size > FAILURES_REMEMBERED) this.#failures.delete(this.#failures.keys().next().value as string);
		const subject = await this.subjectOf(loop, measurement);
		return { ...measurement, focus: subject && focusLines(subject.focus), ownsFolder: files.isOwn || undefined };
	}

	subjectOf(loop: Loop, measurement: Measurement): Promise<Subject | undefined> {
		const window = windowOf(loop, this.#agent.model, this.#agent.window);
		return subjectOf(loop, measurement, window, { admission: this.#admission, suite: this.#suite });
	}

	#keyOf({ memory }: Loop, snapshot: string | undefined): string {
		const { reference, leftOut } = this.#admission.files;
		return [reference, snapshot, memory.task?.key, ...leftOut].join();
	}

	/** An attempt that arrives at files which have failed before costs no run. */
	async #recall(loop: Loop, context: Context, options: MeasureOptions): Promise<Measurement | undefined> {
		const { kind } = loop.attempt;
		if (options.baseline ? !options.isKnown : options.claim || kind === "repair") return undefined;
		const review = await this.#admission.admit(context);
		const known = this.#failures.get(this.#keyOf(loop, review.snapshot));
		const { turnStart } = this.#admission.files.tracker;
		// A turn that has changed no file may have changed something else, such as a server.
		const isIdleTurn = kind !== "direct" && turnStart && this.#admission.review(turnStart).workId === review.workId;
		if (!known || (isIdleTurn && !options.baseline) || review.keptOff.some(({ path }) => !isWorkingFile(path)))
			return undefined;
		return { ...known, workspace: this.#noteMeasured(review, options), proof: undefined };
	}

	#noteMeasured({ snapshot, workId }: Review, { baseline }: MeasureOptions): Measurement["workspace"] {
		const { files } = this.#admission;
		const { turnStart } = files.tracker;
		files.tracker.turnStart = undefined;
		const workspace =
			turnStart && !baseline ? { before: this.#admission.review(turnStart).workId, after: workId } : undefined;
		files.noteMeasured(snapshot);
		return workspace;
	}

	async #measureAnew(loop: Loop, context: Context, options: MeasureOptions): Promise<Measurement> {
		const admission = this.#admission;
		const { files } = admission;
		const { check: command, minimize } = loop.setup.settings;
		const { review, examination } = await this.#admit(loop, context, options);
		const tests = await examination.result();
		const { snapshot, hasWork } = review;
		const workspace = this.#noteMeasured(review, options);

		const sampled =
			command === undefined ? undefined : await this.#sample(loop, command, context.signal, options.baseline);
		const own = loop.memory.task?.check;
		const ofTask =
			own === undefined
				? undefined
				: await confirmFailure(own, options.baseline, () => this.#run(loop, own, context.signal));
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
			missing: this.#missing(review),
			check: result && this.#explain(result, review, options.claim && files.isOwn && tests !== undefined),
			task: task && this.#explain(task, review),
			proof: options.claim ? await examination.proof() : undefined,
			checkId: result && digestOf(JSON.stringify([tests && this.#suite.idIn(loop), command, minimize, held])),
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

	/** `mayPassInFolder`: the model thinks that the tests pass, and they may well do so where it works. */
	#explain(result: CheckResult, review: Review, mayPassInFolder = false): CheckResult {
		const missing = result.verdict !== "pass" && (this.#missing(review) ?? (mayPassInFolder && RAN_IN_CLEAN_FOLDER));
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
		const samples: [CheckResult, ...CheckResult[]] = [await confirmFailure(command, isBaseline, run)];
		while (!signal.aborted && needsAnotherSample(loop, samples, isBaseline)) samples.push(await run());
		return combineSamples(samples);
	}
}

/** Tests that fail by chance at the start would make any later pass count as a fix, so they get a second run. */
async function confirmFailure(
	command: string,
	isBaseline: boolean,
	run: () => Promise<CheckResult>,
): Promise<CheckResult> {
	const first = await run();
	const second = isBaseline && first.verdict === "fail" && runsTests(command) ? await run() : undefined;
	return second?.verdict === "pass" ? second : first;
}
