import { existsSync, readFileSync, rmdirSync, rmSync, statSync } from "node:fs";
import { dirname, join, posix, resolve } from "node:path";
import { DEFAULT_SETTINGS, FLAGS } from "@pi-tireless/core/internal";
import { formatList } from "@pi-tireless/engine";
import { type Checkout, digestOf } from "@pi-tireless/workspace";
import { type TypedFlag, textOf, textsOf } from "./arguments.ts";
import { INPUT_FLAGS, pathInside } from "./project.ts";
import type { RunFolder, RunRecord } from "./run-folder.ts";

type Say = (text: string) => void;

/** Makes the run's worktree or, if that has been done, brings in what the changed flags call for. */
export async function prepareWorktree(run: RunFolder, changes: TypedFlag[], say: Say): Promise<void> {
	const { record, checkout } = run;
	if (record.stage === "new") return makeWorktree(checkout, run, say);
	requireWorktree(run);
	await copyPrivateFiles(checkout, run, textsOf(changes, "--copy"), say);
	for (const path of inputsOf(checkout, changes, record.prefix))
		if (!existsSync(join(record.worktree, path))) checkout.copyInto(record.worktree, path);
}

async function makeWorktree(checkout: Checkout, run: RunFolder, say: Say): Promise<void> {
	const { record } = run;
	await checkout.addWorktree(record.worktree, record.commit, record.prefix);
	say(`Run ${run.name}: working in ${run.cwd}, on the branch ${record.branch}.`);
	const inputs = inputsOf(checkout, [{ name: "--file", text: DEFAULT_SETTINGS.file }, ...record.flags], record.prefix);
	for (const path of inputs) checkout.copyInto(record.worktree, path);
	run.recordFile.update({
		brought: Object.fromEntries(inputs.map((path) => [path, identityOf(join(checkout.top, path)).digest])),
	});
	const copied = await copyPrivateFiles(checkout, run, textsOf(record.flags, "--copy"), say);

	const brought = new Set([...inputs, ...copied]);
	const unseen: string[] = [];
	for (const path of await checkout.uncommitted()) {
		// Git names an untracked folder, and not the files in it.
		const isPartlyBrought = path.endsWith("/") && [...brought].some((file) => file.startsWith(path));
		const paths = isPartlyBrought ? await checkout.untrackedMatching(path) : [path];
		if (paths.some((file) => !brought.has(file))) unseen.push(path);
	}
	if (unseen.length > 0)
		say(`The run starts from HEAD, and will not see your uncommitted changes: ${formatList(unseen)}.`);
	for (const { name, path } of missingFiles(checkout, run))
		say(`${name} names ${path}, which the worktree does not have. Commit it, use --copy, or give its full path.`);
	run.recordFile.update({ stage: "checked_out" });
}

export function requireWorktree({ name, cwd }: RunFolder): void {
	if (!existsSync(cwd))
		throw new Error(
			`The worktree of ${name} is gone: ${cwd}. pi-loop rm ${name} removes the rest, and keeps the branch.`,
		);
}

/** Brings in untracked files, and notes them so that they stay off the branch. Returns their paths. */
async function copyPrivateFiles(checkout: Checkout, run: RunFolder, globs: string[], say: Say): Promise<string[]> {
	const { worktree, prefix, copies } = run.record;
	const paths: string[] = [];
	for (const glob of globs) {
		const found = await checkout.untrackedMatching(posix.join(prefix, glob));
		say(
			found.length > 0 ? `Copied ${formatList(found)}.` : `--copy ${glob} matches no untracked file in the checkout.`,
		);
		paths.push(...found);
	}
	for (const path of paths) copies[path] = identityOf(join(checkout.top, path));
	run.recordFile.update({ copies });
	for (const path of paths) checkout.copyInto(worktree, path);
	return paths;
}

/** Removes all of a run but its branch. The record goes last, so that a removal that was cut short can be repeated. */
export async function removeRun(run: RunFolder): Promise<void> {
	const { checkout } = run;
	const { worktree } = run.record;
	const id = run.loop()?.run.id;
	await checkout.removeWorktree(worktree);
	if (id) await checkout.forgetRun(id);
	rmSync(run.path, { recursive: true, force: true, maxRetries: 3 });
	for (const folder of [dirname(worktree), dirname(run.path)]) removeIfEmpty(folder);
}

function removeIfEmpty(folder: string): void {
	try {
		rmdirSync(folder);
	} catch {
		// The repository has other runs.
	}
}

function identityOf(file: string): RunRecord["copies"][string] {
	const content = readFileSync(file);
	return { size: content.length, digest: digestOf(content) };
}

/** The spec and the task list, from the top of the checkout. */
function inputsOf({ top }: Checkout, flags: TypedFlag[], prefix: string): string[] {
	return INPUT_FLAGS.flatMap((name) => {
		const file = resolve(top, prefix, textOf(flags, name) ?? ".");
		return (statSync(file, { throwIfNoEntry: false })?.isFile() && pathInside(top, file)) || [];
	});
}

/** The files that a command would find in the checkout, and not in the worktree. */
function missingFiles({ top }: Checkout, { record, cwd }: RunFolder): { name: string; path: string }[] {
	const isMissing = (path: string): boolean =>
		existsSync(resolve(top, record.prefix, path)) && !existsSync(resolve(cwd, path)) && !path.includes("node_modules");
	return FLAGS.filter(({ value }) => value.isCommand).flatMap(({ name }) =>
		(textOf(record.flags, name)?.split(/[\s"';&|<>()]+/) ?? []).filter(isMissing).map((path) => ({ name, path })),
	);
}
