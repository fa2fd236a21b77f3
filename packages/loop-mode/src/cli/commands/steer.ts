import { setTimeout } from "node:timers/promises";
import { type Command, isRunning, parseNote } from "@pi-tireless/core/internal";
import { onlyName, readArguments } from "../arguments.ts";
import type { Reply } from "../inbox.ts";
import { findPi } from "../pi-process.ts";
import { Project } from "../project.ts";
import type { RunFolder } from "../run-folder.ts";
import { Supervisor, takeCharge } from "../supervisor.ts";
import { complain, print } from "../terminal.ts";
import { inOwnTerms } from "../wording.ts";
import { requireWorktree } from "../worktree.ts";

const POLL_MS = 50;
const ANSWER_MS = 60_000;
const WIND_DOWN_MS = 15_000;

export async function note([name, ...words]: string[]): Promise<number> {
	const project = await Project.open();
	return steer(project, project.existing(name), parseNote(words.join(" ").trim()));
}

export async function report(args: string[]): Promise<number> {
	const project = await Project.open();
	return steer(project, project.existing(onlyName("report", readArguments(args, []).words)), { type: "report" });
}

export async function halt(type: "stop" | "finish", args: string[]): Promise<number> {
	const project = await Project.open();
	const run = project.existing(onlyName(type, readArguments(args, []).words));
	// One that was cut off is still active, and can be stopped for good.
	if (!(await run.supervisor()) && !isRunning(run.loop())) throw new Error(`${run.name} is not running.`);
	const exitCode = await steer(project, run, { type });
	if (type === "stop" && exitCode === 0) await untilAtRest(run);
	return exitCode;
}

/** So that the next command finds the run at rest. */
export async function untilAtRest(run: RunFolder): Promise<void> {
	const deadline = Date.now() + WIND_DOWN_MS;
	while (Date.now() < deadline && (await run.supervisor())) await setTimeout(POLL_MS);
}

/** Has the run's loop carry out a command, and shows what came of it. */
export async function steer(project: Project, run: RunFolder, command: Command): Promise<number> {
	const { isRefused, text } = await ask(project, run, command);
	if (text) (isRefused ? complain : print)(inOwnTerms(text, run.name));
	return isRefused ? 1 : 0;
}

/** A run at rest has no Pi, so one is started for the command. */
async function ask(project: Project, run: RunFolder, command: Command): Promise<Reply> {
	const id = run.inbox.post(command);
	for (const deadline = Date.now() + ANSWER_MS; Date.now() < deadline; await setTimeout(POLL_MS)) {
		const isAtRest = !(await run.supervisor());
		const reply = run.inbox.takeReply(id) ?? (isAtRest ? await askOnErrand(project, run, id) : undefined);
		if (reply) return reply;
	}
	throw new Error(`${run.name} has not answered for a minute. It gets the command as soon as it does.`);
}

/** Undefined if the run has been resumed meanwhile. */
async function askOnErrand({ checkout }: Project, run: RunFolder, id: string): Promise<Reply | undefined> {
	const lock = await takeCharge(run, "errand");
	if (!lock) return undefined;
	const said: string[] = [];
	const supervisor = new Supervisor(checkout, run, (line) => said.push(line));
	try {
		if (!run.loop())
			throw new Error(`The loop of ${run.name} has not started yet. pi-loop resume ${run.name} starts it.`);
		requireWorktree(run);
		await supervisor.carryOut(findPi(), { type: "errand", changes: [] });
		return run.inbox.takeReply(id) ?? { isRefused: true, text: said.join("\n") };
	} finally {
		run.inbox.withdraw(id);
		supervisor.close();
		lock.release();
	}
}
