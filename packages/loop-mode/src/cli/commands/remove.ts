import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { formatList, plural, unsavedWork } from "@pi-tireless/engine";
import { digestOf } from "@pi-tireless/workspace";
import { isOn, readArguments, toggle } from "../arguments.ts";
import { Project } from "../project.ts";
import { portsOf } from "../run-engine.ts";
import type { RunFolder } from "../run-folder.ts";
import { print, printError } from "../terminal.ts";
import { removeRun } from "../working-copy.ts";
import { steer } from "./steer.ts";

/** A run that cannot be removed does not keep the others from it. */
export async function remove(args: string[]): Promise<number> {
	const { words, flags } = readArguments(args, [toggle("--force")]);
	const project = await Project.open();
	const runs = await Promise.all(
		(words.length > 0 ? [...new Set(words)] : [undefined]).map((name) => project.find(name)),
	);
	let exitCode = 0;
	for (const run of runs) {
		await removeOne(run, isOn(flags, "--force")).catch(({ message }: Error) => {
			printError(message);
			exitCode = 1;
		});
	}
	return exitCode;
}

async function removeOne(run: RunFolder, isForced: boolean): Promise<void> {
	if (isForced && (await run.supervisor())) await steer(run, { type: "stop" });
	const { branch } = run.record;
	const hasBranch = (await run.checkout.tipOf(branch)) !== "";
	const isRemoved = await run.exclusively("command", async () => {
		if (!isForced) await requireSaved(run, hasBranch);
		await removeRun(run);
		return true;
	});
	if (!isRemoved) throw new Error(`${run.name} is running. Stop it first: ${run.spell("stop")}`);
	print(`Removed ${run.name}.${hasBranch ? ` The branch ${branch} stays.` : ""}`);
}

async function requireSaved(run: RunFolder, hasBranch: boolean): Promise<void> {
	const loop = run.loop();
	if (!loop) return;
	const { workspace } = await portsOf(run);
	const unsaved = await unsavedWork(workspace, loop, hasBranch);
	const { worktree, copies } = run.record;
	for (const [path, { digest }] of Object.entries(copies))
		if (existsSync(join(worktree, path)) && digestOf(readFileSync(join(worktree, path))) !== digest) unsaved.push(path);
	const parked = loop.run.tasks?.parked.length ?? 0;
	if (parked > 0) unsaved.push(plural(parked, "parked task"));
	const { repository } = workspace;
	// A linked worktree of the first release shows the user's stash.
	if (repository && !repository.worktree && (await repository.text(["stash", "list"]))) unsaved.push("a git stash");
	if (unsaved.length === 0) return;
	throw new Error(
		`${run.name} has work that is not on ${run.record.branch}: ${formatList([...new Set(unsaved)])}. Save it from ${run.cwd}, or drop it with --force.`,
	);
}
