import {
	type CheckResult,
	isGreen,
	isWhole,
	namesOf,
	type Proof,
	type TestEdit,
	type TestOutcome,
	type TestStart,
	type Weakening,
} from "@pi-tireless/core/internal";
import type { Snapshot } from "@pi-tireless/workspace";
import { describeWeakening, reportOf } from "../wording/tests.ts";
import type { Guard, Undo } from "./guard.ts";
import { proofOf, type Review } from "./review.ts";
import { type Runs, swapsAsEdits, type TestCommand } from "./runs.ts";

/** One command's review of a snapshot, with what it was measured against. */
export interface Reviewed {
	runs: Runs;
	start: TestStart;
	found: Review | Weakening;
}

const NAMES_KEPT = 20;

/** What the commands that run tests say of one snapshot. Each is run only when something has to be known of it. */
export class Examination {
	readonly #guard: Guard;
	readonly #snapshot: Snapshot;
	readonly #commands: readonly TestCommand[];
	readonly #review: (command: TestCommand) => Promise<Reviewed>;
	readonly #reviewed = new Map<string, Reviewed>();

	constructor(
		guard: Guard,
		snapshot: Snapshot,
		commands: readonly TestCommand[],
		review: (command: TestCommand) => Promise<Reviewed>,
	) {
		this.#guard = guard;
		this.#snapshot = snapshot;
		this.#commands = commands;
		this.#review = review;
	}

	/** The edits that weaken the tests of any of the commands. Until there are none, nothing else here counts. */
	async undo(): Promise<Undo | undefined> {
		const { edits } = this.#guard.sort(this.#snapshot);
		for (const command of this.#commands) {
			// A check whose time has not come is run only for an edit that may bear on it.
			const targets = this.#guard.targets.get(command.text) ?? [];
			const bearsOnIt = (edit: TestEdit): boolean =>
				command.use === "check" ||
				(edit.before !== undefined &&
					(targets.length === 0 || targets.includes(edit.path) || edits.blocksOf(edit, "before").length === 0));
			if (command.use !== "tests" && !edits.guarded.some(bearsOnIt)) continue;
			const { runs, found } = await this.#of(command);
			if (!("kind" in found)) continue;
			const shown = command.use === "final_check" ? { ...found, tests: [] } : found;
			return {
				edits: swapsAsEdits(runs.files.snapshots, edits.undone(found.edits), this.#guard.reference),
				reasons: [describeWeakening(shown)],
			};
		}
		return undefined;
	}

	/** The result of `--tests`. `passing` names the tests that have passed before, and gains those that pass now. */
	async result(passing: Set<string>): Promise<CheckResult | undefined> {
		const command = this.#commands.find(({ use }) => use === "tests");
		const { start, found } = (command && (await this.#of(command))) ?? {};
		if (!start || !found || "kind" in found) return undefined;
		const { now } = found.trial;
		const { pass, score, kept, broken, added, objections, lost } = found.standing;
		const output = reportOf(now, objections, new Set([...passing, ...lost]), lost.length > 0 && start.wasGreen);
		if (now.cause)
			return { verdict: "could_not_run", cause: now.cause, output, tests: { pass: false, kept: 0, broken } };
		// Where there are no tests yet, nothing fails, and the first that the model writes have fixed nothing.
		if (isEmpty(now) && start.baseline.count === 0 && !start.baseline.wasBroken)
			return {
				verdict: "pass",
				score: 0,
				output: "There are no tests yet.",
				tests: { pass: true, kept: 0, broken: 0, added: 0 },
			};
		for (const name of objections.length > 0 ? [] : namesOf(now, "passed")) passing.add(name);
		const failing = pass ? undefined : [...namesOf(now, "failed")].slice(0, NAMES_KEPT);
		return { verdict: pass ? "pass" : "fail", score, output, tests: { pass, kept, failing, broken, added } };
	}

	/** A check's own verdict stands, unless the tests that it runs have not earned it. */
	async vouchFor(text: string, result: CheckResult): Promise<CheckResult> {
		const command = this.#commands.find((other) => other.text === text);
		if (!command || result.verdict !== "pass" || this.#snapshot === this.#guard.reference) return result;
		const { start, found } = await this.#of(command);
		if ("kind" in found) return { verdict: "fail", output: describeWeakening(found) };
		const { now } = found.trial;
		// A check that has never run a test shows nothing, and that is no fault of the work.
		const objections = found.standing.objections.filter(
			({ type }) => !start.wasGreen || (type !== "no_tests" && (type !== "cut_short" || start.baseline.namesPasses)),
		);
		const hidesFailure = now.exitCode === 0 && !isGreen(now) && result.score === undefined;
		if (objections.length === 0 && !hidesFailure) return result;
		return { verdict: "fail", output: reportOf(now, objections, new Set(found.standing.lost), false) };
	}

	/** Call it at a claim, after the checks. Undefined if no runner has run, or something is worse than at the start. */
	async proof(texts: readonly (string | undefined)[]): Promise<Proof | undefined> {
		const proofs: Proof[] = [];
		for (const { runs, found } of texts.flatMap((text) => this.#reviewed.get(text ?? "") ?? [])) {
			if ("kind" in found || found.standing.broken + found.standing.added > 0) return undefined;
			proofs.push(await proofOf(runs, found));
		}
		const changed = new Map(proofs.flatMap((proof) => proof.changed).map((change) => [JSON.stringify(change), change]));
		return proofs.length > 0
			? { tests: [...new Set(proofs.flatMap(({ tests }) => tests))], changed: [...changed.values()] }
			: undefined;
	}

	async #of(command: TestCommand): Promise<Reviewed> {
		const reviewed = this.#reviewed.get(command.text) ?? (await this.#review(command));
		this.#reviewed.set(command.text, reviewed);
		return reviewed;
	}
}

const isEmpty = (outcome: TestOutcome): boolean =>
	isWhole(outcome) && outcome.run?.passed === 0 && outcome.run.failed === 0;
