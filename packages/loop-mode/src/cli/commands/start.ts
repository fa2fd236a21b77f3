import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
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
	usualTestCommand,
	withChanges,
} from "@pi-tireless/core/internal";
import { describeRefusal, readLoopFile } from "@pi-tireless/engine";
import { MISSING, pathInside, unless } from "@pi-tireless/workspace";
import {
	differing,
	isOn,
	onlyName,
	overridden,
	readArguments,
	settingsOf,
	type TypedFlag,
	textOf,
} from "../arguments.ts";
import { detach, isInBackground } from "../background.ts";
import { goalFromSpec, namesFor } from "../goal.ts";
import { findPi } from "../pi-process.ts";
import { Project } from "../project.ts";
import { keepPushing } from "../pusher.ts";
import { atRest } from "../run-engine.ts";
import type { RunFolder, RunRecord } from "../run-folder.ts";
import { restOf, summaryOf } from "../summary.ts";
import { type Job, Supervisor } from "../supervisor.ts";
import { print, printError } from "../terminal.ts";
import { publish, readyToPublish } from "../tracker/publish.ts";
import { removeRun } from "../working-copy.ts";
import { steer } from "./steer.ts";

type Borrower = (run: RunFolder) => Promise<number>;

/** They concern one call, and are not kept with the run. */
const FOR_THIS_CALL = ["--name", "--detach", "--from"];
/** Halts that say nothing about the work. */
const CUT_OFF = ["restart", "interrupt", "needs_person"];
/** What a run gets that has no check, in a project that has tests. */
const USUAL_FLAGS: TypedFlag[] = [
	{ name: "--tests", text: "auto" },
	{ name: "--until-done", text: "on" },
	{ name: "--max-time", text: "8h" },
];

export async function resume(args: string[]): Promise<number> {
	const { words, flags } = await readLine(args);
	if (isOn(flags, "--detach") && !isInBackground) return detach();
	const project = await Project.open();
	const isUnfinished = (run: RunFolder): boolean => restOf(run.loop()).state !== "completed";
	const run = await project.find(onlyName(words) ?? textOf(flags, "--name"), isUnfinished);
	const changes = keptFlags(project, flags, run.record.prefix);
	const exitCode = await run.exclusively("work", () => goOn(run, { changes }));
	if (exitCode !== undefined) return exitCode;
	if (changes.length > 0)
		throw new Error(`${run.name} is running. To change its flags, stop it first: ${run.spell("stop")}`);
	// As with `/loop resume`, this ends a wait.
	return steer(run, { type: "resume", settings: {} });
}

export async function readLine(args: string[]): Promise<{ words: string[]; flags: TypedFlag[]; fileGoal: string }> {
	const { words, flags: onLine } = readArguments(args, [...FLAGS, ...RUN_FLAGS, FROM_FLAG]);
	const from = textOf(onLine, FROM_FLAG.name);
	const file = from === undefined ? undefined : await readLoopFile(process.cwd(), from);
	const flags = overridden(file?.flags ?? [], onLine);
	// These throw at a bad value.
	settingsOf(flags);
	for (const name of ["--push", "--pr"]) isOn(flags, name);
	if (textOf(flags, "--branch")?.toLowerCase() === "off") throw new Error("pi-loop always commits to a branch.");
	return { words, flags, fileGoal: file?.goal ?? "" };
}

/**
 * Starts a run and sees it through, or goes on with the one that `--name` names. Returns the exit code.
 * With `borrow`, no loop starts: that gets the run, which is then removed.
 */
export async function startRun(
	project: Project,
	prose: string,
	typed: TypedFlag[],
	borrow?: Borrower,
): Promise<number> {
	const name = textOf(typed, "--name");
	const named = name === undefined ? undefined : project.named(name);
	if (named?.exists) {
		if (prose === "" || JSON.stringify(parseGoal(prose, {})) === JSON.stringify(named.record.goal))
			return runAgain(named, keptFlags(project, typed, named.record.prefix));
		throw new Error(
			`The name ${name} is in use by a run with another goal: choose another, or go on with ${named.spell("resume")}.`,
		);
	}

	const { checkout } = project;
	const line = keptFlags(project, typed, checkout.prefix);
	const { tasks, file } = settingsOf(line);
	if (!prose && !tasks && !file)
		throw new Error('The goal is missing. Say what to do, as in: pi-loop run "Make the tests pass"');
	const goal = parseGoal(prose || (file && !tasks ? goalFromSpec(file) : ""), { tasks });
	const usual = await usualFlags(project, line);
	const flags = [...usual, ...line];
	const conflict = conflictIn(withChanges(DEFAULT_SETTINGS, settingsOf(flags)));
	if (conflict) throw new Error(describeRefusal(conflict, (name) => `pi-loop ${name}`));
	findPi();
	const commit = await checkout.head();
	if (!commit) throw new Error("This repository has no commit yet, and a run starts from one: commit first.");

	let obstacle = "";
	for (const candidate of named ? [named.name] : namesFor(goal.goal || "tasks")) {
		const run = project.named(candidate);
		const branch = textOf(flags, "--branch") ?? `loop/${candidate}`;
		const home = project.folderFor(run);
		if (pathInside(checkout.top, home) !== undefined)
			throw new Error(`The run would work inside the checkout, at ${home}: set XDG_DATA_HOME to a folder outside it.`);
		const isBranchTaken = branch === `loop/${candidate}` && (await checkout.tipOf(branch)) !== "";
		obstacle = `The name ${candidate} is in use${isBranchTaken ? ` by the branch ${branch}` : ""}: choose another with --name.`;
		if (run.exists || existsSync(home) || isBranchTaken) continue;
		const worktree = join(home, "work", basename(checkout.top));
		const place = { branch, commit, home, worktree, prefix: checkout.prefix, createdAt: new Date().toISOString() };
		project.saveKey();
		const exitCode = await create(run, { goal, flags, line, ...place, stage: "new", copies: {} }, usual, borrow);
		if (exitCode !== undefined) return exitCode;
	}
	throw new Error(obstacle);
}

/** Undefined if another process has just taken the name. A new run that is refused leaves nothing behind. */
function create(run: RunFolder, record: RunRecord, usual: TypedFlag[], borrow?: Borrower): Promise<number | undefined> {
	mkdirSync(run.path, { recursive: true, mode: 0o700 });
	return run.exclusively("work", async () => {
		if (run.exists) return undefined;
		run.recordFile.write(record);
		if (borrow) return borrow(run).finally(() => removeRun(run));
		const supervisor = new Supervisor(run);
		const shown = usual.map(({ name, text }) => (text === "on" ? name : `${name} ${text}`)).join(" ");
		if (textOf(usual, "--tests"))
			supervisor.say(`This project has tests, so the run uses ${shown}. --tests off runs without them.`);
		else if (shown) supervisor.say(`No tests were found and no limit was given, so the run uses ${shown}.`);
		const exitCode = await supervisor.work({});
		if (!supervisor.isAccepted && !supervisor.hasStarterLeft) await removeRun(run);
		return exitCode;
	});
}

async function usualFlags({ checkout }: Project, line: TypedFlag[]): Promise<TypedFlag[]> {
	if (textOf(line, "--tests") !== undefined || textOf(line, "--check") !== undefined) return [];
	const paths = await checkout.committedFiles();
	const read = (path: string): string => unless([...MISSING, "EISDIR"], () => readFileSync(path, "utf8")) ?? "";
	if (usualTestCommand({ paths, read })) return USUAL_FLAGS.filter(({ name }) => textOf(line, name) === undefined);
	// With nothing to measure and no limit, a run would spend for ever.
	return line.some(({ name }) => name.startsWith("--max"))
		? []
		: USUAL_FLAGS.filter(({ name }) => name === "--max-time");
}

/** A scheduler gives the same line again and again. Only what has changed in it counts, and it lifts no limit. */
export async function runAgain(run: RunFolder, line: TypedFlag[], { onlyIfCutOff = false } = {}): Promise<number> {
	const { name, record } = run;
	const changes = differing(line, record.line);
	const exitCode = await run.exclusively("work", async () => {
		const loop = run.loop();
		if (!loop || !staysAtRest(loop, line, changes, onlyIfCutOff)) return goOn(run, { changes }, line);
		// A crash may have put off the last commit, or its push.
		if (loop.run.commit) await atRest(run, async () => {});
		const isPushed = !isOn(record.flags, "--push") || (await keepPushing(run, printError)());
		print(await summaryOf(run));
		run.recordFile.update({ flags: overridden(record.flags, changes.filter(isPr)) });
		if (isOn(run.record.flags, "--pr")) {
			if (!record.base) await readyToPublish(run);
			print(await publish(run));
		}
		return exitCodeOf(loop) || (isPushed ? 0 : 1);
	});
	if (exitCode !== undefined) return exitCode;
	throw new Error(`The name ${name} is in use by a run that is running now: follow it with pi-loop watch ${name}.`);
}

const isPr = ({ name }: TypedFlag): boolean => name === "--pr";

function staysAtRest(loop: Loop, line: TypedFlag[], changes: TypedFlag[], onlyIfCutOff: boolean): boolean {
	const { phase, setup } = loop;
	if (phase.type !== "halted") return false;
	if (onlyIfCutOff && !CUT_OFF.includes(phase.reason) && changes.every(isPr)) return true;
	if (phase.reason === "blocked" && openQuestions(setup).length > 0 && changes.length === 0) return true;
	const changed = { ...loop, setup: { ...setup, settings: { ...setup.settings, ...settingsOf(changes) } } };
	// A resume lifts these two.
	const binding = LIMITS.filter((limit) => limit in settingsOf(line) || (limit !== "max" && limit !== "patience"));
	return statusOf(loop) === "completed" || binding.some((limit) => isReached(changed, limit));
}

/** Sets a run going again. Call it with the run's lock held. */
export async function goOn(run: RunFolder, job: Job, line = run.record.line): Promise<number> {
	const [before, changes] = [run.record, job.changes ?? []];
	if ((textOf(changes, "--branch") ?? before.branch) !== before.branch)
		throw new Error(`The run ${run.name} keeps its branch, ${before.branch}.`);
	run.recordFile.update({ flags: overridden(before.flags, changes) });
	const supervisor = new Supervisor(run);
	const exitCode = await supervisor.work(job);
	// Flags that were refused are not in force.
	run.recordFile.update(supervisor.isAccepted ? { line } : { flags: before.flags });
	return exitCode;
}

export function keptFlags(project: Project, flags: TypedFlag[], prefix: string): TypedFlag[] {
	return project.relocated(
		flags.filter(({ name }) => !FOR_THIS_CALL.includes(name)),
		prefix,
	);
}
