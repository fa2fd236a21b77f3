import { randomBytes } from "node:crypto";
import {
	type Baseline,
	couldForgeOutput,
	declaredTests,
	mayAffectOtherTests,
	renameTests,
	titleOf,
} from "@pi-tireless/core/internal";
import type { Swaps } from "./changes.ts";
import type { Outcome } from "./run.ts";
import type { Runs } from "./runs.ts";
import { judge, type Objection, passes, type Verdict } from "./verdict.ts";

/** A verdict that stands, or the files whose added tests have to go before there can be one. */
export type Finding = Verdict | { interfering: Swaps };

const isAboutSource = ({ type }: Objection): boolean => ["patches", "skips", "reports", "rewrites"].includes(type);

export async function lookAgain(runs: Runs, baseline: Baseline, verdict: Verdict): Promise<Finding> {
	const { guard } = runs;
	const code = guard.codeDigest();
	const finding = await examine(runs, baseline, verdict);
	if ("interfering" in finding || guard.codeDigest() === code || runs.signal.aborted) return finding;
	// The command has compiled the swapped files. Building again takes that back, and any edit to a compiled test too.
	const rebuilt = judge(await runs.asIs(), guard.state, baseline);
	guard.restoreAfterRun();
	return rebuilt.isGreen ? finding : rebuilt;
}

/** Tests a run without failures in two ways, each only where it could find something. */
async function examine(runs: Runs, baseline: Baseline, verdict: Verdict): Promise<Finding> {
	const { sources, withoutTests } = runs.guard.changes();
	const finding = withoutTests.size > 0 ? await withoutOwnTests(runs, baseline, verdict, withoutTests) : verdict;
	if ("interfering" in finding || !passes(finding)) return finding;
	const isUnexplained = sources.size === 0 && (baseline.wasBroken || baseline.tests.some(({ passed }) => !passed));
	const built = runs.guard.builtFrom(baseline.files);
	const isDoubtful =
		runs.guard.hasNewRunner || isUnexplained || built.length > 0 || [...sources.values()].some(couldForgeOutput);
	if (!isDoubtful || !(await isForged(runs, baseline, finding, baseline.files))) return finding;
	// A command that leaves the building to the model runs only the compiled tests.
	const isPrebuilt = built.length > 0 && !isUnexplained && !(await isForged(runs, baseline, finding, built));
	return isPrebuilt ? finding : { ...finding, objections: [{ type: "forged" }] };
}

/** The baseline's tests have to do as well alone. Then the model's neither stand in for them nor prop them up. */
async function withoutOwnTests(runs: Runs, baseline: Baseline, verdict: Verdict, swaps: Swaps): Promise<Finding> {
	const alone = judge(onlyForTests(await runs.with(swaps), baseline), runs.guard.state, baseline);
	if (alone.outcome.cause) return alone;
	const texts = runs.guard.read([...swaps.keys()]);
	const suspects = new Map([...swaps].filter(([path]) => mayAffectOtherTests(texts.get(path) ?? "")));
	// The skips that are too many turn out to be in the model's own tests.
	const isOnlyCount = verdict.objections.every(
		(objection) => objection.type === "silenced" && objection.names.length === 0,
	);
	if (passes(alone) && isOnlyCount) return { ...verdict, objections: [] };
	const differs = passes(verdict) || !alone.isGreen || (passes(alone) && !verdict.objections.some(isAboutSource));
	return differs ? { interfering: suspects.size > 0 ? suspects : swaps } : verdict;
}

/** Without the model's tests, a run may fall short of a coverage threshold. That is nothing against them. */
function onlyForTests(outcome: Outcome, baseline: Baseline): Outcome {
	const { run, exitCode } = outcome;
	const failsElsewhere = exitCode !== 0 && run?.failed === 0 && !(run.broken && baseline.wasBroken);
	return run && failsElsewhere ? { ...outcome, exitCode: 0, run: { ...run, broken: undefined } } : outcome;
}

/** Gives some tests a name that no forger could know. Real output has the new name, and forged output the old. */
async function isForged(runs: Runs, baseline: Baseline, { outcome }: Verdict, files: string[]): Promise<boolean> {
	const all = passedIn(outcome);
	const passedBefore = new Set(baseline.tests.flatMap(({ name, passed }) => (passed ? titleOf(name) : [])));
	const mended = new Set([...all].filter((title) => !passedBefore.has(title)));
	const titles = mended.size > 0 ? mended : all;
	const suffix = `_${randomBytes(4).toString("hex")}`;
	const renamed = new Map<string, string>();
	for (const [path, text] of runs.guard.read(files)) {
		const next = renameTests(path, text, titles, suffix);
		if (next !== text) renamed.set(path, next);
	}
	if (renamed.size === 0) return false;
	const passed = passedIn(await runs.with(renamed));
	const newTitles = new Set([...renamed].flatMap(([path, text]) => declaredTests(path, text)));
	return [...titles].some((title) => passed.has(title) && !passed.has(title + suffix) && newTitles.has(title + suffix));
}

function passedIn({ run }: Outcome): Set<string> {
	return new Set(run?.tests.flatMap(({ name, status }) => (status === "passed" ? titleOf(name) : [])));
}
