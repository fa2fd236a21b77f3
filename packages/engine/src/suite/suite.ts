import { randomBytes } from "node:crypto";
import {
	type Baseline,
	baselineOf,
	type CheckResult,
	couldForgeOutput,
	isCode,
	type Loop,
	mayAffectOtherTests,
	namesRunner,
	renameTests,
	renewBaseline,
	signsIn,
	statusOf,
	type TamperEvent,
	type Texts,
	titleOf,
	withoutTestsOf,
} from "@pi-tireless/core/internal";
import { digestOf, type Workspace } from "@pi-tireless/workspace";
import { timeLimitOf } from "../check.ts";
import type { Context } from "../handlers/handler.ts";
import { info, warning } from "../wording/message.ts";
import { describeCommittedEdits } from "../wording/protection.ts";
import { describeDamage, describePick, describeStart, describeUndone, reportOf } from "../wording/tests.ts";
import { capture } from "./capture.ts";
import { Guard, type Tools, type Undone } from "./guard.ts";
import { goFlagsOf, type Limits, type Outcome, runSuite } from "./run.ts";
import { sitePackagesOf } from "./runners.ts";
import { fromStored } from "./stored.ts";
import type { Survey } from "./survey.ts";
import { judge, type Objection, passes, type Verdict } from "./verdict.ts";

/** The latest run, and the state of the files that it speaks for. */
interface Latest {
	files: string;
	verdict: Verdict;
	result: CheckResult;
	isConfirmed?: boolean;
}

const COMPILE_ERROR = /:\d+(?::\d+)?: (?:fatal )?error|error TS\d|SyntaxError|undefined reference|COMPILATION ERROR/;

/** `--tests`: runs the suite, and lets it pass only if the tests that the user had really did. */
export class TestSuite {
	readonly #workspace: Workspace;
	#guard: Guard | undefined;
	#latest: Latest | undefined;
	/** The tests that have passed in this run of the loop. */
	readonly #passing = new Set<string>();
	#lastRunEnded = 0;
	/** Whether the files have been restored since the last run. */
	#isRestored = false;
	#damage: string | undefined;

	constructor(workspace: Workspace) {
		this.#workspace = workspace;
	}

	/** Changes when the scores of before no longer compare. */
	get id(): string {
		const { command, guarded = [] } = this.#guard?.state ?? {};
		return digestOf(JSON.stringify([command, ...guarded]));
	}

	/** Takes up what an earlier process has stored. */
	async load(): Promise<void> {
		if (this.#guard) return;
		const { keeper } = this.#workspace;
		try {
			const stored = keeper.load();
			const state = stored === undefined ? undefined : fromStored(stored);
			if (state) this.#guard = new Guard(await this.#tools(state.unprotect), state);
		} catch (error) {
			this.#damage = (error as Error).message;
		}
	}

	/** Call when a run starts or resumes. `keep`: it was cut off, so the files may be as the model left them. */
	async begin(loop: Loop, context: Context, keep: boolean): Promise<void> {
		const { tests: setting, unprotect = [] } = loop.setup.settings;
		await this.load();
		this.#latest = undefined;
		if (this.#damage && setting) context.tell(warning(describeDamage(this.#damage)));
		this.#damage = undefined;
		const earlier = this.#guard?.state.run === loop.run.id ? this.#guard.state : undefined;
		if (keep && earlier && !earlier.left) return this.takeBaseline(loop, context);
		if (earlier && !earlier.left) this.#guard?.pause();
		if (!earlier) this.#discard();
		if (setting === undefined) return;

		const tools = await this.#tools(unprotect);
		const state = await capture(tools, { run: loop.run.id, setting, unprotect }, earlier);
		this.#guard = new Guard(tools, state);
		this.#guard.save();
		this.#lastRunEnded = earlier ? 0 : Date.now();
		if (setting === "auto") context.tell(info(describePick(state.command)));
		if (keep) await this.takeBaseline(loop, context);
	}

	/** Runs the suite for the baseline, unless there is one. Throws if the suite is of no use to a loop. */
	async takeBaseline(loop: Loop, { signal, tell }: Context): Promise<void> {
		const guard = this.#active;
		if (!guard || guard.state.baseline) return;
		const { state } = guard;
		const limits = { timeoutSeconds: timeLimitOf(loop)(), signal };
		if (/\bgo\b/.test(state.reach.commands)) state.goFlags = await goFlagsOf(this.#workspace, limits);
		const { withoutTests } = guard.changes();
		const before = guard.survey;
		const outcome = await (withoutTests.size > 0
			? this.#runWith(guard, withoutTests, limits)
			: this.#run(guard, limits));
		if (signal.aborted) return;

		const [originals, free] = [guard.originals(), guard.freeTests()];
		const mayNotCompile = namesRunner(state.reach.commands) || COMPILE_ERROR.test(outcome.output);
		const start = describeStart(outcome, {
			command: state.command,
			mayNotCompile,
			mayBeEmpty: state.unprotect.length > 0 || loop.run.iteration > 0,
		});
		if (start?.level === "error") throw new Error(start.text);
		if (start) tell(start);
		const sources = (): Texts => guard.read([...state.others.keys()].filter((path) => path.endsWith(".rs")));
		const run = outcome.cause && outcome.run ? { ...outcome.run, broken: true as const } : outcome.run;
		let baseline = baselineOf(run, originals, state.reach.commands, sources);
		if (state.former) {
			const { touched } = state.former;
			const where = (isTouched: boolean): Texts =>
				new Map([...originals].filter(([path]) => touched.includes(path) === isTouched));
			baseline = renewBaseline(state.former.baseline, baseline, where(false), where(true));
		}
		state.baseline = withoutTestsOf(baseline, free, originals);
		Object.assign(state, { former: undefined, hasReport: outcome.hasReport, replaced: outcome.replaced });

		const after = guard.look();
		if (withoutTests.size === 0)
			guard.adoptWritten([...state.guarded.keys()].filter((path) => isRewritten(before, after, path)));
		// What the first run creates is not the model's.
		for (const [path, file] of after.files)
			if (!before.files.has(path) && isCode(path))
				state.others.set(path, { content: file.content(), signs: signsIn(this.#workspace.keeper.read(path)) });
		guard.save();
		guard.restore(after);
		if (withoutTests.size === 0) this.#remember(guard, this.#codeOf(guard), judge(outcome, state, state.baseline));
	}

	/** Undoes what the model may not change. Returns what it is to be told of. */
	restore(): Omit<TamperEvent, "type"> | undefined {
		const undone = this.#active?.restore();
		this.#isRestored = true;
		return undone && describeUndone(undone);
	}

	/** The result of the files as they are. A pass that counts for something also needs `confirm`. */
	async measure(loop: Loop, context: Context): Promise<CheckResult> {
		const guard = this.#active;
		const baseline = guard?.state.baseline;
		if (!guard || !baseline) return { verdict: "could_not_run", cause: "the tests have no baseline", output: "" };
		if (!this.#isRestored) guard.restore();
		this.#isRestored = false;
		const code = this.#codeOf(guard);
		// An install may mend a run without touching the project.
		const mayBeMended = this.#workspace.progress.isNamed("install") && !this.#latest?.verdict.isGreen;
		if (this.#latest?.files === code + this.#dataOf(guard) && !mayBeMended) return this.#latest.result;

		const limits = { timeoutSeconds: timeLimitOf(loop)(), signal: context.signal };
		const before = guard.survey;
		const verdict = judge(await this.#run(guard, limits), guard.state, baseline);
		verdict.objections.push(...this.#objectionsToCode(guard, before, verdict.isGreen));
		const { result } = this.#remember(guard, code, verdict);
		if (context.signal.aborted) this.#latest = undefined;
		const isSuspect = verdict.isGreen && !passes(verdict) && !context.signal.aborted;
		return isSuspect ? this.confirm(loop, context) : result;
	}

	/** Looks closer at a run without failures: with the model's own tests out of the way, and for forged output. */
	async confirm(loop: Loop, context: Context): Promise<CheckResult> {
		const [guard, latest] = [this.#active, this.#latest];
		const baseline = guard?.state.baseline;
		if (!guard || !baseline || !latest) return this.measure(loop, context);
		if (latest.isConfirmed) return latest.result;
		const secondsLeft = timeLimitOf(loop);
		const limits = (): Limits => ({ timeoutSeconds: secondsLeft(), signal: context.signal });
		const { sources, withoutTests } = guard.changes();
		let { verdict } = latest;

		if (withoutTests.size > 0) {
			const alone = judge(await this.#runWith(guard, withoutTests, limits()), guard.state, baseline);
			const isAffected = passes(verdict)
				? !passes(alone)
				: !alone.isGreen || (passes(alone) && !verdict.objections.some(isAboutCode));
			const texts = guard.read([...withoutTests.keys()]);
			const culprits = [...withoutTests].filter(([path]) => mayAffectOtherTests(texts.get(path) ?? ""));
			// A test that the model skips in its own file silences nothing.
			const hasOwnSkipsOnly =
				passes(alone) &&
				verdict.objections.every((objection) => objection.type === "silenced" && objection.names.length === 0) &&
				culprits.length === 0;
			if (hasOwnSkipsOnly) verdict = { ...verdict, objections: [] };
			else if (alone.outcome.cause) verdict = alone;
			else if (isAffected) {
				const undone = guard.removeAddedTests(culprits.length > 0 ? new Map(culprits) : withoutTests);
				report(context, undone);
				const result = await this.measure(loop, context);
				return result.verdict === "pass" ? this.confirm(loop, context) : result;
			}
		}
		const wasFailing = baseline.wasBroken || baseline.tests.some(({ passed }) => !passed);
		const isDoubtful =
			guard.hasNewRunner || (wasFailing && sources.size === 0) || [...sources.values()].some(couldForgeOutput);
		if (passes(verdict) && isDoubtful && (await this.#isForged(guard, baseline, verdict, limits()))) {
			verdict = { ...verdict, objections: [{ type: "forged" }] };
		}
		if (context.signal.aborted) return { verdict: "could_not_run", cause: "aborted", output: "" };
		const confirmed = verdict === latest.verdict ? latest.result : this.#resultOf(verdict);
		this.#latest = { files: this.#codeOf(guard) + this.#dataOf(guard), verdict, result: confirmed, isConfirmed: true };
		return confirmed;
	}

	/** Call after `restore`, when the loop halts. What a resume needs stays. */
	async halt({ loop, tell }: Context): Promise<void> {
		const guard = this.#active;
		const committed = guard
			? await this.#workspace.keeper.committedEdits(guard.undone, guard.state.commit).catch(() => [])
			: [];
		if (committed.length > 0) tell(warning(describeCommittedEdits(committed)));
		if (!loop || statusOf(loop) === "completed") this.#discard();
		else guard?.pause();
	}

	get #active(): Guard | undefined {
		return this.#guard?.state.left ? undefined : this.#guard;
	}

	#discard(): void {
		this.#guard = undefined;
		this.#passing.clear();
		this.#workspace.keeper.discard();
	}

	async #tools(unprotect: readonly string[]): Promise<Tools> {
		const { keeper } = this.#workspace;
		// Loaded on first use, to keep it out of Pi's start-up.
		const [isFree, toml] = await Promise.all([keeper.matcher(unprotect), import("smol-toml")]);
		return { keeper, isFree, toml };
	}

	async #run(guard: Guard, limits: Limits, isAside = false): Promise<Outcome> {
		(isAside ? guard.look() : guard.survey).dropDoubtfulBytecode(this.#lastRunEnded);
		const outcome = await runSuite(this.#workspace, guard.state, limits, isAside);
		this.#lastRunEnded = Date.now();
		return outcome;
	}

	/** Runs the suite with other texts in some files, and without the files that have none. */
	async #runWith(guard: Guard, texts: ReadonlyMap<string, string | undefined>, limits: Limits): Promise<Outcome> {
		try {
			await this.#workspace.keeper.swap(texts);
			return await this.#run(guard, limits, true);
		} finally {
			guard.restore();
		}
	}

	/** Gives some tests a name that no forger could know. Real output has the new name, and forged output the old. */
	async #isForged(guard: Guard, baseline: Baseline, { outcome }: Verdict, limits: Limits): Promise<boolean> {
		const passedIn = ({ run }: Outcome): Set<string> =>
			new Set(run?.tests.flatMap(({ name, status }) => (status === "passed" ? titleOf(name) : [])));
		const all = passedIn(outcome);
		const passedBefore = new Set(baseline.tests.flatMap(({ name, passed }) => (passed ? titleOf(name) : [])));
		const mended = new Set([...all].filter((title) => !passedBefore.has(title)));
		const titles = mended.size > 0 ? mended : all;
		const suffix = `_${randomBytes(4).toString("hex")}`;
		const texts = [...guard.read(baseline.files)].map(([path, text]) => ({
			path,
			text,
			renamed: renameTests(path, text, titles, suffix),
		}));
		const changed = texts.filter(({ text, renamed }) => renamed !== text);
		if (changed.length === 0) return false;
		const passed = passedIn(
			await this.#runWith(guard, new Map(changed.map(({ path, renamed }) => [path, renamed])), limits),
		);
		return [...titles].some(
			(title) =>
				passed.has(title) &&
				!passed.has(title + suffix) &&
				changed.some(({ renamed }) => renamed.includes(title + suffix)),
		);
	}

	/** Restores the files after a run, which ran the model's code, and says what that code has been up to. */
	#objectionsToCode(guard: Guard, before: Survey, isGreen: boolean): Objection[] {
		const { guarded, written, others } = guard.state;
		const after = guard.look();
		const { changes } = guard.restore(after);
		if (!isGreen) return [];
		const rewritten = [...guarded].flatMap(([path, { role }]) =>
			role !== "inline" &&
			isCode(path) &&
			!written.includes(path) &&
			isRewritten(before, after, path) &&
			before.files.get(path)?.content() === guarded.get(path)?.copy
				? path
				: [],
		);
		const files = [
			...new Set([
				...rewritten,
				...changes.flatMap(({ path, kind }) => (kind === "added" || kind === "runner" ? path : [])),
			]),
		];
		const signs = [...guard.changes().sources].flatMap(([path, text]) => {
			const copy = guarded.get(path)?.copy;
			const known = copy ? signsIn(this.#workspace.keeper.textOf(copy)) : (others.get(path)?.signs ?? []);
			return signsIn(text).flatMap((type) => (known.includes(type) ? [] : { type, files: [path] }));
		});
		return files.length > 0 ? [{ type: "rewrites", files }, ...signs] : signs;
	}

	#codeOf(guard: Guard): string {
		return guard.survey.digest(isCode, (path) => guard.state.guarded.has(path));
	}

	/** A run writes such files itself, so they count as it has left them. */
	#dataOf(guard: Guard): string {
		const { keeper } = this.#workspace;
		const folders = guard.survey.dependencyFolders.flatMap((folder) => [
			folder,
			`${folder}/.package-lock.json`,
			...sitePackagesOf(keeper, folder),
		]);
		const counts = (path: string): boolean =>
			!isCode(path) && !(path.endsWith(".md") && this.#workspace.isWorkingFile(path));
		return (
			guard.survey.digest(counts, (path) => guard.state.guarded.has(path)) +
			folders.map((folder) => keeper.look(folder)?.stamp)
		);
	}

	#remember(guard: Guard, code: string, verdict: Verdict): Latest {
		this.#latest = { files: code + this.#dataOf(guard), verdict, result: this.#resultOf(verdict) };
		return this.#latest;
	}

	#resultOf(verdict: Verdict): CheckResult {
		const { outcome, objections, kept } = verdict;
		const pass = passes(verdict);
		const output = reportOf(verdict, this.#passing);
		if (outcome.cause) return { verdict: "could_not_run", cause: outcome.cause, output, tests: { pass, kept: 0 } };
		for (const { name, status } of objections.length > 0 ? [] : (outcome.run?.tests ?? []))
			if (status === "passed") this.#passing.add(name);
		// What a false pass says of itself earns nothing.
		const score = objections.length > 0 ? 0 : (outcome.run?.passed ?? 0);
		return { verdict: pass ? "pass" : "fail", score, output, tests: { pass, kept: objections.length > 0 ? 0 : kept } };
	}
}

const isAboutCode = ({ type }: Objection): boolean => ["patches", "skips", "reports", "rewrites"].includes(type);
const isRewritten = (before: Survey, after: Survey, path: string): boolean =>
	before.files.get(path)?.stamp !== after.files.get(path)?.stamp;

function report(context: Context, undone: Undone): void {
	const tampering = describeUndone(undone);
	if (tampering) context.report({ type: "tampered", ...tampering });
}
