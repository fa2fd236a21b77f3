import { formatList, plural } from "@pi-tireless/engine";
import { onlyName, readArguments, toggle } from "../arguments.ts";
import { unsavedFiles } from "../inspect.ts";
import { isOn } from "../options.ts";
import { Project } from "../project.ts";
import type { RunFolder } from "../run-folder.ts";
import { takeCharge } from "../supervisor.ts";
import { print } from "../terminal.ts";
import { removeRun } from "../worktree.ts";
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
		const hasBranch = (await project.checkout.tipOf(branch)) !== "";
		if (!isForced) await requireSaved(run, hasBranch);
		await removeRun(project.checkout, run);
		print(`Removed ${run.name}.${hasBranch ? ` The branch ${branch} stays.` : ""}`);
		return 0;
	} finally {
		lock.release();
	}
}

async function requireSaved(run: RunFolder, hasBranch: boolean): Promise<void> {
	const parked = run.loop()?.run.tasks?.parked.length ?? 0;
	const unsaved = [...(await unsavedFiles(run, hasBranch)), ...(parked > 0 ? [plural(parked, "parked task")] : [])];
	if (unsaved.length === 0) return;
	throw new Error(
		`${run.name} has work that is not on ${run.record.branch}: ${formatList(unsaved)}. Save it from ${run.cwd}, or drop it with --force.`,
	);
}
