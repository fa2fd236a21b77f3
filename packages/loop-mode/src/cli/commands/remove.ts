import { existsSync } from "node:fs";
import { formatList } from "@pi-tireless/engine";
import { onlyName, readArguments, toggle } from "../arguments.ts";
import { isOn } from "../options.ts";
import { Project } from "../project.ts";
import type { RunFolder } from "../run-folder.ts";
import { takeCharge } from "../supervisor.ts";
import { print } from "../terminal.ts";
import { removeRun, workspaceOf } from "../worktree.ts";
import { halt } from "./steer.ts";

export async function remove(args: string[]): Promise<number> {
	const { words, flags } = readArguments(args, [toggle("--force")]);
	const project = await Project.open();
	const run = project.existing(onlyName("rm", words));
	const isForced = isOn(flags, "--force");
	if (isForced && (await run.supervisor())) await halt("stop", [run.name]);
	const lock = await takeCharge(run, "errand");
	if (!lock) throw new Error(`${run.name} is running. Stop it first: pi-loop stop ${run.name}`);
	try {
		const { branch } = run.record;
		const unsaved = isForced ? [] : await unsavedWork(run);
		if (unsaved.length > 0) {
			throw new Error(
				`${run.name} has work that is not on ${branch}: ${formatList(unsaved)}. Save it from ${run.cwd}, or drop it with --force.`,
			);
		}
		const hasBranch = await project.checkout.tipOf(branch);
		await removeRun(project.checkout, run);
		print(`Removed ${run.name}.${hasBranch ? ` The branch ${branch} stays.` : ""}`);
		return 0;
	} finally {
		lock.release();
	}
}

async function unsavedWork(run: RunFolder): Promise<string[]> {
	const id = run.loop()?.run.id;
	if (!id || !existsSync(run.cwd)) return [];
	const workspace = await workspaceOf(run);
	const now = { run: id, label: "unverified-0" };
	await workspace.checkpoints?.save(now, "before pi-loop rm");
	return (await workspace.runBranch(run.record.branch, id)?.missing(now)) ?? [];
}
