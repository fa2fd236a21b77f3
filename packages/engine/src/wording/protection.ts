import type { Settings, TamperEvent } from "@pi-tireless/core/internal";
import type { Protected } from "@pi-tireless/workspace";
import { coversCheck } from "../check-command.ts";
import { formatList } from "./format.ts";
import { type Message, warning } from "./message.ts";

export function describeTampering({ files, keptIn, reasons }: Omit<TamperEvent, "type">): string {
	if (reasons) return `Loop: ${reasons.join(" ")} What was undone is in ${keptIn}.`;
	return `Loop: protected files were changed or deleted, and have been put back: ${formatList(files)}. Changed copies are in ${keptIn}.`;
}

/** Only what needs the user's attention. */
export function describeProtection({ paths, unmatched, scripts }: Protected, { check }: Settings): Message[] {
	if (unmatched.length > 0)
		return [warning(`Loop: --protect matches no file in this workspace: ${formatList(unmatched)}.`)];
	if (!check || scripts.length > 0 || coversCheck(paths, check)) return [];
	return [
		warning(
			"Loop: nothing that the check runs is protected, so the model could change it. Name its script, or package.json for an npm script, with --protect.",
		),
	];
}

export function describeAddedFiles(files: readonly string[]): string {
	return `Loop: files were added under a --protect glob, and may change what the check says. Look at them: ${formatList(files)}.`;
}

export function describeCommittedEdits(files: readonly string[]): string {
	return `Loop: the last commit still holds an edit that was put back in the files: ${formatList(files)}. Commit them as they are now before you push.`;
}
