import type { AdmitReason, Excluded, Settings, TamperEvent } from "@pi-tireless/core/internal";
import { MAX_UNTRACKED_MEGABYTES } from "@pi-tireless/workspace";
import type { Protection } from "../admit-rules.ts";
import { coversCheck } from "../check-command.ts";
import { formatList } from "./format.ts";
import { type Message, warning } from "./message.ts";

export function describeTampering({ files, keptIn, reasons }: Omit<TamperEvent, "type">): string {
	if (reasons) return `Loop: ${reasons.join(" ")} What was undone is in ${keptIn}.`;
	return `Loop: protected files were changed or deleted, and have been put back: ${formatList(files)}. Changed copies are in ${keptIn}.`;
}

/** Only what needs the user's attention. */
export function describeProtection({ paths, unmatched, hasScript }: Protection, { check }: Settings): Message[] {
	if (unmatched.length > 0) return [warning(`Loop: ${describeUnmatched(unmatched)}`)];
	if (!check || hasScript || coversCheck(paths, check)) return [];
	return [
		warning(
			"Loop: nothing that the check runs is protected, so the model could change it. Name its script or its settings with --protect.",
		),
	];
}

export function describeAddedFiles(files: readonly string[]): string {
	return `Loop: files were added under a --protect glob, and may change what the check says. Look at them: ${formatList(files)}.`;
}

export function describeCommittedEdits(files: readonly string[]): string {
	return `Loop: the last commit still holds an edit that was put back in the files: ${formatList(files)}. Commit them as they are now before you push.`;
}

export function describeUnmatched(globs: readonly string[]): string {
	return `--protect matches no file in this workspace: ${formatList(globs)}. Correct that, or leave it out.`;
}

export function describeCheckWrites(files: readonly string[], keptIn: string): string {
	return `Loop: protected files changed while the check ran, and were put back: ${formatList(files)}. The changed copies are in ${keptIn}.`;
}

/** That a file is protected needs no more words. */
export function describeRefusals(refused: readonly Excluded[]): string[] {
	const pathsOf = (reason: AdmitReason): string[] => refused.flatMap((one) => (one.reason === reason ? one.path : []));
	const [leaking, others] = [pathsOf("leaks_secret"), pathsOf("protected")];
	if (leaking.length === 0) return [];
	return [
		`A secret from a private file was written into ${formatList(leaking)}, so that change was put back. Read the secret at run time.`,
		...(others.length > 0 ? [`These files are protected, and were put back: ${formatList(others)}.`] : []),
	];
}

const WHY_KEPT_OFF: Partial<Record<AdmitReason, string>> = {
	secret: "it may hold a secret",
	outside_link: "a link that leads out of the project",
	inner_repository: "it lies in a submodule or another repository",
	untracked: "the user's own file, which git does not track",
};

export const RAN_IN_CLEAN_FOLDER =
	"This is from a fresh copy, which has no ignored files and only the packages that the project declares.";
export const FAILS_IN_CLEAN_FOLDER =
	"The check does better in your folder than on a fresh copy of what would be committed, which this output is from.";

/** For the model, below a failure. Undefined if all that it has written would be committed. */
export function describeMissing(keptOff: readonly Excluded[], leftOut: readonly string[]): string | undefined {
	const missing = [
		...keptOff.flatMap(({ path, reason }) => (WHY_KEPT_OFF[reason] ? `${path} (${WHY_KEPT_OFF[reason]})` : [])),
		...leftOut.map(
			(path) =>
				`${path} (${path.includes("node_modules/") ? "an installed package" : `ignored by git, untracked data of the user's, or over ${MAX_UNTRACKED_MEGABYTES} MB`})`,
		),
	];
	if (missing.length === 0) return undefined;
	return `These changes of yours cannot be committed, so they do not count: ${formatList(missing, 3)}. Put the work in the project's own files, and declare any package that it needs.`;
}
