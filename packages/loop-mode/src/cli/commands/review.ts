import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join, posix } from "node:path";
import { digestOf } from "@pi-tireless/workspace";
import { textOf } from "../arguments.ts";
import { Project } from "../project.ts";
import type { RunFolder } from "../run-folder.ts";
import { print } from "../terminal.ts";

/** Git as the user would run it: on their terminal, with their pager and their hooks. */
function runGit(...args: string[]): number {
	return spawnSync("git", args, { stdio: "inherit" }).status ?? 1;
}

function splitName(args: string[]): [name: string | undefined, options: string[]] {
	return args[0]?.startsWith("-") ? [undefined, args] : [args[0], args.slice(1)];
}

async function hasWorkToMerge(run: RunFolder): Promise<boolean> {
	return (await run.change())?.isMerged === false;
}

export async function diff(args: string[]): Promise<number> {
	const [[name, options], project] = [splitName(args), await Project.open()];
	const run = name === undefined ? project.latest() : await project.find(name);
	const [{ branch }, change] = [run.record, await run.change()];
	if (!change) throw new Error(`${run.name} has no branch ${branch}.`);
	return runGit("diff", `${change.base}..refs/heads/${branch}`, ...options);
}

export async function merge(args: string[]): Promise<number> {
	const [[name, options], project] = [splitName(args), await Project.open()];
	const run = await project.find(name, hasWorkToMerge);
	const { branch, brought = {} } = run.record;
	if (!(await hasWorkToMerge(run))) throw new Error(`${branch} has nothing that your branch does not have.`);
	const isRunning = await run.supervisor();
	if (isRunning) print(`${run.name} is still running, so this merges only its work so far.`);
	const gitMerge = (): boolean => runGit("merge", "--no-edit", "--no-overwrite-ignore", ...options, branch) === 0;
	const { isMerged, edited } = await project.checkout.mergeOver(branch, brought, run.file("before-merge"), gitMerge);
	for (const path of edited)
		print(`${path} is as you had it, since you have edited it. git diff compares it with the run's.`);
	if (isMerged && !isRunning) handBackTaskList(run);
	if (isMerged) print(`Merged ${branch}. pi-loop rm ${run.name} removes the run.`);
	return isMerged ? 0 : 1;
}

/** A list that git does not track is not on the branch. It gets the run's ticks, unless the user has edited it since. */
function handBackTaskList({ checkout, record }: RunFolder): void {
	const path = posix.join(record.prefix, textOf(record.flags, "--tasks") ?? "");
	const [digest, users, runs] = [record.brought?.[path], join(checkout.top, path), join(record.worktree, path)];
	if (digest && existsSync(users) && existsSync(runs) && digestOf(readFileSync(users)) === digest)
		writeFileSync(users, readFileSync(runs));
}
