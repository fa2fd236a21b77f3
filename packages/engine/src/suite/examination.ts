import {
	type CheckResult,
	doubtsAboutCheck,
	isUnderWay,
	namesOf,
	type Proof,
	resultOf,
	type TestEdit,
} from "@pi-tireless/core/internal";
import { describeWeakening, reportOf } from "../wording/tests.ts";
import { startOf } from "./baseline.ts";
import type { Undo } from "./guard.ts";
import { proofOf, type Review, review } from "./review.ts";
import { type Measuring, Runs, type TestCommand } from "./runs.ts";

/** What is remembered from one measurement to the next. */
export interface TestMemory {
	/** The tests that have passed in this run of the loop. */
	passing: Set<string>;
	/** Each command's last review, and whether the same files have given it before. */
	latest: Map<string, { key: string; found: Review; isRepeated: boolean }>;
	/** A runner was installed or upgraded, which nothing can vouch for. */
	hasNewRunner?: boolean;
}

/** What the commands that run tests say of one snapshot. Each is run only when something has to be known of it. */
export class Examination {
	readonly #on: Measuring;
	readonly #commands: readonly TestCommand[];
	readonly #memory: TestMemory;
	readonly #reviews = new Map<TestCommand, Review>();

	constructor(on: Measuring, commands: readonly TestCommand[], memory: TestMemory) {
		this.#on = on;
		this.#commands = commands;
		this.#memory = memory;
	}

	/** The edits that weaken the tests of any of the commands. Put them back before asking for any result. */
	async undo(): Promise<Undo | undefined> {
		const { guard, snapshot } = this.#on;
		const { edits } = guard.sort(snapshot);
		for (const command of this.#commands) {
			const targets = guard.targets.get(command.text) ?? [];
			// A later task's check, or the final one, is run only for an edit to a file that it may read.
			const isRead = (edit: TestEdit): boolean =>
				targets.length === 0 || targets.includes(edit.path) || edits.blocksOf(edit, "before").length === 0;
			const isDue = command.use === "tests" || command.use === "check";
			if (!edits.guarded.some((edit) => isDue || (edit.before !== undefined && isRead(edit)))) continue;
			const { weakening } = await this.#review(command);
			if (!weakening) continue;
			const reason = describeWeakening(command.use === "final_check" ? { ...weakening, tests: [] } : weakening);
			return { edits: guard.asEdits(edits.undone(weakening.edits), guard.reference), reasons: [reason] };
		}
		return undefined;
	}

	/** The result of `--tests`. */
	async result(): Promise<CheckResult | undefined> {
		const command = this.#commands.find(({ use }) => use === "tests");
		if (!command) return undefined;
		const { passing } = this.#memory;
		const { trial, standing } = await this.#review(command);
		const { objections, lost } = standing;
		const output = reportOf(trial.now, objections, new Set([...passing, ...lost]), lost.length > 0 && trial.wasGreen);
		// TAP reports each assertion under the name of its test, so one name may both pass and fail.
		const failed = namesOf(trial.now, "failed");
		for (const name of objections.length > 0 ? [] : namesOf(trial.now, "passed"))
			if (!failed.has(name)) passing.add(name);
		return { ...resultOf(trial, standing), cause: trial.now.cause, output };
	}

	/** A check's own verdict stands, unless the tests that it runs have not earned it. It also learns if only new ones fail. */
	async vouchFor(text: string, result: CheckResult): Promise<CheckResult> {
		const command = this.#commands.find((other) => other.text === text);
		const found = command && this.#reviews.get(command);
		const tests = found?.trial.wasGreen ? resultOf(found.trial, found.standing).tests : undefined;
		if (result.verdict === "fail" && isUnderWay(tests)) return { ...result, tests };
		if (!command || result.verdict !== "pass" || this.#on.snapshot === this.#on.guard.reference) return result;
		const { trial, standing, weakening } = await this.#review(command);
		if (weakening) return { verdict: "fail", output: describeWeakening(weakening) };
		const doubts = doubtsAboutCheck(trial, standing.objections, result);
		return doubts ? { verdict: "fail", output: reportOf(trial.now, doubts, new Set(standing.lost), false) } : result;
	}

	/** Call it at a claim, after the checks. Undefined if no runner has run, or something is worse than at the start. */
	async proof(): Promise<Proof | undefined> {
		const due = [...this.#reviews].filter(([{ use }]) => use === "tests" || use === "check");
		if (due.some(([, { standing }]) => standing.broken + standing.added > 0)) return undefined;
		let proof: Proof | undefined;
		for (const [command, found] of due)
			if (!proof?.tests.length) proof = await proofOf(new Runs(this.#on, command), found);
		return proof;
	}

	async #review(command: TestCommand): Promise<Review> {
		const done = this.#reviews.get(command);
		if (done) return done;
		const { snapshot, claim, needsCleanFolder } = this.#on;
		const runs = new Runs(this.#on, command);
		const { start, now } = await startOf(runs);
		const key = `${start.key} ${snapshot} ${needsCleanFolder}`;
		const latest = this.#memory.latest.get(command.text);
		const isSame = latest?.key === key;
		// A failure may be chance, so it is reused only once it has repeated, and never at a claim.
		const isReused = isSame && (latest.found.standing.pass || (latest.isRepeated && !claim));
		const found = isReused ? latest.found : await review(runs, start, this.#memory.hasNewRunner, now);
		// Edits that weaken the tests go back, and the files may then be as they were at the last review.
		if (!found.weakening)
			this.#memory.latest.set(command.text, { key, found, isRepeated: isSame || now !== undefined });
		this.#reviews.set(command, found);
		return found;
	}
}
