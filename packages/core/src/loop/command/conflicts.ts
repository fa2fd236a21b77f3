import type { Refusal } from "../effects.ts";
import { hasCheck, type Settings, settingOf } from "../settings.ts";

/** The settings after a change. A flag that needs another turns that one on, unless the same change turns it off. */
export function withChanges(settings: Settings, changes: Partial<Settings>): Settings {
	const { target, finalCheck, reviewModel, unprotect, rollback, attempts, allowFailing } = changes;
	const changed = { ...settings, ...changes };
	const needsEnding = target !== undefined || ((finalCheck || reviewModel) && !changed.tasks);
	const needsTests = allowFailing
		? !changed.tests
		: (unprotect?.length || rollback || (attempts && !changed.tasks)) && !hasCheck(changed);
	const needsSandbox = changes.hide?.length || changes.allowHost?.length;
	return {
		...settings,
		...(needsEnding && { untilDone: true }),
		...(needsTests && { tests: "auto" }),
		...(needsSandbox && { sandbox: true }),
		...changes,
	};
}

/** A flag that would silently do nothing with the others that are set. */
export function conflictIn(settings: Settings, hasRevisions = false): Refusal | undefined {
	const { check, tasks, untilDone, target } = settings;
	const scored = "a --check that prints a SCORE";
	const unmet: [flag: string, isUnmet: unknown, needs: string][] = [
		["--attempts", settings.attempts && !hasCheck(settings) && !tasks, "a --check or --tests"],
		["--rollback", settings.rollback && !hasCheck(settings), "a --check or --tests"],
		["--minimize", settings.minimize && !check, scored],
		["--samples", settingOf(settings, "samples") > 1 && !check, scored],
		["--target", target !== undefined && !hasCheck(settings), scored],
		["--target", target !== undefined && !untilDone, "--until-done"],
		["--task-max", settings.taskMax && !tasks && !hasRevisions, "--tasks"],
		["--unprotect", settings.unprotect?.length && !hasCheck(settings), "--tests"],
		["--final-check", settings.finalCheck && !untilDone && !tasks, "--until-done"],
		["--review-model", settings.reviewModel && !untilDone && !tasks, "--until-done"],
		["--hide", settings.hide?.length && !settings.sandbox, "--sandbox"],
		["--allow-host", settings.allowHost?.length && !settings.sandbox, "--sandbox"],
	];
	const [flag, , needs = ""] = unmet.find(([, isUnmet]) => isUnmet) ?? [];
	return flag === undefined ? undefined : { type: "needs_flag", flag, needs };
}
