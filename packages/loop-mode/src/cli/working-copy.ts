import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, rmdirSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { DEFAULT_SETTINGS } from "@pi-tireless/core/internal";
import { formatList } from "@pi-tireless/engine";
import {
	addSurroundings,
	clone,
	ensureRepository,
	MISSING,
	relink,
	SetUpError,
	type SetUpStep,
	setUpSteps,
	unless,
	unlinkWorktree,
	type Workspace,
} from "@pi-tireless/workspace";
import { type TypedFlag, textOf } from "./arguments.ts";
import { bringFiles, copyFile, INSTALLED } from "./bring-files.ts";
import { KEY_FILE } from "./project.ts";
import type { RunFolder } from "./run-folder.ts";

type Say = (text: string) => void;

const SET_UP_SECONDS = 3600;
const OUTPUT_KEPT = 2000;
const ENV_FILES = [".env", ".env.local", ".env.test"];

/** Makes the model's copy of the project, or makes it again if it is gone, and brings in what the flags call for. */
export async function prepareWorkingCopy(run: RunFolder, changes: TypedFlag[], say: Say): Promise<void> {
	const { checkout, record } = run;
	const { worktree, commit, stage } = record;
	// A first set-up that was cut off may have left tracked files changed, so that copy is made again.
	const isUsable = stage === "set_up" || (stage === "checked_out" && run.loop() !== undefined);
	if (isUsable && existsSync(run.cwd)) {
		await ensureRepository(checkout.top, worktree, commit);
		// What the set-up has made may name the place where the repository was.
		const hasMoved = await relink(checkout.top, worktree, commit);
		if (hasMoved || textOf(changes, "--setup")) run.recordFile.update({ stage: "checked_out", isCleanMade: false });
		await bringFiles(run, changes, say);
		return;
	}
	run.recordFile.update({ stage: "new", isRemade: run.loop() !== undefined });
	await unlinkWorktree(checkout.top, worktree);
	await makeCopy(run, worktree, say);
	say(`Run ${run.name}: working in ${run.cwd}, on the branch ${record.branch}.`);
	await bringFiles(run, [{ name: "--file", text: DEFAULT_SETTINGS.file }, ...record.flags], say);
	const { brought, copies } = run.record;
	const uncommitted = await checkout.uncommittedBesides(worktree, Object.keys({ ...brought, ...copies }));
	const unseen = uncommitted.filter((path) => !INSTALLED.test(path));
	if (unseen.length > 0 && !run.loop())
		say(`The run starts from HEAD, and will not see your uncommitted changes: ${formatList(unseen)}.`);
	const absent = ENV_FILES.filter(
		(name) => existsSync(join(checkout.top, record.prefix, name)) && !existsSync(join(run.cwd, name)),
	).filter((name) => !unseen.includes(name));
	if (absent.length > 0 && !run.loop())
		say(`The run does not get your ${formatList(absent)}. If the tests need that, add --copy ${absent[0]}.`);
	run.recordFile.update({ stage: "checked_out" });
}

async function makeCopy({ checkout, record }: RunFolder, top: string, say: Say): Promise<void> {
	mkdirSync(record.home, { recursive: true, mode: 0o700 });
	await clone(checkout.top, top, record.commit);
	// Git makes no folder that holds no tracked file.
	mkdirSync(join(top, record.prefix), { recursive: true });
	const missed = await addSurroundings({ checkout: checkout.top, top, prefix: record.prefix }, record.home);
	if (missed.length > 0)
		say(`The project depends on ${formatList(missed)}, which the run's folder cannot reach by that path.`);
}

/** Makes the folder in which only the run's snapshots are tested. It gets its set-up when it is first used. */
export async function prepareCleanFolder(run: RunFolder): Promise<void> {
	const { worktree, isCleanMade, brought, copies } = run.record;
	if (isCleanMade && existsSync(run.cleanTop)) return;
	run.recordFile.update({ isCleanMade: false });
	rmSync(run.file("clean-folder.json"), { force: true });
	await makeCopy(run, run.cleanTop, () => {});
	for (const path of Object.keys({ ...brought, ...copies }))
		if (existsSync(join(worktree, path))) copyFile(worktree, run.cleanTop, path);
	run.recordFile.update({ isCleanMade: true });
}

/**
 * Installs the dependencies in one of the run's folders. Throws if `--setup` fails. So it does for a guessed command,
 * except in the first set-up: one that fails there is left out from then on, since the project may not need it.
 */
export async function setUp(
	run: RunFolder,
	workspace: Workspace,
	top: string,
	{ say, signal }: { say?: Say; signal?: AbortSignal },
): Promise<void> {
	const { flags, prefix, worktree, failedSteps = [] } = run.record;
	const given = textOf(flags, "--setup");
	if (given?.toLowerCase() === "off") return;
	const steps: SetUpStep[] = given
		? [{ label: given, command: given }]
		: setUpSteps({ checkout: run.checkout.top, top, prefix });
	const isFirst = top === worktree;
	const failed = isFirst ? [] : failedSteps;
	for (let step = steps.shift(); step; step = steps.shift()) {
		if (!failed.includes(step.label)) {
			say?.(`Setting up: ${step.label}`);
			const failure = await failureOf(step, workspace, join(top, prefix), signal);
			signal?.throwIfAborted();
			if (!failure) continue;
			if (given || !isFirst)
				throw new SetUpError(`The ${given ? "--setup command" : `set-up with ${step.label}`} ${failure}`);
			say?.(`That ${failure}${step.otherwise ? "" : "\nThe run goes on without it. --setup names another command."}`);
			failed.push(step.label);
		}
		if (step.otherwise) steps.unshift(step.otherwise);
	}
	run.recordFile.update({ failedSteps: failed });
}

async function failureOf(
	{ command }: SetUpStep,
	{ shell }: Workspace,
	cwd: string,
	signal?: AbortSignal,
): Promise<string | undefined> {
	let output = "";
	const onOutput = (text: string): void => {
		output = `${output}${text}`.slice(-OUTPUT_KEPT);
	};
	const result = await shell.run(cwd, command, { role: "set_up", timeoutSeconds: SET_UP_SECONDS, signal, onOutput });
	const how = "failure" in result ? result.failure : result.exitCode !== 0 && `exit code ${result.exitCode}`;
	return how ? `failed (${how}).\n${output}`.trim() : undefined;
}

/** Removes all of a run but its branch. The record goes last, so that a removal that was cut short can be repeated. */
export async function removeRun(run: RunFolder): Promise<void> {
	const { worktree, home } = run.record;
	const id = run.loop()?.run.id;
	await unlinkWorktree(run.checkout.top, worktree);
	if (id) await run.checkout.forgetRun(id);
	// Some tools leave folders that not even their owner may write to.
	spawnSync("find", [worktree, home, "-type", "d", "!", "-perm", "-700", "-exec", "chmod", "u+rwx", "{}", ";"]);
	for (const path of [worktree, home, run.path]) rmSync(path, { recursive: true, force: true, maxRetries: 3 });
	for (const path of [home, run.path]) unless([...MISSING, "ENOTEMPTY"], () => rmdirSync(dirname(path)));
	if (!existsSync(dirname(run.path))) rmSync(join(run.checkout.commonFolder, KEY_FILE), { force: true });
}
