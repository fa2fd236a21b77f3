#!/usr/bin/env node
import { CommandError, nearest, oneLine } from "@pi-tireless/core/internal";
import { describeProblem } from "@pi-tireless/engine";
import { tellStarter } from "./background.ts";
import { remove } from "./commands/remove.ts";
import { list, report, status, watch } from "./commands/show.ts";
import { resume, run } from "./commands/start.ts";
import { halt, relay } from "./commands/steer.ts";
import { tasks } from "./commands/tasks.ts";
import { complain, print } from "./terminal.ts";
import { help } from "./wording.ts";

/** Each gets the words after its name, and returns the exit code. */
const COMMANDS: Record<string, (args: string[]) => Promise<number>> = {
	run,
	resume,
	ls: list,
	status,
	watch,
	note: (args) => relay("note", args),
	answer: (args) => relay("answer", args),
	restore: (args) => relay("restore", args),
	tasks,
	finish: (args) => halt("finish", args),
	stop: (args) => halt("stop", args),
	report,
	rm: remove,
};

async function main([word = "help", ...args]: string[]): Promise<number> {
	const name = word.toLowerCase();
	if (name === "help" || [word, ...args.slice(0, 1)].some((arg) => arg === "--help" || arg === "-h")) {
		print(help());
		return 0;
	}
	const command = Object.hasOwn(COMMANDS, name) && COMMANDS[name];
	if (command) return command(args);
	const meant = { start: "run", list: "ls", remove: "rm" }[name] ?? nearest(name, Object.keys(COMMANDS));
	throw new Error(
		`Unknown command "${oneLine(word, 60)}". ${meant ? `Did you mean ${meant}?` : "pi-loop help lists them."}`,
	);
}

// A run goes on when its reader has gone away.
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});
process.exitCode = await main(process.argv.slice(2)).catch((error: Error) => {
	const text =
		error instanceof CommandError ? describeProblem(error.problem, (name) => `pi-loop ${name}`) : error.message;
	complain(text);
	tellStarter({ progress: text });
	return 1;
});
