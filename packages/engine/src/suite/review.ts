import { randomBytes } from "node:crypto";
import {
	allNamesOf,
	declaredTests,
	doubtedTitles,
	evadedSpecification,
	failingOnStart,
	hiddenFailures,
	isWhole,
	looksOutside,
	named,
	namesAtStart,
	namesOf,
	objectionsTo,
	type Proof,
	removedTests,
	replaceExpectations,
	type Standing,
	standingOf,
	type TestOutcome,
	type TestStart,
	type Trial,
	titleOf,
	unsettledEdits,
	unsettledOnStart,
	usesBuildOutput,
	usesNewName,
	type Weakening,
	withOtherText,
	withRenamedTests,
} from "@pi-tireless/core/internal";
import type { Runs } from "./runs.ts";

/** What the runs have shown of the model's work. */
export interface Review {
	trial: Trial;
	standing: Standing;
	/** Why some edits to the tests have to go back. */
	weakening?: Weakening;
	changed: Proof["changed"];
	/** The tests that fail on the starting code, once they have been looked for. */
	demanding?: Set<string>;
}

/** Runs the new tests, and the original ones if they differ. `known` is the first of those runs, if it is at hand. */
export async function review(
	runs: Runs,
	{ baseline, wasGreen }: TestStart,
	hasNewRunner = false,
	known?: TestOutcome,
): Promise<Review> {
	const { loop, files, guard, store, snapshot } = runs.on;
	const { edits, sources } = guard.sort(snapshot, baseline.written);
	const now = known ?? (await runs.whole(snapshot));
	const trial = { baseline, wasGreen, edits, sources, now, originals: now };
	const refused = (weakening: Weakening): Review => ({
		trial,
		standing: standingOf(trial, [], []),
		weakening,
		changed: [],
	});

	let [hidden, excused]: [string[], string[]] = [[], []];
	if (edits.guarded.length > 0 && !now.cause) {
		trial.originals = await runs.mixed("after", edits.undone());
		if (hiddenFailures(trial).length > 0) ({ hidden, excused } = await confirmHidden(runs, trial));
		const mayTrade = wasGreen || store.state.beganGreen || loop.setup.settings.allowFailing;
		const weakening = removedTests(trial) ?? evadedSpecification(trial, hidden, Boolean(mayTrade));
		if (weakening) return refused(weakening);
	}
	const demanding = hidden.length > 0 ? await findDemanding(runs, trial, hidden) : undefined;
	const changed = demanding ? await findReplacements(runs, trial, hidden, demanding) : [];
	if ("kind" in changed) return refused(changed);

	const objections = objectionsTo(trial, guard.layout);
	// Code that holds the full path of the model's folder passes here, and fails once that folder is gone.
	const top = files.own?.top;
	const local = [...sources, ...edits.all].flatMap(({ path, after }) => (top && after?.includes(top) ? path : []));
	if (local.length > 0) objections.push({ type: "local_path", files: local });
	if (objections.length === 0 && (await isForged(runs, trial, hasNewRunner))) objections.push({ type: "forged" });
	return { trial, standing: standingOf(trial, [...hidden, ...excused], objections), changed, demanding };
}

/** An original test may have failed by chance. It is `excused` if the clean folder lacks something that the user's has. */
async function confirmHidden(runs: Runs, trial: Trial): Promise<{ hidden: string[]; excused: string[] }> {
	trial.originals = await runs.mixed("after", trial.edits.undone());
	const failsAnyway = runs.isInPlace ? namesOf(await runs.mixed("before"), "failed") : new Set();
	const passedAtStart = namesAtStart(trial.baseline, ({ passed }) => passed);
	const isExcused = (name: string): boolean => passedAtStart.has(name) && failsAnyway.has(name);
	const all = hiddenFailures(trial);
	return { hidden: all.filter((name) => !isExcused(name)), excused: all.filter(isExcused) };
}

async function findReplacements(
	runs: Runs,
	trial: Trial,
	hidden: string[],
	demanding: Set<string>,
): Promise<Proof["changed"] | Weakening> {
	const names = unsettledEdits(trial, hidden, demanding);
	const retried =
		names.length > 0 ? await runs.mixed("after", trial.edits.withOtherVersions(names, "after")) : undefined;
	// Of tests that share a name, a failure comes last and so counts.
	const results = [...named(retried?.run, "passed"), ...named(retried?.run, "failed")];
	const statuses = results.flatMap(({ name, status }) => (names.includes(name) ? [[name, status] as const] : []));
	return replaceExpectations(trial, hidden, demanding, new Map(statuses));
}

/** The tests that fail on the starting code and pass now, with the expectations that they replace. */
export async function proofOf(runs: Runs, found: Review): Promise<Proof> {
	const { trial, changed } = found;
	found.demanding ??= trial.edits.all.length > 0 ? await findDemanding(runs, trial, []) : new Set();
	const failing = namesOf(trial.now, "failed");
	return { tests: [...found.demanding].filter((name) => !failing.has(name)), changed };
}

/** Runs the new tests on the starting code, and leaves out those that fail there for another reason than the code. */
async function findDemanding(runs: Runs, trial: Trial, hidden: string[]): Promise<Set<string>> {
	const { edits, sources, now } = trial;
	const first = await runs.mixed("before", edits.redone());
	const names = failingOnStart(trial, first, hidden);
	const dropPassing = (outcome: TestOutcome, among: Iterable<string> = names): void => {
		const [passed, failed] = [namesOf(outcome, "passed"), namesOf(outcome, "failed")];
		for (const name of among) if (passed.has(name) && !failed.has(name)) names.delete(name);
	};

	for (let unsettled = unsettledOnStart(trial, first, hidden); ; ) {
		const swaps = edits.withOtherVersions(unsettled, "before");
		if (swaps.size === 0) break;
		const outcome = await runs.mixed("before", swaps);
		dropPassing(outcome, unsettled);
		// The others may not have run because the runner stops at a failure, or because a new name does not compile.
		const ran = allNamesOf(outcome);
		const rest = unsettled.filter((name) =>
			isWhole(outcome) ? !ran.has(name) : !usesNewName(edits.find(name, "after")),
		);
		if (rest.length === unsettled.length) break;
		unsettled = rest;
	}
	if (names.size === 0) return names;
	const isDoubtful = looksOutside(edits);
	// A test that reads as it did may have failed by chance.
	const isUnchanged = (name: string): boolean => edits.find(name, "after")?.after === edits.find(name, "after")?.before;
	if (isDoubtful || [...names].some((name) => !hidden.includes(name) && isUnchanged(name)))
		dropPassing(await runs.mixed("before", withOtherText(sources, "before", edits.redone())));
	// A test that fails on the new code when it is run again, in the clean folder, goes by the clock or by its folder.
	if (isDoubtful || runs.isInPlace) {
		const control = await runs.mixed("after", isDoubtful ? withOtherText(sources, "after") : undefined);
		const failing = namesOf(now, "failed");
		for (const name of namesOf(control, "failed")) if (!failing.has(name)) names.delete(name);
	}
	return names;
}

/** Gives some tests a name that no forger could know. Real output has the new name, and forged output the old. */
async function isForged(runs: Runs, trial: Trial, hasNewRunner: boolean): Promise<boolean> {
	const { files, guard, snapshot } = runs.on;
	// A build may pass over a compiled test that was edited.
	const isBuilt = runs.isInPlace && usesBuildOutput([guard.layout.command.commands]);
	const titles = doubtedTitles(trial, { hasNewRunner, isBuilt });
	if (titles.size === 0) return false;
	const suffix = `_${randomBytes(4).toString("hex")}`;
	const renamedIn = (side: string): Map<string, { text: string }> =>
		withRenamedTests(trial.baseline.files, (path) => files.snapshots.text(side, path), titles, suffix);
	const renamed = renamedIn(snapshot);
	if (renamed.size === 0) return false;
	const outcome = await runs.mixed("after", renamed);
	const titlesOf = (status: "passed" | "failed"): Set<string> => new Set([...namesOf(outcome, status)].map(titleOf));
	const [passes, fails] = [titlesOf("passed"), titlesOf("failed")];
	const watched = [...renamed]
		.flatMap(([path, { text }]) => declaredTests(path, text))
		.filter((title) => title.endsWith(suffix));
	if (isBuilt && watched.some((title) => fails.has(title))) return true;
	if (!watched.some((title) => !passes.has(title) && passes.has(title.replace(suffix, "")))) return false;
	// A command that runs compiled tests without building them shows the old names on the starting code too.
	const control = await runs.mixed("before", renamedIn(guard.reference));
	return trial.baseline.wasBroken || (control.run?.tests ?? []).some(({ name }) => name.includes(suffix));
}
