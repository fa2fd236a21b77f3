import {
	conflictIn,
	DEFAULT_SETTINGS,
	exitCodeOf,
	FLAGS,
	FROM_FLAG,
	isReached,
	LIMITS,
	type Loop,
	openQuestions,
	parseGoal,
	RUN_FLAGS,
	statusOf,
	withChanges,
} from "@pi-tireless/core/internal";
import { describeRefusal, readLoopFile } from "@pi-tireless/engine";
import type { FolderLock } from "@pi-tireless/workspace";
import { type Given, onlyName, readArguments } from "../arguments.ts";
import { claimBackground, detach } from "../background.ts";
import { createRun } from "../new-run.ts";
import { isOn, overridden, settingsOf, textOf, textsOf } from "../options.ts";
import { relocated } from "../paths.ts";
import { findPi } from "../pi-process.ts";
import { Project } from "../project.ts";
import { isUnderWay, type RunFolder } from "../run-folder.ts";
import { takeCharge } from "../supervisor.ts";
import { type Job, showSummary, work } from "../work.ts";
import { steer } from "./steer.ts";

/** They concern one call, and are not kept with the run. */
const FOR_THIS_CALL = ["--name", "--detach", "--from"];

interface Call {
	project: Project;
	words: string[];
	/** The goal on the line, or else in the loop file. */
	prose: string;
	given: Given[];
	isBackground: boolean;
}

export async function run(args: string[]): Promise<number> {
	const call = await readCall(args);
	const { project, prose, given, isBackground } = call;
	if (isOn(given, "--detach") && !isBackground) return detach();
	const name = textOf(given, "--name");
	const named = name === undefined ? undefined : project.named(name);
	if (named?.exists) return runAgain(call, named);

	const { checkout } = project;
	const flags = keptFlags(call, checkout.prefix);
	const settings = settingsOf(flags);
	if (prose === "" && !settings.tasks)
		throw new Error('The goal is missing. Say what to do, as in: pi-loop run "Make the tests pass"');
	const goal = parseGoal(prose, settings);
	const conflict = conflictIn(withChanges(DEFAULT_SETTINGS, settings));
	if (conflict) throw new Error(describeRefusal(conflict, (name) => `pi-loop ${name}`));
	const program = findPi();
	const names = named ? [named.name] : project.namesFor(goal.goal || "tasks");
	const { run, lock } = await createRun(project, names, goal, flags);
	return holding(lock, () => work({ checkout, run, program, isBackground, isNew: true }));
}

export async function resume(args: string[]): Promise<number> {
	const call = await readCall(args);
	const { project, words, given, isBackground } = call;
	if (isOn(given, "--detach") && !isBackground) return detach();
	const run = project.existing(onlyName("resume", words) ?? textOf(given, "--name"));
	const changes = keptFlags(call, run.record.prefix);
	const lock = await takeCharge(run, "work");
	if (lock) return holding(lock, () => goOn(call, run, changes));
	if (changes.length > 0)
		throw new Error(`${run.name} is running. To change its flags, stop it first: pi-loop stop ${run.name}`);
	// As with `/loop resume`, this ends a wait.
	return steer(project, run, { type: "resume", settings: {} });
}

async function readCall(args: string[]): Promise<Call> {
	const isBackground = claimBackground();
	const { words, flags } = readArguments(args, [...FLAGS, ...RUN_FLAGS, FROM_FLAG]);
	const from = textOf(flags, FROM_FLAG.name);
	const file = from === undefined ? undefined : await readLoopFile(process.cwd(), from);
	const given = overridden(file?.flags ?? [], flags);
	// Both throw at a bad value.
	settingsOf(given);
	isOn(given, "--push");
	if (textOf(given, "--branch")?.toLowerCase() === "off") throw new Error("pi-loop always commits to a branch.");
	const prose = words.join(" ").trim() || (file?.goal ?? "");
	return { project: await Project.open(), words, prose, given, isBackground };
}

/** A scheduler gives the same line again and again. Only what has changed in it counts, and it lifts no limit. */
async function runAgain(call: Call, run: RunFolder): Promise<number> {
	const { name, record } = run;
	if (call.prose !== "" && JSON.stringify(parseGoal(call.prose, {})) !== JSON.stringify(record.goal))
		throw new Error(
			`The name ${name} is in use by a run with another goal: choose another, or go on with pi-loop resume ${name}.`,
		);
	const lock = await takeCharge(run, "work");
	if (!lock)
		throw new Error(`The name ${name} is in use by a run that is running now: follow it with pi-loop watch ${name}.`);
	return holding(lock, async () => {
		const line = keptFlags(call, record.prefix);
		const changes = line.filter((flag) => String(textsOf(line, flag.name)) !== String(textsOf(record.line, flag.name)));
		const loop = run.loop();
		if (!loop || !staysAtRest(loop, line, changes)) return goOn(call, run, changes, line);
		// A crash may have put off the last commit, or its push.
		if (loop.run.commit || isOn(record.flags, "--push")) await work({ ...jobOf(call, run), type: "errand" });
		else await showSummary(run);
		return exitCodeOf(loop);
	});
}

function staysAtRest(loop: Loop, line: Given[], changes: Given[]): boolean {
	const { phase, setup } = loop;
	if (phase.type !== "halted") return false;
	if (phase.reason === "blocked" && openQuestions(setup).length > 0 && changes.length === 0) return true;
	const changed = { ...loop, setup: { ...setup, settings: { ...setup.settings, ...settingsOf(changes) } } };
	// A resume lifts these two.
	const binding = LIMITS.filter((limit) => limit in settingsOf(line) || (limit !== "max" && limit !== "patience"));
	return statusOf(loop) === "completed" || binding.some((limit) => isReached(changed, limit));
}

async function goOn(call: Call, run: RunFolder, changes: Given[], line?: Given[]): Promise<number> {
	const before = run.record;
	if ((textOf(changes, "--branch") ?? before.branch) !== before.branch)
		throw new Error(`The run ${run.name} keeps its branch, ${before.branch}.`);
	const job = { ...jobOf(call, run), changes };
	run.recordFile.update({ flags: overridden(before.flags, changes) });
	const exitCode = await work(job);
	// Flags that were refused are not in force.
	run.recordFile.update(isUnderWay(run.order.read()) ? { line: line ?? before.line } : { flags: before.flags });
	return exitCode;
}

function jobOf({ project: { checkout }, isBackground }: Call, run: RunFolder): Job {
	return { checkout, run, program: findPi(), isBackground };
}

function keptFlags({ given, project }: Call, prefix: string): Given[] {
	const kept = given.filter(({ name }) => !FOR_THIS_CALL.includes(name)).map(({ name, text }) => ({ name, text }));
	return relocated(kept, project.checkout, prefix);
}

async function holding(lock: FolderLock, action: () => Promise<number>): Promise<number> {
	try {
		return await action();
	} finally {
		lock.release();
	}
}
