import { spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readFileSync, rmdirSync, rmSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, posix, relative, resolve } from "node:path";
import { DEFAULT_SETTINGS, FLAGS } from "@pi-tireless/core/internal";
import { formatList } from "@pi-tireless/engine";
import {
	addSurroundings,
	clone,
	digestOf,
	ensureRepository,
	MISSING,
	pathInside,
	relink,
	SetUpError,
	type SetUpStep,
	setUpSteps,
	unless,
	unlinkWorktree,
	type Workspace,
} from "@pi-tireless/workspace";
import { type TypedFlag, textOf, textsOf } from "./arguments.ts";
import { INPUT_FLAGS, KEY_FILE } from "./project.ts";
import type { RunFolder } from "./run-folder.ts";

type Say = (text: string) => void;

const SET_UP_SECONDS = 3600;
const OUTPUT_KEPT = 2000;
const COMMAND_FLAGS = ["--setup", ...FLAGS.filter(({ value }) => value.isCommand).map(({ name }) => name)];
const CHECK_FLAGS = ["--tests", "--check", "--final-check"];
const WORD_BREAK = /[\s"'`;&|<>()=]+/;
const ENV_FILES = [".env", ".env.local", ".env.test"];
const INSTALLED = /(?:^|\/)(?:node_modules|\.?venv|\.git)\//;
/** A file without such an ending may be a program that was built from older code. */
const SCRIPT = /\.(?:sh|bash|py|[cm]?[jt]s|rb|pl)$/;

/** Makes the model's copy of the project, or makes it again if it is gone, and brings in what the flags call for. */
export async function prepareWorkingCopy(run: RunFolder, changes: TypedFlag[], say: Say): Promise<void> {
	const { checkout, record } = run;
	const { worktree, commit, stage } = record;
	if (stage !== "new" && existsSync(run.cwd)) {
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

/** Copies what `--copy` matches, and the files that the flags name, committed or not. */
async function bringFiles(run: RunFolder, flags: TypedFlag[], say: Say): Promise<void> {
	const { checkout } = run;
	const { worktree, prefix, copies, brought = {}, stage } = run.record;
	const contentOf = (path: string): Buffer => readFileSync(join(checkout.top, path));
	const inCheckout = (words: string[]): string[] =>
		words.flatMap((word) => pathInside(checkout.top, resolve(checkout.top, prefix, word)) || []);
	const isFile = (path: string): boolean =>
		unless([...MISSING, "ENAMETOOLONG"], () => statSync(join(checkout.top, path)))?.isFile() ?? false;
	const inputs = inCheckout(INPUT_FLAGS.flatMap((name) => textOf(flags, name) ?? [])).filter(isFile);
	const taskChecks = inputs.flatMap((path) => String(contentOf(path)).match(/\bcheck\W*:.*/gi) ?? []);
	const commands = [...COMMAND_FLAGS.flatMap((name) => textsOf(flags, name)), ...taskChecks];
	const named = inCheckout(commands.flatMap((command) => command.split(WORD_BREAK))).filter(
		(path) => !INSTALLED.test(path),
	);
	const scripts = named.filter((path) => isFile(path) && SCRIPT.test(path));
	const checks = [...CHECK_FLAGS.flatMap((name) => textsOf(flags, name)), ...taskChecks];
	const checkScripts = scripts.filter((path) => checks.some((check) => check.includes(posix.basename(path))));
	await refusePathsToCheckout(run, [...checks, ...checkScripts.map((path) => String(contentOf(path)))]);

	const privates: string[] = [];
	for (const glob of textsOf(flags, "--copy")) {
		const found = await checkout.untrackedMatching(posix.join(prefix, glob));
		say(
			found.length > 0 ? `Copied ${formatList(found)}.` : `--copy ${glob} matches no untracked file in the checkout.`,
		);
		privates.push(...found);
	}
	const needed = [...new Set([...inputs, ...(await checkout.uncommittedAmong(named, scripts))])].filter(
		// Once the run has started, its own copy counts.
		(path) => !privates.includes(path) && (stage === "new" || !existsSync(join(worktree, path))),
	);
	for (const path of privates) copies[path] = { digest: digestOf(contentOf(path)) };
	for (const path of needed) brought[path] ??= digestOf(contentOf(path));
	if (privates.length + needed.length > 0) run.recordFile.update({ copies, brought, isCleanMade: false });
	for (const path of [...privates, ...needed]) copyFile(checkout.top, worktree, path);
	const missing = named.filter((path) => isFile(path) && !existsSync(join(worktree, path)));
	if (missing.length > 0)
		say(`A command names ${formatList(missing)}, which git ignores, so the run does not have it. --copy brings it in.`);
}

/** Such a check would measure the user's files, whatever the run does to its own. */
async function refusePathsToCheckout({ checkout, checkoutCwd }: RunFolder, texts: string[]): Promise<void> {
	for (const text of texts) {
		const spelt = text
			.replace(/^\s*(?:#|\/\/).*/gm, "")
			.replace(/(?<!\w)(?:~|\$HOME|\$\{HOME\})(?=\/)/g, () => homedir());
		for (const after of spelt.split(checkout.top).slice(1)) {
			const rest = after.split(WORD_BREAK, 1)[0] ?? "";
			const path = checkout.top + rest;
			if (!/^(?:\/|$)/.test(rest) || pathInside(checkout.top, path) === undefined) continue;
			if (await checkout.tracks(`.${rest}`))
				throw new Error(
					`A check names ${path}, so it would measure your checkout and not the run's copy. Write ${relative(checkoutCwd, path) || "."} in its place.`,
				);
		}
	}
}

function copyFile(from: string, to: string, path: string): void {
	// Were it a link, the copy would be written to whatever that points to.
	rmSync(join(to, path), { force: true });
	cpSync(join(from, path), join(to, path), { dereference: true, preserveTimestamps: true });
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
