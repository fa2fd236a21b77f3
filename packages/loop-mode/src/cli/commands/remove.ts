import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { formatList, plural, unsavedWork } from "@pi-tireless/engine";
import { digestOf, findFiles, MAX_UNTRACKED_MEGABYTES, statsOf, unsavedInRepository } from "@pi-tireless/workspace";
import { isOn, readArguments, toggle } from "../arguments.ts";
import { Project } from "../project.ts";
import { portsOf } from "../run-engine.ts";
import type { RunFolder } from "../run-folder.ts";
import { print, printError } from "../terminal.ts";
import { removeRun } from "../working-copy.ts";
import { steer } from "./steer.ts";

const BUILD_OUTPUT = /(?:^|\/)(?:\.|(?:dist|_?build|vendor|deps|site-packages)\/)/;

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
	const held = workspace.files?.snapshots.files(workspace.files.current);
	const large = (await largeFilesOf(run)).filter((path) => !held?.has(path));
	unsaved.push(...large, ...(await unsavedInRepository(worktree)));
	if (unsaved.length === 0) return;
	throw new Error(
		`${run.name} has work that is not on ${run.record.branch}: ${formatList([...new Set(unsaved)])}. Save it from ${run.cwd}, or drop it with --force.`,
	);
}

/** The large files that the checkout lacks, whoever has made them. Programs and builds can be made again. */
async function largeFilesOf({ cwd, checkoutCwd }: RunFolder): Promise<string[]> {
	return (await findFiles(cwd, ["**"])).filter((path) => {
		const { size = 0, mode = 0 } = statsOf(join(cwd, path)) ?? {};
		const isData = size > MAX_UNTRACKED_MEGABYTES * 1e6 && (mode & 0o100) === 0 && !BUILD_OUTPUT.test(path);
		return isData && statsOf(join(checkoutCwd, path))?.size !== size;
	});
}
