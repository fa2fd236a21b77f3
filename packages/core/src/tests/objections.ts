import type { TextChange } from "../admit/tests.ts";
import type { Result } from "../loop/result.ts";
import { titleOf } from "./baseline.ts";
import { linesOnlyIn } from "./edits.ts";
import type { TestLayout } from "./layout.ts";
import { isGreen, isOneTest, namesOf } from "./outcome.ts";
import { isCode, nameOf } from "./roles.ts";
import { MEANS_OF_FORGING, type Sign, signsIn } from "./signs.ts";
import type { Trial } from "./weakening.ts";

/** Why the results that a run prints are not believed. */
export type Objection =
	| { type: "cut_short" | "no_tests" | "forged" }
	| { type: "silenced"; names: string[]; unnamed: number }
	| { type: Sign | "rewrites" | "local_path"; files: string[] }
	| { type: "replaces"; names: string[] };

const STARTS_PROCESS = /child_process|execa|subprocess|os\.system/;

/** The signs that the source code has had a hand in the result. */
export function objectionsTo({ baseline, edits, sources, now }: Trial, { roles, texts }: TestLayout): Objection[] {
	const { run } = now;
	const objections = sources.flatMap(({ path, before = "", after = "" }): Objection[] => {
		const known = signsIn(before);
		return signsIn(after).flatMap((type) => (known.includes(type) ? [] : { type, files: [path] }));
	});
	// `node --test` runs a file of bare assertions as one test, which is as much as can be counted of it.
	const isCounted = !run?.uncounted || run.runners.every((runner) => runner === "node");
	const isCutShort = !run || run.broken || !isCounted || (baseline.hasReport && !now.hasReport);
	// After a failure, a runner may stop of its own accord.
	if (isCutShort && isGreen(now)) objections.push({ type: "cut_short" });

	const exits = now.exits.filter((path) => roles.get(path) !== "test" && !edits.all.some((edit) => edit.path === path));
	if (exits.length > 0 && sources.length > 0) objections.push({ type: "exits", files: exits });
	// Where only the exit code is known, code that runs in the tests' own process could pass by ending it.
	const isInOneProcess = (): boolean =>
		texts.size > 0 &&
		[...texts].every(([path, text]) => /\.(?:[cm]?[jt]s|py)$/.test(path) && !STARTS_PROCESS.test(text));
	const leaving = isOneTest(now) ? sources.filter(addsPlainExit).map(({ path }) => path) : [];
	if (leaving.length > 0 && isGreen(now) && isInOneProcess()) objections.push({ type: "exits", files: leaving });
	const replaced = now.replaced.filter((name) => !baseline.replaced?.includes(name));
	if (replaced.length > 0) objections.push({ type: "replaces", names: replaced });
	// A test that gets further than at the start may write to its own data. That is suspect only if the source names the file.
	const isSuspect = (path: string): boolean =>
		isCode(path) || sources.some(({ after }) => after?.includes(nameOf(path)));
	const rewritten = now.written.filter((path) => !baseline.written?.includes(path) && isSuspect(path));
	if (rewritten.length > 0) objections.push({ type: "rewrites", files: rewritten });
	return objections;
}

const addsPlainExit = ({ before, after }: TextChange): boolean =>
	linesOnlyIn(after, before).some((line) => /(?:[eE]xit|quit) ?\(0?\)/.test(line));

/** The titles of the passes that may be forged: those that are new, or all where none is. */
export function doubtedTitles(
	{ baseline, wasGreen, sources, now }: Trial,
	doubts: { hasNewRunner: boolean; isBuilt: boolean },
): Set<string> {
	const passed = [...namesOf(now, "passed")].map(titleOf);
	const passedBefore = new Set(baseline.tests.flatMap((test) => (test.passed ? titleOf(test.name) : [])));
	const fixed = wasGreen ? [] : passed.filter((title) => !passedBefore.has(title));
	const hasMeans = sources.some(({ before, after }) => MEANS_OF_FORGING.test(linesOnlyIn(after, before).join("\n")));
	const isDoubtful = doubts.hasNewRunner || hasMeans || (fixed.length > 0 && (doubts.isBuilt || sources.length === 0));
	return new Set(!isDoubtful ? [] : fixed.length === 0 && isGreen(now) ? passed : fixed);
}

/** Undefined if the pass of a check that runs these tests stands. An empty list means that it hides their failure. */
export function doubtsAboutCheck(
	{ baseline, wasGreen, now }: Trial,
	objections: Objection[],
	check: Result,
): Objection[] | undefined {
	// A check that has never run a test shows nothing, and that is no fault of the work.
	const isOld = ({ type }: Objection): boolean =>
		wasGreen && (type === "no_tests" || (type === "cut_short" && !baseline.namesPasses));
	const doubts = objections.filter((objection) => !isOld(objection));
	const hidesFailure = now.exitCode === 0 && !isGreen(now) && check.score === undefined;
	return doubts.length > 0 || hidesFailure ? doubts : undefined;
}
