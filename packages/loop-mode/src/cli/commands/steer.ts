import { setTimeout } from "node:timers/promises";
import { type Command, isRunning, parseCommand } from "@pi-tireless/core/internal";
import { describeProblem } from "@pi-tireless/engine";
import { onlyName, readArguments } from "../arguments.ts";
import { ask } from "../ask.ts";
import { Project } from "../project.ts";
import type { RunFolder } from "../run-folder.ts";
import { complain, print } from "../terminal.ts";

const POLL_MS = 50;
const WIND_DOWN_MS = 15_000;

/** For the commands whose words after the name are those of `/loop`. */
export async function relay(subcommand: "note" | "answer" | "restore", [name, ...words]: string[]): Promise<number> {
	const project = await Project.open();
	const run = project.existing(name);
	const command = parseCommand([subcommand, ...words].join(" "), []);
	if (command.type === "problem") throw new Error(describeProblem(command.problem, run.spell));
	return steer(project, run, command);
}

export async function halt(type: "stop" | "finish", args: string[]): Promise<number> {
	const project = await Project.open();
	const run = project.existing(onlyName(type, readArguments(args, []).words));
	// One that was cut off is still active, and can be stopped for good.
	if (!(await run.supervisor()) && !isRunning(run.loop())) throw new Error(`${run.name} is not running.`);
	const exitCode = await steer(project, run, { type });
	// So that the next command finds the run at rest.
	const deadline = Date.now() + (type === "stop" && exitCode === 0 ? WIND_DOWN_MS : 0);
	while (Date.now() < deadline && (await run.supervisor())) await setTimeout(POLL_MS);
	return exitCode;
}

/** Has the run's loop carry out a command, and shows what came of it. */
export async function steer(project: Project, run: RunFolder, command: Command): Promise<number> {
	const { isRefused, text } = await ask(project.checkout, run, command);
	if (text) (isRefused ? complain : print)(text);
	return isRefused ? 1 : 0;
}
