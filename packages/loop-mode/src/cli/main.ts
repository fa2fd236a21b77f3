#!/usr/bin/env node
import { setFlagsFromString } from "node:v8";
import { oneLine, RUN_FLAGS } from "@pi-tireless/core/internal";
import { flagHelp, formatTable, nearest } from "@pi-tireless/engine";
import manifest from "../../package.json" with { type: "json" };
import { doctor } from "./commands/doctor.ts";
import { remove } from "./commands/remove.ts";
import { diff, merge } from "./commands/review.ts";
import { revise } from "./commands/revise.ts";
import { run } from "./commands/run.ts";
import { list, report, showLatest, status, watch } from "./commands/show.ts";
import { resume } from "./commands/start.ts";
import { halt, relay } from "./commands/steer.ts";
import { tasks } from "./commands/tasks.ts";
import { describeError } from "./summary.ts";
import { print, printError } from "./terminal.ts";

/** `run` gets the words after the subcommand's name, and returns the exit code. */
type Subcommand = [usage: string, description: string, run: (args: string[]) => Promise<number>];

const SUBCOMMANDS: Record<string, Subcommand> = {
	run: ["<goal> [flags]", "Start a run, or resume the one of that --name", run],
	doctor: ["[flags]", "Check the model, the tests and the sandbox", doctor],
	ls: ["[--json]", "List this repository's runs", list],
	watch: ["[NAME]", "Follow a run", watch],
	status: ["[NAME] [--json]", "Show where a run stands", status],
	note: ["[NAME] [text | clear]", "Add, list or clear standing instructions", relay("note")],
	answer: ["[NAME] [N text]", "List the model's questions, or answer one", relay("answer")],
	tasks: ["[NAME]", "List the tasks; also: add <text>, move FROM TO, --check FILE", tasks],
	finish: ["[NAME]", "Stop after this iteration", halt("finish")],
	stop: ["[NAME]", "Stop now", halt("stop")],
	resume: ["[NAME] [flags]", "Go on", resume],
	diff: ["[NAME] [git options]", "Show what the run has changed", diff],
	report: ["[NAME]", "Write the report", report],
	restore: ["[NAME] [best | N]", "List checkpoints, or bring one back", relay("restore")],
	revise: ["[NAME] <text | --pr>", "Have a change made, or answer the review", revise],
	merge: ["[NAME] [git options]", "Merge the run's branch into yours", merge],
	rm: ["[NAME…] [--force]", "Remove runs, and keep their branches", remove],
};
const SYNONYMS = new Map(Object.entries({ start: "run", list: "ls", remove: "rm" }));
const USUAL_FLAGS = "--detach --issue --pr --tests --check --tasks --sandbox --max-time --max-cost --model".split(" ");

function help(all = false): string {
	const commands = Object.entries(SUBCOMMANDS).map(([name, [usage, text]]) => [`  ${name} ${usage}`, text]);
	const shown = RUN_FLAGS.filter(({ name }) => all || USUAL_FLAGS.includes(name));
	const flags = shown.map(({ name, help: [argument, text] }) => [`  ${name} ${argument}`, text]);
	return [
		"pi-loop works on a goal in a copy of your project, and leaves a branch. By itself, it shows the latest run.",
		'  pi-loop run "Add night fares: 20% more from 22:00 to 06:00"\n',
		formatTable(commands),
		"\nThe run",
		formatTable(flags),
		flagHelp(all, USUAL_FLAGS),
		...(all ? [] : ["\npi-loop help all shows the other flags."]),
	].join("\n");
}

async function main([word, ...args]: string[]): Promise<number> {
	if (word === undefined) return showLatest(help);
	const name = word.toLowerCase();
	const isHelp = name === "help" || [name, args[0]].some((arg) => arg === "--help" || arg === "-h");
	if (isHelp || ["--version", "-v", "version"].includes(name)) {
		print(isHelp ? help(args[0]?.toLowerCase() === "all") : manifest.version);
		return 0;
	}
	const subcommand = Object.hasOwn(SUBCOMMANDS, name) && SUBCOMMANDS[name];
	if (subcommand) return subcommand[2](args);
	// A sentence is most likely a goal.
	const meant = /\s/.test(word) ? "run" : (SYNONYMS.get(name) ?? nearest(name, Object.keys(SUBCOMMANDS)));
	throw new Error(`Unknown command "${oneLine(word, 60)}". Did you mean ${meant}? pi-loop help lists them.`);
}

// From a git hook these name the user's repository, and would lead the run's own git commands there.
for (const name of ["GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR"]) delete process.env[name];
// This process mostly waits, for days and beside a local model, so its heap is to stay small.
setFlagsFromString("--optimize-for-size --semi-space-growth-factor=1");
// A run goes on when its reader has gone away.
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});
process.exitCode = await main(process.argv.slice(2)).catch((error: Error) => {
	printError(describeError(error));
	return 1;
});
