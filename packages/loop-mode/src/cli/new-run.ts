import { existsSync, mkdirSync } from "node:fs";
import type { Goal } from "@pi-tireless/core/internal";
import { openWorkspace } from "@pi-tireless/engine";
import type { FolderLock } from "@pi-tireless/workspace";
import type { Given } from "./arguments.ts";
import { textOf } from "./options.ts";
import { pathInside } from "./paths.ts";
import type { Project } from "./project.ts";
import type { RunFolder } from "./run-folder.ts";
import { takeCharge } from "./supervisor.ts";

/** Makes the folder and the record of a run, under the first of the names that is free, and takes its lock. */
export async function createRun(
	project: Project,
	names: Iterable<string>,
	goal: Goal,
	flags: Given[],
): Promise<{ run: RunFolder; lock: FolderLock }> {
	const { checkout } = project;
	const commit = await checkout.head();
	if (!commit) throw new Error("This repository has no commit yet, and a run starts from one: commit first.");
	let obstacle = "";
	for (const name of names) {
		const run = project.named(name);
		const worktree = project.worktreeOf(run);
		const branch = textOf(flags, "--branch") ?? `loop/${name}`;
		obstacle = `The name ${name} is in use: choose another with --name.`;
		if (run.exists || existsSync(worktree)) continue;
		if (branch === `loop/${name}` && (await checkout.tipOf(branch))) {
			obstacle = `The name ${name} is in use by the branch ${branch}: choose another with --name, or delete the branch.`;
			continue;
		}
		await requirePlaces(project, run, branch);

		mkdirSync(run.path, { recursive: true, mode: 0o700 });
		const lock = await takeCharge(run, "work");
		if (lock && !run.exists) {
			const place = { branch, commit, worktree, prefix: checkout.prefix };
			const createdAt = new Date().toISOString();
			run.recordFile.write({ goal, flags, line: flags, ...place, createdAt, stage: "new", copies: {} });
			return { run, lock };
		}
		lock?.release();
	}
	throw new Error(obstacle);
}

/** Throws if the run cannot have its worktree or its branch. Another name would not help. */
async function requirePlaces(project: Project, run: RunFolder, branch: string): Promise<void> {
	const { top } = project.checkout;
	const worktree = project.worktreeOf(run);
	if (pathInside(top, worktree) !== undefined)
		throw new Error(
			`The worktree would be inside the checkout, at ${worktree}: set XDG_DATA_HOME to a folder outside it.`,
		);
	const workspace = openWorkspace({ cwd: top, stateFolder: run.path, session: "new" });
	await workspace.open();
	const obstacle = await workspace.runBranch(branch, "new")?.obstacle();
	if (obstacle) throw new Error(obstacle);
}
