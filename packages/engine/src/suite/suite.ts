import { type CheckResult, type Loop, statusOf, type TamperEvent } from "@pi-tireless/core/internal";
import { digestOf, type Workspace } from "@pi-tireless/workspace";
import type { Context } from "../handlers/handler.ts";
import { info, warning } from "../wording/message.ts";
import { describeCommittedEdits } from "../wording/protection.ts";
import { describeDamage, describePick, describeUndone, reportOf } from "../wording/tests.ts";
import { takeBaseline } from "./baseline.ts";
import { capture } from "./capture.ts";
import { Guard } from "./guard.ts";
import { Runs } from "./runs.ts";
import { lookAgain } from "./second-look.ts";
import { fromStored, type Tools } from "./stored.ts";
import { judge, passes, type Verdict } from "./verdict.ts";

/** The latest run, and the state of the files that it speaks for. */
interface Latest {
	files: string;
	verdict: Verdict;
	result: CheckResult;
	isConfirmed?: boolean;
}

const ABORTED: CheckResult = { verdict: "could_not_run", cause: "aborted", output: "" };

/** `--tests`: runs the suite, and lets it pass only if the tests that the user had really did. */
export class TestSuite {
	readonly #workspace: Workspace;
	#guard: Guard | undefined;
	#latest: Latest | undefined;
	/** The tests that have passed in this run of the loop. */
	readonly #passing = new Set<string>();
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

	get command(): string | undefined {
		return this.#guard?.state.command;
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
		if (!earlier) this.#guard.lastRunEnded = Date.now();
		if (setting === "auto") context.tell(info(describePick(state.command)));
		if (keep) await this.takeBaseline(loop, context);
	}

	/** Runs the suite for the baseline, unless there is one. Throws if the suite is of no use to a loop. */
	async takeBaseline(loop: Loop, { signal, tell }: Context): Promise<void> {
		const guard = this.#active;
		if (!guard || guard.state.baseline) return;
		const verdict = await takeBaseline(new Runs(this.#workspace, guard, loop, signal), loop.run.iteration > 0, tell);
		if (verdict) this.#remember(guard, guard.codeDigest(), verdict);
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
		const code = guard.codeDigest();
		// An install may mend a run without touching the project.
		const mayBeMended = this.#workspace.progress.isNamed("install") && !this.#latest?.verdict.isGreen;
		if (this.#latest?.files === this.#stateOf(guard, code) && !mayBeMended) return this.#latest.result;

		const verdict = judge(await new Runs(this.#workspace, guard, loop, context.signal).asIs(), guard.state, baseline);
		const rewritten = guard.restoreAfterRun();
		if (context.signal.aborted) return ABORTED;
		if (verdict.isGreen && rewritten.length > 0) verdict.objections.push({ type: "rewrites", files: rewritten });
		if (verdict.isGreen) verdict.objections.push(...guard.newSigns());
		const { result } = this.#remember(guard, code, verdict);
		return verdict.isGreen && !passes(verdict) ? this.confirm(loop, context) : result;
	}

	/** The result of the last `measure`, if it holds up to a second look. */
	async confirm(loop: Loop, context: Context): Promise<CheckResult> {
		const [guard, latest] = [this.#active, this.#latest];
		const baseline = guard?.state.baseline;
		if (!guard || !baseline || !latest) return ABORTED;
		if (latest.isConfirmed) return latest.result;
		const finding = await lookAgain(new Runs(this.#workspace, guard, loop, context.signal), baseline, latest.verdict);
		if (context.signal.aborted) return ABORTED;
		if ("interfering" in finding) {
			const tampering = describeUndone(guard.removeAddedTests(finding.interfering));
			if (tampering) context.report({ type: "tampered", ...tampering });
			const result = await this.measure(loop, context);
			return result.verdict === "pass" ? this.confirm(loop, context) : result;
		}
		const confirmed = this.#remember(guard, guard.codeDigest(), finding);
		confirmed.isConfirmed = true;
		return confirmed.result;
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

	/** The code counts as a run found it. Other files count as it left them, since it writes some of them. */
	#stateOf(guard: Guard, code: string): string {
		return code + guard.dataDigest((path) => path.endsWith(".md") && this.#workspace.isWorkingFile(path));
	}

	#remember(guard: Guard, code: string, verdict: Verdict): Latest {
		this.#latest = { files: this.#stateOf(guard, code), verdict, result: this.#resultOf(verdict) };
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
