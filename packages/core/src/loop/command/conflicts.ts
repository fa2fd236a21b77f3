import type { Refusal } from "../effects.ts";
import { hasCheck, type Settings, settingOf } from "../settings.ts";

/** A flag that would silently do nothing with the others that are set. */
export function conflictIn(settings: Settings): Refusal | undefined {
	const { check, tests, tasks, untilDone, target } = settings;
	if (settings.rollback && !hasCheck(settings)) return { type: "rollback_needs_check" };
	const scored = "a --check that prints a SCORE";
	const unmet: [flag: string, isUnmet: unknown, needs: string][] = [
		["--minimize", settings.minimize && !check, scored],
		["--samples", settingOf(settings, "samples") > 1 && !check, scored],
		["--target", target !== undefined && !hasCheck(settings), scored],
		["--target", target !== undefined && !untilDone, "--until-done"],
		["--task-max", settings.taskMax && !tasks, "--tasks"],
		["--unprotect", settings.unprotect?.length && !tests, "--tests"],
		["--final-check", settings.finalCheck && !untilDone && !tasks, "--until-done"],
		["--review-model", settings.reviewModel && !untilDone && !tasks, "--until-done"],
		["--allow-write", settings.allowWrite?.length && !settings.sandbox, "--sandbox"],
		["--hide", settings.hide?.length && !settings.sandbox, "--sandbox"],
		["--allow-host", settings.allowHost?.length && !settings.sandbox, "--sandbox"],
	];
	const [flag, , needs = ""] = unmet.find(([, isUnmet]) => isUnmet) ?? [];
	return flag === undefined ? undefined : { type: "needs_flag", flag, needs };
}
