import { existsSync, mkdirSync } from "node:fs";
import {
	conflictIn,
	DEFAULT_SETTINGS,
	exitCodeOf,
	FLAGS,
	type Goal,
	isReached,
	LIMITS,
	type Loop,
	parseGoal,
	statusOf,
} from "@pi-tireless/core/internal";
import { describeRefusal, openWorkspace } from "@pi-tireless/engine";
import type { FolderLock } from "@pi-tireless/workspace";
import { type Given, onlyName, readArguments } from "../arguments.ts";
import { claimBackground, detach } from "../background.ts";
import { isOn, overridden, RUN_OPTIONS, settingsOf, textOf, textsOf } from "../options.ts";
import { pathInside, relocated } from "../paths.ts";
import { findPi } from "../pi-process.ts";
import { Project } from "../project.ts";
import type { RunFolder } from "../run-folder.ts";
import { takeCharge } from "../supervisor.ts";
import { showSummary, work } from "../work.ts";
import { steer } from "./steer.ts";

const KNOWN = [...FLAGS, ...RUN_OPTIONS];
/** They concern one call, and are not kept with the run. */
const FOR_THIS_CALL = ["--name", "--detach"];

export async function run(args: string[]): Promise<number> {
	const isBackground = claimBackground();
	const { words, flags: given } = readArguments(args, KNOWN);
	const prose = words.join(" ").trim();
	checkValues(given);
	if (isOn(given, "--detach") && !isBackground) return detach();

	const project = await Project.open();
	const name = textOf(given, "--name");
	const named = name === undefined ? undefined : project.named(name);
	if (named?.exists) return runAgain(project, named, prose, given, isBackground);

	const { checkout } = project;
	if (prose === "" && !textOf(given, "--tasks"))
		throw new Error('The goal is missing. Say what to do, as in: pi-loop run "Make the tests pass"');
	const goal = parseGoal(prose, settingsOf(given));
	const flags = keptFlags(given, project, checkout.prefix);
	const conflict = conflictIn({ ...DEFAULT_SETTINGS, ...settingsOf(flags) });
	if (conflict) throw new Error(describeRefusal(conflict));
	const program = findPi();
	const created = await create(project, named ? [named.name] : project.namesFor(goal.goal || "tasks"), goal, flags);
	return holding(created.lock, () =>
		work({ checkout, run: created.run, program, changes: [], isNew: true, isBackground }),
	);
}

export async function resume(args: string[]): Promise<number> {
	const isBackground = claimBackground();
	const { words, flags: given } = readArguments(args, KNOWN);
	checkValues(given);
	if (isOn(given, "--detach") && !isBackground) return detach();
	const project = await Project.open();
	const existing = project.existing(onlyName("resume", words) ?? textOf(given, "--name"));
	const changes = keptFlags(given, project, existing.record.prefix);
	const lock = await takeCharge(existing, "work");
	if (!lock) return resumeRunning(project, existing, changes);
	return holding(lock, () => goOn(project, existing, changes, isBackground));
}

/** A scheduler gives the same line again and again. Only what has changed in it counts, and it lifts no limit. */
async function runAgain(
	project: Project,
	run: RunFolder,
	prose: string,
	given: Given[],
	isBackground: boolean,
): Promise<number> {
	const { goal, line: lastLine, prefix } = run.record;
	if (prose !== "" && JSON.stringify(parseGoal(prose, {})) !== JSON.stringify(goal))
		throw new Error(
			`The name ${run.name} is in use by a run with another goal: choose another, or go on with pi-loop resume ${run.name}.`,
		);
	const lock = await takeCharge(run, "work");
	if (!lock) throw alreadyRunning(run);
	return holding(lock, async () => {
		const line = keptFlags(given, project, prefix);
		const changes = line.filter(({ name }) => String(textsOf(line, name)) !== String(textsOf(lastLine, name)));
		const loop = run.loop();
		if (loop && staysAtRest(loop, line, changes)) {
			// A crash may have put off the last commit, or its push.
			if (loop.run.commit || isOn(line, "--push")) {
				const program = findPi();
				await work({
					checkout: project.checkout,
					run,
					program,
					changes: [],
					isNew: false,
					isBackground,
					type: "errand",
				});
			} else await showSummary(run);
			return exitCodeOf(loop);
		}
		return goOn(project, run, changes, isBackground, line);
	});
}

function staysAtRest(loop: Loop, line: Given[], changes: Given[]): boolean {
	if (loop.phase.type !== "halted") return false;
	const changed = { ...loop, setup: { ...loop.setup, settings: { ...loop.setup.settings, ...settingsOf(changes) } } };
	const binding = LIMITS.filter((limit) => limit in settingsOf(line) || (limit !== "max" && limit !== "patience"));
	return statusOf(loop) === "completed" || binding.some((limit) => isReached(changed, limit));
}

async function goOn(
	{ checkout }: Project,
	run: RunFolder,
	changes: Given[],
	isBackground: boolean,
	line?: Given[],
): Promise<number> {
	const before = run.record;
	if ((textOf(changes, "--branch") ?? before.branch) !== before.branch)
		throw new Error(`The run ${run.name} keeps its branch, ${before.branch}.`);
	const program = findPi();
	run.recordFile.update({ flags: overridden(before.flags, changes) });
	const exitCode = await work({ checkout, run, program, changes, isNew: false, isBackground });
	// Flags that were refused are not in force.
	if (run.order.read()?.stage) run.recordFile.update({ line: line ?? before.line });
	else run.recordFile.update({ flags: before.flags });
	return exitCode;
}

/** As with `/loop resume`, this ends a wait. */
async function resumeRunning(project: Project, run: RunFolder, changes: Given[]): Promise<number> {
	if (changes.length > 0)
		throw new Error(`${run.name} is running. To change its flags, stop it first: pi-loop stop ${run.name}`);
	return steer(project, run, { type: "resume", settings: {} });
}

/** Makes the folder and the record of a run, under the first of the names that is free. */
async function create(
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
		if (pathInside(checkout.top, worktree) !== undefined)
			throw new Error(
				`The worktree would be inside the checkout, at ${worktree}: set XDG_DATA_HOME to a folder outside it.`,
			);
		obstacle = `The name ${name} is in use: choose another with --name.`;
		if (run.exists || existsSync(worktree)) continue;
		if (branch === `loop/${name}` && (await checkout.tipOf(branch))) {
			obstacle = `The name ${name} is in use by the branch ${branch}: choose another with --name, or delete the branch.`;
			continue;
		}
		const workspace = openWorkspace({ cwd: checkout.top, stateFolder: run.path, session: "new" });
		await workspace.open();
		const unfit = await workspace.runBranch(branch, "new")?.obstacle();
		if (unfit) throw new Error(unfit);

		mkdirSync(run.path, { recursive: true, mode: 0o700 });
		const lock = await takeCharge(run, "work");
		if (lock && !run.exists) {
			const { prefix } = checkout;
			const createdAt = new Date().toISOString();
			run.recordFile.write({
				goal,
				flags,
				line: flags,
				branch,
				commit,
				worktree,
				prefix,
				createdAt,
				stage: "new",
				copies: {},
			});
			return { run, lock };
		}
		lock?.release();
	}
	throw new Error(obstacle);
}

function checkValues(given: Given[]): void {
	settingsOf(given);
	isOn(given, "--push");
	if (textOf(given, "--branch")?.toLowerCase() === "off") throw new Error("pi-loop always commits to a branch.");
}

function keptFlags(given: Given[], { checkout }: Project, prefix: string): Given[] {
	const kept = given.filter(({ name }) => !FOR_THIS_CALL.includes(name)).map(({ name, text }) => ({ name, text }));
	return relocated(kept, checkout, prefix);
}

function alreadyRunning({ name }: RunFolder): Error {
	return new Error(`The name ${name} is in use by a run that is running now: follow it with pi-loop watch ${name}.`);
}

async function holding(lock: FolderLock, action: () => Promise<number>): Promise<number> {
	try {
		return await action();
	} finally {
		lock.release();
	}
}
