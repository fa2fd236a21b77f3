import type { Result } from "../loop/result.ts";
import { compareWithBaseline } from "./baseline.ts";
import type { Objection } from "./objections.ts";
import { isGreen, isOneTest, isWhole, namesOf } from "./outcome.ts";
import { paddingIn, type Trial } from "./weakening.ts";

const NAMES_KEPT = 20;

/** How the new code stands against the start. The counts are those of `Result.tests`. */
export interface Standing {
	pass: boolean;
	score: number;
	kept: number;
	broken: number;
	added: number;
	/** The names of the tests that passed at the start and do not now. */
	lost: string[];
	objections: Objection[];
}

/** `replaced` names the original tests whose new versions were accepted. What a doubted run says earns nothing. */
export function standingOf(trial: Trial, replaced: readonly string[], doubts: readonly Objection[]): Standing {
	const { baseline, now, originals } = trial;
	const comparison = compareWithBaseline(
		baseline,
		originals.run ?? { runners: [], passed: 0, failed: 0, skipped: 0, tests: [] },
	);
	const [failing, failedAsWas, passed] = [namesOf(now, "failed"), namesOf(originals, "failed"), namesOf(now, "passed")];
	const known = new Map(baseline.tests.map((test) => [test.name, test.passed]));
	const isReplaced = new Set(replaced);
	const lost = comparison.lost.filter(
		(name) => !isReplaced.has(name) && !(isGreen(now) && replaced.length > 0 && passed.has(name)),
	);

	const objections = [...doubts];
	const silenced = comparison.silenced.filter(
		(name) => !isReplaced.has(name) && (replaced.length === 0 || !passed.has(name)),
	);
	const unnamed = replaced.length > 0 ? 0 : comparison.unnamed;
	if (isGreen(now) && silenced.length + unnamed > 0) objections.push({ type: "silenced", names: silenced, unnamed });
	const worthy = (now.run?.passed ?? 0) - paddingIn(trial).length;
	if (isGreen(now) && objections.length === 0 && worthy === 0) objections.push({ type: "no_tests" });
	if (objections.length > 0)
		return { pass: false, score: 0, kept: 0, broken: Math.max(1, lost.length), added: 0, lost, objections };

	const pass = isGreen(now);
	const kept = pass ? baseline.count : Math.min(baseline.count, comparison.kept + replaced.length);
	const isNew = (name: string): boolean => {
		const place = trial.edits.find(name, "after");
		return place?.before !== place?.after && !lost.includes(name);
	};
	const added = [...failing].filter((name) => known.get(name) !== false && (!failedAsWas.has(name) || isNew(name)));
	// After a failure at the start, the command may not have reached all the tests.
	const knowsFailures = !baseline.namesPasses || baseline.tests.every((test) => test.passed);
	const isUnexplained = (name: string): boolean => !known.has(name) && !isNew(name) && !isReplaced.has(name);
	const hasNewFailure =
		(!isWhole(originals) && replaced.length === 0) || (knowsFailures && [...failedAsWas].some(isUnexplained));
	const hasStopped = !baseline.wasBroken && hasNewFailure;
	return {
		pass,
		score: Math.max(worthy, kept),
		kept,
		broken: pass ? 0 : Math.max(lost.length, Number(hasStopped)),
		added: Math.max(added.length, Number(!isWhole(now) && isWhole(originals))),
		lost,
		objections,
	};
}

export function resultOf({ baseline, now }: Trial, { pass, score, kept, broken, added }: Standing): Result {
	if (now.cause) return { verdict: "could_not_run", tests: { pass: false, kept: 0, broken } };
	// Where there are no tests yet, nothing fails, and the first that the model writes have fixed nothing.
	const isEmpty = baseline.count === 0 && !baseline.wasBroken && isWhole(now) && !now.run?.passed && !now.run?.failed;
	if (pass || isEmpty) return { verdict: "pass", score, tests: { pass: true, kept, broken: 0, added: 0 } };
	// An exit code alone cannot show that only the same tests fail as before.
	const failing = isOneTest(now) ? [] : [...namesOf(now, "failed")].slice(0, NAMES_KEPT);
	return { verdict: "fail", score, tests: { pass, kept, failing, broken, added } };
}
