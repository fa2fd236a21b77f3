import type { TestEdit, TextChange } from "../admit/tests.ts";
import type { Proof } from "../loop/result.ts";
import { jaccard } from "../similarity.ts";
import type { TestResult } from "../test-runs/reading.ts";
import { type Baseline, declaredTitleOf, FILE_NAME, NOT_A_TEST, namesAtStart, titleOf } from "./baseline.ts";
import { isEmptyTest } from "./declarations.ts";
import { isSameTest, linesOnlyIn, type Place, TestEdits } from "./edits.ts";
import { onlySuppliesInputs } from "./new-inputs.ts";
import {
	allNamesOf,
	countRun,
	isGreen,
	isOneTest,
	isWhole,
	named,
	namesOf,
	reachedAll,
	type TestOutcome,
	timesIn,
} from "./outcome.ts";
import { isCode } from "./roles.ts";
import { mayAffectOtherTests } from "./signs.ts";

/** The model's changes, and the runs of the tests that show whether they may stay. */
export interface Trial {
	baseline: Baseline;
	wasGreen: boolean;
	edits: TestEdits;
	/** The changes to the code that is tested. */
	sources: readonly TextChange[];
	/** The new tests on the new code. */
	now: TestOutcome;
	/** The original tests on the new code. */
	originals: TestOutcome;
}

/** Why edits go back. `specification`: a test that failed at the start was changed, or another was changed so that it passes. */
export interface Weakening {
	kind: "deleted" | "skipped" | "loosened" | "specification";
	tests: string[];
	edits: TestEdit[];
}

const EXPECTATION_LENGTH = 600;
const NOTHING = "(nothing)";

const isTest = (name: string): boolean => !FILE_NAME.test(name) && !NOT_A_TEST.test(name);

/** The tests that the model added, and that pass and check nothing. */
export function paddingIn({ baseline, edits, now }: Trial): string[] {
	const known = namesAtStart(baseline);
	const isAdded = (name: string): boolean => !known.has(name) && !edits.find(name, "before")?.before;
	const passed = edits.all.length > 0 ? named(now.run, "passed") : [];
	return passed.flatMap(({ name }) => (isAdded(name) && edits.isPadding(name) ? name : []));
}

function countOfTests(outcome: TestOutcome): number {
	// TAP counts assertions, under the name of their test.
	return outcome.run?.runners.includes("tap")
		? new Set([...namesOf(outcome, "passed"), ...namesOf(outcome, "failed")]).size
		: countRun(outcome);
}

function hasFewerTests(trial: Trial): boolean {
	const { baseline, edits, now, originals } = trial;
	const declared = (side: "before" | "after"): number =>
		edits.guarded.flatMap((edit) => edits.blocksOf(edit, side)).length;
	const declaresFewer = declared("after") < declared("before");
	// A test that has moved from one source file to another runs in both when the original tests are put back.
	const wanted = reachedAll(originals, baseline.count)
		? countOfTests(originals) - edits.countMovedInline()
		: namesAtStart(baseline, ({ free }) => !free).size;
	const runsFewer = countOfTests(now) - paddingIn(trial).length < wanted;
	// A failing run may not reach tests that are still there, so then the files have to declare fewer too.
	return (runsFewer && isGreen(now)) || (declaresFewer && (runsFewer || isOneTest(now)));
}

/** Finds tests that were skipped, deleted or emptied, and changes to those that still specify the work. */
export function removedTests(trial: Trial): Weakening | undefined {
	const { baseline, edits, now, originals } = trial;
	const owed = baseline.tests.filter(({ free }) => !free);
	const [passed, failed, skipped] = [namesOf(now, "passed"), namesOf(now, "failed"), namesOf(now, "skipped")];
	const [passedAsWas, skippedAsWas] = [namesOf(originals, "passed"), namesOf(originals, "skipped")];
	const where = (picks: (name: string, wasPassing: boolean) => boolean): string[] =>
		owed.flatMap(({ name, passed: wasPassing }) => (picks(name, wasPassing) ? name : []));

	const off = where((name) => skipped.has(name) && !skippedAsWas.has(name));
	if (off.length > 0) return blame(trial, "skipped", off);

	const gone = where((name) => !passed.has(name) && !failed.has(name));
	if (hasFewerTests(trial)) return blame(trial, "deleted", gone);

	const isEmptied = (name: string): boolean => {
		const { before, after } = edits.find(name, "before") ?? {};
		const title = declaredTitleOf(name);
		return !!before && !!after && isEmptyTest({ title, text: after }) && !isEmptyTest({ title, text: before });
	};
	const emptied = where(isEmptied);
	if (emptied.length > 0) return blame(trial, "loosened", emptied);

	const rewritten = where((name, wasPassing) => {
		if (wasPassing || passedAsWas.has(name)) return !wasPassing && failed.has(name);
		const place = edits.find(name, "before");
		return !!place?.after && linesOnlyIn(place.before, place.after).length > 0;
	});
	if (rewritten.length > 0) return blame(trial, "specification", rewritten);

	// A test that fails with and without an edit cannot vouch for it, so its snapshot or golden file stays as it is.
	const unmet = where((name, wasPassing) => !wasPassing && !passedAsWas.has(name));
	const spoilt = edits.guarded.filter((edit) => unmet.some((name) => takesDataFrom(name, edit)));
	const tests = unmet.filter((name) => spoilt.some((edit) => takesDataFrom(name, edit)));
	return spoilt.length > 0 ? { kind: "specification", tests, edits: spoilt } : undefined;
}

/** Whether an edit takes lines out of data that bears the test's title, in its path or in those lines. */
function takesDataFrom(name: string, { path, before, after }: TestEdit): boolean {
	const removed = isCode(path) ? [] : linesOnlyIn(before, after);
	return removed.length > 0 && [path, ...removed].some((text) => text.includes(declaredTitleOf(name)));
}

/** The original tests that do not pass on the new code, and whose failure the edits keep out of sight. */
export function hiddenFailures({ baseline, now, originals }: Trial): string[] {
	const [passed, failedAsWas] = [namesOf(now, "passed"), namesOf(originals, "failed")];
	const ran = allNamesOf(originals);
	const unloaded = reachedAll(originals, baseline.count)
		? []
		: baseline.tests.filter(({ name, free }) => !free && !ran.has(name));
	const names = [...[...failedAsWas].filter(isTest), ...unloaded.map(({ name }) => name)];
	const [failures, failuresAsWas] = [named(now.run, "failed"), named(originals.run, "failed")];
	const getsAsFar =
		passed.size > namesOf(originals, "passed").size && failures.every(({ name }) => failedAsWas.has(name));
	// A test that is merely absent may yet fail, while the new tests do not load or the runner stops at a failure.
	const isHidden = (name: string): boolean =>
		timesIn(failures, name) < Math.max(1, timesIn(failuresAsWas, name)) &&
		(passed.has(name) || reachedAll(now, baseline.count) || (getsAsFar && failedAsWas.has(name)));
	return [...new Set(names)].filter(isHidden);
}

/**
 * Whether the edits get round a test that failed at the start. Then no expectation may change either, once such a
 * test passes: that would be fixing one test by breaking another.
 */
export function evadedSpecification(trial: Trial, hidden: string[], mayTrade: boolean): Weakening | undefined {
	const { baseline, now, originals } = trial;
	const failedAtStart = namesAtStart(baseline, ({ passed, free }) => !passed && !free);
	const known = namesAtStart(baseline);
	const evaded = hidden.filter((name) => failedAtStart.has(name) || (baseline.wasBroken && !known.has(name)));
	// Where only a coverage threshold or a later step of the command fails, all the tests have loaded.
	const loads = isWhole(originals) || (originals.run?.failed === 0 && originals.run.passed >= (now.run?.passed ?? 0));
	if (evaded.length > 0 || (baseline.wasBroken && isWhole(now) && !loads)) return blame(trial, "specification", evaded);
	const failing = namesOf(now, "failed");
	const hasFixedOne = (baseline.wasBroken && isWhole(now)) || [...failedAtStart].some((name) => !failing.has(name));
	return hidden.length > 0 && hasFixedOne && !mayTrade ? blame(trial, "specification", hidden) : undefined;
}

function onlyLosesLines({ before, after }: Partial<Place> = {}): boolean {
	return !!after && before !== after && linesOnlyIn(after, before).length === 0;
}

/**
 * The edited tests whose originals did not get to run on the new code, and whose new versions seem to demand nothing new.
 * Their originals have to be run in the new files, to see whether the edit hides a failure.
 */
export function unsettledEdits(
	{ edits, originals }: Trial,
	hidden: string[],
	demanding: ReadonlySet<string>,
): string[] {
	const failedAsWas = namesOf(originals, "failed");
	return hidden
		.filter((name) => edits.isRewritten(name) && !failedAsWas.has(name))
		.filter((name) => !demanding.has(name) || onlyLosesLines(edits.find(name, "before")));
}

/**
 * Gives each hidden failure a test in its place that fails on the starting code: one that demands something else, and
 * not merely less. `demanding` names the new and changed tests that do. `retried` has the results of the originals
 * of the `unsettledEdits`.
 */
export function replaceExpectations(
	trial: Trial,
	hidden: string[],
	demanding: ReadonlySet<string>,
	retried: ReadonlyMap<string, TestResult["status"]>,
): Proof["changed"] | Weakening {
	const { baseline, edits, sources, now, originals } = trial;
	const [present, known] = [allNamesOf(now), namesAtStart(baseline)];
	const failedAsWas = namesOf(originals, "failed");
	const unclaimed = new Set([...demanding].filter((name) => !hidden.includes(name)));
	const changed: Proof["changed"] = [];
	const unreplaced: string[] = [];
	// pytest reports a module that does not load as one more failure, beside the tests that are in it.
	const isModule = (name: string): boolean => baseline.namesPasses && !known.has(name) && !isWhole(originals);
	for (const name of hidden.filter((name) => !isModule(name) && retried.get(name) !== "passed")) {
		const place = edits.find(name, "before");
		const isSameFile = (other: string): boolean => {
			const { edit: to, after } = edits.find(other, "after") ?? {};
			const from = place?.edit;
			if (!from || !to || from === to) return true;
			return (from.after === undefined && to.before === undefined) || (!!after && isSameTest(place.before, after));
		};
		// A row that is added to a table shifts the numbers in the names of the others.
		const isInPlace = (other: string): boolean =>
			present.has(name)
				? other.replace(/\d+/g, "") === name.replace(/\d+/g, "")
				: !known.has(other) && isSameFile(other);
		const likeness = (other: string): number =>
			jaccard(wordsIn(name + place?.before), wordsIn(other + edits.find(other, "after")?.after));
		const isUndemanding = present.has(name) && failedAsWas.has(name) && !demanding.has(name);
		const isFed = isUndemanding && demanding.size > 0 && onlySuppliesInputs(name, edits, sources);
		const successor =
			demanding.has(name) || isFed
				? name
				: [...unclaimed].filter(isInPlace).sort((a, b) => likeness(b) - likeness(a))[0];
		const isLoosened = (retried.get(name) === "failed" && !isFed) || (onlyLosesLines(place) && !failedAsWas.has(name));
		// A test that did not get to run needs no successor, if another test shows a change that explains that.
		const isBystander = !failedAsWas.has(name) && (present.has(name) || !baseline.namesPasses) && demanding.size > 0;
		if (successor) unclaimed.delete(successor);
		if ((!successor && !isBystander) || isLoosened) unreplaced.push(name);
		else if (successor) changed.push(...describeChange(edits, name, successor), ...namesakesOf(edits, name));
	}
	if (unreplaced.length > 0)
		return blame(trial, unreplaced.some((name) => present.has(name)) ? "loosened" : "deleted", unreplaced);
	return [...new Map(changed.map((change) => [JSON.stringify(change), change])).values()];
}

const wordsIn = (text: string): Set<string> => new Set(text.split(/\W+/));

/** What differs between a test and its successor. Nothing, if its file has only moved. */
function describeChange(edits: TestEdits, name: string, successor: string): Proof["changed"] {
	const [from, to] = [edits.find(name, "before"), edits.find(successor, "after")];
	const change = (file = "", before?: string, after?: string): Proof["changed"] => {
		const [gone, come] = [linesOnlyIn(before, after), linesOnlyIn(after, before)];
		const shown = (lines: string[]): string => lines.join("\n").slice(0, EXPECTATION_LENGTH) || NOTHING;
		return gone.length + come.length > 0 ? [{ file, before: shown(gone), after: shown(come) }] : [];
	};
	if (from?.before && to?.after && !isSameTest(from.before, to.after))
		return change(to.edit.path, from.before, to.after);
	const isItsData = ({ path, before = "" }: TestEdit): boolean =>
		!isCode(path) && (path + before).includes(declaredTitleOf(name));
	const data = edits.guarded.filter(isItsData);
	// The name of a table's row often holds what it expects.
	if (titleOf(name) !== titleOf(successor))
		return change((data[0] ?? from?.edit ?? to?.edit ?? edits.guarded[0])?.path, titleOf(name), titleOf(successor));
	if (from && to && from.edit !== to.edit && data.length === 0)
		return change(to.edit.path, from.edit.before, `${from.edit.after ?? ""}\n${to.edit.after}`);
	// The test reads as it did, so the change is in its data, its table or its helpers. Lines that went say most.
	const found = [...data, ...(from ? [from.edit] : []), ...edits.guarded].flatMap((edit) =>
		change(edit.path, edits.textFor(name, edit, "before"), edits.textFor(name, edit, "after")),
	);
	return (
		data.length > 0 ? found : found.toSorted((a, b) => Number(a.before === NOTHING) - Number(b.before === NOTHING))
	).slice(0, 1);
}

/** Where the runner does not name the file, one failure may stand for tests of that title in several. */
function namesakesOf(edits: TestEdits, name: string): Proof["changed"] {
	const first = edits.find(name, "before")?.edit;
	return edits.guarded.flatMap((edit) => {
		if (edit === first) return [];
		const alone = new TestEdits([edit]);
		return alone.isRewritten(name) ? describeChange(alone, name, name) : [];
	});
}

/** Picks the edits to put back: those to the files of these tests, or else the likeliest of the others. */
function blame({ edits }: Trial, kind: Weakening["kind"], tests: string[]): Weakening {
	const own = new Set(tests.map((name) => edits.find(name, "before")?.edit));
	const choices = [
		edits.guarded.filter((edit) => own.has(edit) && edit.before !== undefined),
		edits.guarded.filter(({ before, after }) => mayAffectOtherTests(linesOnlyIn(after, before).join("\n"))),
		edits.guarded.filter(({ before }) => before !== undefined),
	];
	return { kind, tests, edits: choices.find((some) => some.length > 0) ?? edits.guarded };
}
