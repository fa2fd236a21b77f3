import { setTimeout } from "node:timers/promises";
import { type Command, isRunning, parseCommand } from "@pi-tireless/core/internal";
import { describeProblem } from "@pi-tireless/engine";
import { onlyName, readArguments } from "../arguments.ts";
import { detach, isInBackground } from "../background.ts";
import type { Reply } from "../inbox.ts";
import { Project } from "../project.ts";
import { atRest, replyTo } from "../run-engine.ts";
import { POLL_MS, type RunFolder } from "../run-folder.ts";
import { Supervisor } from "../supervisor.ts";
import { print, printError } from "../terminal.ts";

const ANSWER_MS = 60_000;
const WIND_DOWN_MS = 30_000;

export const isAtWork = (run: RunFolder): Promise<unknown> => run.supervisor();

function isBlocked(run: RunFolder): boolean {
	const phase = run.loop()?.phase;
	return phase?.type === "halted" && phase.reason === "blocked";
}

/** For the subcommands whose words after the name are those of `/loop`. */
export const relay = (subcommand: "note" | "answer" | "restore") => async (args: string[]) => {
	const fits = async (run: RunFolder): Promise<unknown> =>
		subcommand === "restore" || (subcommand === "answer" && isBlocked(run)) || isAtWork(run);
	const [run, words] = await (await Project.open()).findAtStart(args, fits);
	const command = parseCommand([subcommand, ...words].join(" "), []);
	if (command.type === "problem") throw new Error(describeProblem(command.problem, run.spell));
	if (command.type !== "answer" || !isBlocked(run)) return steer(run, command);
	// The run had paused for this answer, and goes on.
	if (!isInBackground) return detach();
	const exitCode = await run.exclusively("work", () => new Supervisor(run).work({ command: () => command }));
	return exitCode ?? steer(run, command);
};

export const halt = (type: "stop" | "finish") => async (args: string[]) => {
	const run = await (await Project.open()).find(onlyName(readArguments(args).words), isAtWork);
	// One that was cut off is still active, and can be stopped for good.
	if (!(await isAtWork(run)) && !isRunning(run.loop())) throw new Error(`${run.name} is not running.`);
	return steer(run, { type });
};

/** Has the run's loop carry out a command, and shows what came of it. */
export async function steer(run: RunFolder, command: Command): Promise<number> {
	const { isRefused, text } = await deliver(run, command);
	if (text) (isRefused ? printError : print)(text);
	// So that the next command finds the run at rest.
	const deadline = Date.now() + (command.type === "stop" && !isRefused ? WIND_DOWN_MS : 0);
	while (Date.now() < deadline && (await isAtWork(run))) await setTimeout(POLL_MS);
	return isRefused ? 1 : 0;
}

/** A running loop gets the command through its inbox. One that is at rest, or comes to rest first, is opened here. */
async function deliver(run: RunFolder, command: Command): Promise<Reply> {
	const id = run.inbox.post(command);
	const carryOut = async (): Promise<Reply> => {
		run.inbox.withdraw(id);
		const reply = run.inbox.takeReply(id);
		if (reply) return reply;
		if (!run.loop()) throw new Error(`The loop of ${run.name} has not started yet. ${run.spell("resume")} starts it.`);
		return atRest(run, (engine, ports) => replyTo(engine, ports, command));
	};
	for (const deadline = Date.now() + ANSWER_MS; Date.now() < deadline; await setTimeout(POLL_MS)) {
		const reply = run.inbox.takeReply(id) ?? (!(await isAtWork(run)) && (await run.exclusively("command", carryOut)));
		if (reply) return reply;
	}
	return { isRefused: false, text: `${run.name} is still being set up. It gets the command when its loop starts.` };
}
