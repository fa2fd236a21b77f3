import {
	allowedText,
	expandCommand,
	isCode,
	type Role,
	roleOf,
	signsIn,
	usualTestCommand,
	withoutAddedTests,
} from "@pi-tireless/core/internal";
import { scriptsOf } from "../check-command.ts";
import { NO_USUAL_COMMAND } from "../wording/tests.ts";
import { captureRunners } from "./runners.ts";
import type { Guarding, Tools } from "./stored.ts";
import { foldersAround, outputFolderOf, Survey } from "./survey.ts";

/** Copies what decides the verdict. After a pause, what the user has not touched keeps its standing from before. */
export async function capture(
	tools: Tools,
	wanted: Pick<Guarding, "run" | "setting" | "unprotect">,
	paused: Guarding | undefined,
): Promise<Guarding> {
	const { keeper, isFree } = tools;
	const [ignored, commit] = await Promise.all([keeper.ignored(), keeper.head()]);
	const wasFree = await keeper.matcher(paused?.unprotect ?? []);
	const ignoredPaths = new Set(ignored);
	const isIgnored = (path: string): boolean =>
		ignoredPaths.has(path) || [...foldersAround([path])].some((folder) => ignoredPaths.has(folder.slice(0, -1)));
	const survey = new Survey(keeper);
	const outputs = [...survey.files.keys()].filter((path) => ignored && outputFolderOf(path) && !isIgnored(path));
	const sourceFolders = paused?.sourceFolders ?? [...new Set(outputs.flatMap((path) => outputFolderOf(path) ?? []))];
	const isGenerated = survey.generated(sourceFolders);
	const files = [...survey.files].filter(([path]) => !isGenerated(path));
	const listing = { paths: files.map(([path]) => path), read: (path: string) => keeper.read(path) };

	const picked = paused?.setting === wanted.setting && (paused.baseline ?? paused.former) ? paused.command : undefined;
	const command = picked ?? (wanted.setting === "auto" ? usualTestCommand(listing) : wanted.setting);
	if (!command) throw new Error(NO_USUAL_COMMAND);
	const reach = expandCommand(command, listing, scriptsOf);
	const guarding: Guarding = {
		...wanted,
		command,
		reach,
		sourceFolders,
		commit,
		guarded: new Map(),
		others: new Map(),
		written: paused?.written ?? [],
		...captureRunners(keeper, survey, reach.commands),
	};

	for (const [path, file] of files) {
		const role = roleOf(path, reach, () => keeper.read(path));
		if (!role && !isCode(path)) continue;
		const [guarded, other] = [paused?.guarded.get(path), paused?.others.get(path)];
		const left = isFree(path) === wasFree(path) ? paused?.left?.get(path) : undefined;
		if (left === file.content() || (guarded && left && hasSameTests(tools, guarding, path, guarded.role, left))) {
			if (guarded) guarding.guarded.set(path, guarded);
			if (other) guarding.others.set(path, other);
			continue;
		}
		// What git ignores among the tests, and is not code, is most likely their output.
		const isGuarded = role && !isFree(path) && (role !== "test" || isCode(path) || !isIgnored(path));
		const copy = isGuarded && keeper.keep(path);
		if (role && copy) guarding.guarded.set(path, { role, copy });
		else guarding.others.set(path, { content: file.content(), signs: isCode(path) ? signsIn(keeper.read(path)) : [] });
	}
	return paused && picked ? { ...guarding, ...baselineAfterPause(paused, guarding) } : guarding;
}

/** Whether the user has changed only the unguarded parts of a shared file. */
function hasSameTests({ keeper, toml }: Tools, { reach }: Guarding, path: string, role: Role, left: string): boolean {
	if (role !== "inline" && role !== "manifest") return false;
	const edit = { path, role, before: keeper.textOf(left), after: keeper.read(path) };
	return allowedText(edit, reach.commands, toml) === edit.after && withoutAddedTests(edit) === edit.after;
}

function baselineAfterPause(paused: Guarding, now: Guarding): Partial<Guarding> {
	const { baseline, former, hasReport, replaced, goFlags } = paused;
	const paths = new Set([...paused.guarded.keys(), ...now.guarded.keys()]);
	const touched = [...paths].filter((path) => paused.guarded.get(path)?.copy !== now.guarded.get(path)?.copy);
	if (touched.length === 0) return { baseline, former, hasReport, replaced, goFlags };
	// With new settings, the user may well have meant other tests to run.
	const isSetup = (path: string): boolean =>
		/setup|manifest/.test((now.guarded.get(path) ?? paused.guarded.get(path))?.role ?? "");
	return baseline && !touched.some(isSetup) ? { former: { baseline, touched } } : {};
}
