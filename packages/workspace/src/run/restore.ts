import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Repository } from "../git.ts";
import type { Change, Snapshot } from "../snapshots/snapshots.ts";
import { type Restoration, restoreFiles } from "./edit.ts";
import type { Checkpoint } from "./history.ts";
import { openFiles } from "./open.ts";
import type { RunFiles } from "./run-files.ts";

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

/** Brings a checkpoint back for the user. It leaves alone what lies outside the working folder, or in an inner repository. */
export async function restoreCheckpoint(
	files: RunFiles,
	{ label, snapshot, reference, branch }: Checkpoint,
): Promise<Restoration> {
	const { snapshots, repository, isOwn } = files;
	const obstacle = repository && !isOwn && (await obstacleToRestore(repository, branch));
	if (obstacle) throw new Error(obstacle);
	await openFiles(files);
	const isInScope = ({ path }: Change): boolean =>
		(isOwn || !path.startsWith("../")) && !files.isInInnerRepository(path);
	const back = (from: Snapshot, to = from): Snapshot =>
		snapshots.apply(from, snapshots.changes(from, to).filter(isInScope));
	const restoration = await restoreFiles(files, (current) => back(current, snapshot), `before restoring ${label}`);
	// The reference goes back too. Otherwise older versions of protected files would count as the model's edits.
	files.saved.update({ reference: back(files.reference, reference), measured: files.current });
	return restoration;
}

/** Why no checkpoint can be restored now. Old files would go into the commit that ends a merge, or over another branch's work. */
async function obstacleToRestore(repository: Repository, savedOn: string | undefined): Promise<string | undefined> {
	const command = MARKERS.find(([marker]) => existsSync(join(repository.gitFolder, marker)))?.[1];
	if (command) return `A git ${command} is in progress. Finish or abort it first.`;
	const current = await repository.branch();
	if (current && (await repository.text(["ls-files", "--unmerged"])))
		return "Some files have unresolved conflicts. Resolve them first.";
	if (!savedOn || !current || savedOn === current) return undefined;
	const name = (branch: string): string => (branch === "HEAD" ? "a detached HEAD" : `the branch ${branch}`);
	return `The checkpoint was saved on ${name(savedOn)}, but ${name(current)} is checked out. Switch back first.`;
}
