import { basename } from "node:path";
import type { Settings } from "@pi-tireless/core/internal";
import type { Protected } from "@pi-tireless/workspace";
import { formatList } from "./format.ts";
import { type Message, warning } from "./message.ts";

export function describeTampering({ files, keptIn }: { files: readonly string[]; keptIn: string }): string {
	return `Loop: protected files were changed or deleted, and have been put back: ${formatList(files)}. Changed copies are in ${keptIn}.`;
}

/** Only what needs the user's attention. */
export function describeProtection({ paths, unmatched }: Protected, { check }: Settings): Message[] {
	if (unmatched.length > 0)
		return [warning(`Loop: --protect matches no file in this workspace: ${formatList(unmatched)}.`)];
	if (!check || paths.some((path) => check.includes(basename(path)))) return [];
	return [
		warning(
			"Loop: no file that the check names is protected, so the model could change what it runs. Name its script, or package.json for an npm script, with --protect.",
		),
	];
}
