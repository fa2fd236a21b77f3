import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Repository } from "../git.ts";

/** `conflict` is one that no unfinished command stands behind, as after `git stash pop`. */
export type Operation = "merge" | "rebase" | "cherry-pick" | "revert" | "bisect" | "am" | "conflict";

export type Obstacle =
	{ type: "operation"; operation: Operation } | { type: "branch"; savedOn: string; current: string };

/** What git leaves in its folder while a command is unfinished. The first that exists decides. */
const MARKERS: [string, Operation][] = [
	["rebase-apply/applying", "am"],
	["rebase-apply", "rebase"],
	["rebase-merge", "rebase"],
	["MERGE_HEAD", "merge"],
	["CHERRY_PICK_HEAD", "cherry-pick"],
	["REVERT_HEAD", "revert"],
	["sequencer", "cherry-pick"],
	["BISECT_LOG", "bisect"],
];

/** No file has been changed. */
export class RestoreRefused extends Error {
	readonly obstacle: Obstacle;

	constructor(obstacle: Obstacle) {
		super(describe(obstacle));
		this.name = "RestoreRefused";
		this.obstacle = obstacle;
	}
}

/** Old files would go into the commit that ends a merge, or put one branch's work over another's. */
export function findObstacle(
	{ gitFolder }: Repository,
	{ savedOn, current, hasConflicts }: { savedOn?: string; current?: string; hasConflicts: boolean },
): Obstacle | undefined {
	const operation = MARKERS.find(([marker]) => existsSync(join(gitFolder, marker)))?.[1];
	if (operation || hasConflicts) return { type: "operation", operation: operation ?? "conflict" };
	return savedOn && current && savedOn !== current ? { type: "branch", savedOn, current } : undefined;
}

function describe(obstacle: Obstacle): string {
	if (obstacle.type === "branch") {
		const name = (branch: string): string => (branch === "HEAD" ? "a detached HEAD" : `the branch ${branch}`);
		return `The checkpoint was saved on ${name(obstacle.savedOn)}, but ${name(obstacle.current)} is checked out. Switch back first.`;
	}
	if (obstacle.operation === "conflict") return "Some files have unresolved conflicts. Resolve them first.";
	return `A git ${obstacle.operation} is in progress. Finish or abort it first.`;
}
