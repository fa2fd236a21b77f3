import { randomBytes } from "node:crypto";
import {
	type Baseline,
	couldForgeOutput,
	declaredTests,
	evadedSpecification,
	failingOnStart,
	hiddenFailures,
	isGreen,
	isolated,
	linesOnlyIn,
	looksOutside,
	namesOf,
	objectionsTo,
	type Proof,
	removedTests,
	renameTests,
	replaceExpectations,
	type Standing,
	type Swaps,
	standingOf,
	type TestEdits,
	type TestOutcome,
	type TextChange,
	type Trial,
	titleOf,
	usesBuildOutput,
	type Weakening,
	withOtherText,
} from "@pi-tireless/core/internal";
import type { Snapshot } from "@pi-tireless/workspace";
import type { Runs } from "./runs.ts";

/** The model's work, as it differs from the start. */
export interface Work {
	snapshot: Snapshot;
	edits: TestEdits;
	sources: readonly TextChange[];
	baseline: Baseline;
	/** Whether an expectation may change even though a test that failed at the start now passes. */
	mayTrade: boolean;
	/** A runner was installed or upgraded, which nothing can vouch for. */
	hasNewRunner: boolean;
}

/** What the runs have shown of work whose edits to the tests may stay. */
export interface Review {
	work: Work;
	trial: Trial;
	standing: Standing;
	changed: Proof["changed"];
	/** The tests that show the change, once they have been looked for. */
	demanding?: Set<string>;
}

/** Such tests look their data up by their own name, and cannot be renamed. */
const READS_OWN_NAME = /snapshot|golden|\.Name\(\)|request\.node/i;

/** Runs the new tests, and the original ones if they differ. `known` is the first of those runs, if it is at hand. */
export async function review(runs: Runs, work: Work, known?: TestOutcome): Promise<Review | Weakening> {
	const { snapshot, edits, baseline, sources } = work;
	const { reference } = runs.files;
	const now = known ?? (await runs.current(snapshot));
	const runOriginals = (): Promise<TestOutcome> => runs.aside(snapshot, edits.undone(), reference);
	const hasEdits = edits.guarded.length > 0 && !now.cause;
	let trial: Trial = { baseline, edits, now, originals: hasEdits ? await runOriginals() : now };
	let hidden = hasEdits ? hiddenFailures(trial) : [];
	let excused: string[] = [];
	if (hidden.length > 0) {
		// A test may have failed by chance, or only because the clean folder lacks something that the user's has.
		trial = { ...trial, originals: await runOriginals() };
		const failsAnyway = runs.isInPlace ? namesOf(await runs.aside(reference), "failed") : new Set();
		excused = baseline.tests.flatMap(({ name, passed }) => (passed && failsAnyway.has(name) ? name : []));
		hidden = hiddenFailures(trial).filter((name) => !excused.includes(name));
	}
	const weakening = hasEdits && (removedTests(trial) ?? evadedSpecification(trial, hidden, work.mayTrade));
	if (weakening) return weakening;

	const demanding = hidden.length > 0 ? await findDemanding(runs, work, trial, hidden) : undefined;
	const changed = demanding ? replaceExpectations(trial, hidden, demanding) : [];
	if ("kind" in changed) return changed;

	const isTest = (path: string): boolean =>
		runs.layout.roles.get(path) === "test" || edits.all.some((edit) => edit.path === path);
	const replaced = [...hidden, ...excused.filter((name) => namesOf(now, "passed").has(name))];
	let standing = standingOf(trial, replaced, objectionsTo(now, baseline, sources, isTest));
	if (standing.objections.length === 0 && (await isForged(runs, work, now)))
		standing = standingOf(trial, replaced, [{ type: "forged" }]);
	return { work, trial, standing, changed, demanding };
}

/** The tests that fail on the starting code and pass now, with the expectations that they replace. */
export async function proofOf(runs: Runs, found: Review): Promise<Proof> {
	const { work, trial, changed } = found;
	found.demanding ??= work.edits.all.length > 0 ? await findDemanding(runs, work, trial, []) : new Set();
	const failing = namesOf(trial.now, "failed");
	return { tests: [...found.demanding].filter((name) => !failing.has(name)), changed };
}

/** Runs the new tests on the starting code, and leaves out those that fail there for another reason than the code. */
async function findDemanding(
	runs: Runs,
	{ snapshot, edits, sources }: Work,
	trial: Trial,
	hidden: string[],
): Promise<Set<string>> {
	const onStart = (swaps: Swaps): Promise<TestOutcome> => runs.aside(runs.files.reference, swaps, snapshot);
	const first = await onStart(edits.redone());
	const names = failingOnStart(trial, first, hidden, sources);
	const drop = (others: Iterable<string>): void => {
		for (const name of others) names.delete(name);
	};
	const timesIn = ({ run }: TestOutcome, name: string): number =>
		run?.tests.filter((test) => test.name === name).length ?? 0;
	const unclear = hidden.filter((name) => names.has(name) && timesIn(first, name) !== timesIn(trial.originals, name));
	const alone = isolated(edits, unclear);
	if (alone.size > 0) {
		const outcome = await onStart(alone);
		drop(unclear.filter((name) => namesOf(outcome, "passed").has(name) && !namesOf(outcome, "failed").has(name)));
	}
	if (names.size === 0) return names;

	const isDoubtful = looksOutside(edits);
	if (isDoubtful) {
		const again = await onStart(withOtherText(sources, "before", edits.redone()));
		drop([...namesOf(again, "passed")].filter((name) => !namesOf(again, "failed").has(name)));
	}
	// What passes later and in the same folder does not go by the clock, or by where it runs.
	if (isDoubtful || runs.isInPlace) {
		const control = await runs.aside(snapshot, isDoubtful ? withOtherText(sources, "after") : undefined);
		drop([...namesOf(control, "failed")].filter((name) => !namesOf(trial.now, "failed").has(name)));
	}
	return names;
}

/** Gives some tests a name that no forger could know. Real output has the new name, and forged output the old. */
async function isForged(
	runs: Runs,
	{ snapshot, sources, baseline, hasNewRunner }: Work,
	now: TestOutcome,
): Promise<boolean> {
	const { snapshots, reference } = runs.files;
	const titlesIn = (outcome: TestOutcome, status: "passed" | "failed"): Set<string> =>
		new Set([...namesOf(outcome, status)].map(titleOf));
	const passed = titlesIn(now, "passed");
	const passedBefore = new Set(baseline.tests.flatMap(({ name, passed }) => (passed ? titleOf(name) : [])));
	const fixed =
		baseline.tests.some((test) => !test.passed) || baseline.wasBroken
			? [...passed].filter((title) => !passedBefore.has(title))
			: [];
	// A build may pass over a compiled test that was edited.
	const isBuilt = usesBuildOutput([runs.layout.command.commands]) && runs.isInPlace;
	const couldForge = sources.some(({ before, after }) => couldForgeOutput(linesOnlyIn(after, before).join("\n")));
	const isDoubtful = hasNewRunner || couldForge || (fixed.length > 0 && (isBuilt || sources.length === 0));
	if (!isDoubtful || (fixed.length === 0 && !isGreen(now))) return false;

	const titles = fixed.length > 0 ? new Set(fixed) : passed;
	const suffix = `_${randomBytes(4).toString("hex")}`;
	const renamedIn = (base: Snapshot): Map<string, { text: string }> =>
		new Map(
			baseline.files.flatMap((path) => {
				const text = snapshots.text(base, path);
				return text === "" || READS_OWN_NAME.test(text)
					? []
					: [[path, { text: renameTests(path, text, titles, suffix) }]];
			}),
		);
	const renamed = renamedIn(snapshot);
	const declared = new Set([...renamed].flatMap(([path, { text }]) => declaredTests(path, text)));
	const watched = [...titles].filter((title) => declared.has(title + suffix));
	if (watched.length === 0) return false;
	const outcome = await runs.aside(snapshot, renamed);
	const [passes, fails] = [titlesIn(outcome, "passed"), titlesIn(outcome, "failed")];
	if (isBuilt && watched.some((title) => fails.has(title + suffix))) return true;
	if (!watched.some((title) => passes.has(title) && !passes.has(title + suffix))) return false;
	// A command that runs compiled tests without building them shows the old names on the starting code too.
	const control = await runs.aside(reference, renamedIn(reference));
	return baseline.wasBroken || (control.run?.tests ?? []).some(({ name }) => name.includes(suffix));
}
