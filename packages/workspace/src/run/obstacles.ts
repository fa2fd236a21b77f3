import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Repository } from "../git.ts";

/** What git leaves in its folder while a command is unfinished. The first that exists decides. */
const MARKERS: [file: string, command: string][] = [
	["rebase-apply/applying", "am"],
	["rebase-apply", "rebase"],
	["rebase-merge", "rebase"],
	["MERGE_HEAD", "merge"],
	["CHERRY_PICK_HEAD", "cherry-pick"],
	["REVERT_HEAD", "revert"],
	["sequencer", "cherry-pick"],
	["BISECT_LOG", "bisect"],
];

/** Why no checkpoint can be restored now. Old files would go into the commit that ends a merge, or over another branch's work. */
export async function obstacleToRestore(
	repository: Repository,
	savedOn: string | undefined,
): Promise<string | undefined> {
	const command = MARKERS.find(([marker]) => existsSync(join(repository.gitFolder, marker)))?.[1];
	if (command) return `A git ${command} is in progress. Finish or abort it first.`;
	const current = await repository.branch();
	if (current && (await repository.text(["ls-files", "--unmerged"])))
		return "Some files have unresolved conflicts. Resolve them first.";
	if (!savedOn || !current || savedOn === current) return undefined;
	const name = (branch: string): string => (branch === "HEAD" ? "a detached HEAD" : `the branch ${branch}`);
	return `The checkpoint was saved on ${name(savedOn)}, but ${name(current)} is checked out. Switch back first.`;
}
