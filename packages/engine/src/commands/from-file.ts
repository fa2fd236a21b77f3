import { type Command, CommandError, FLAGS, parseGoal, readFlags } from "@pi-tireless/core/internal";
import { readLoopFile } from "../loop-file.ts";
import type { Ports } from "../ports.ts";
import { warning } from "../wording/message.ts";
import type { Controls } from "./controls.ts";

/** The command that a loop file and the rest of the line make together. The line wins. */
export async function withLoopFile(
	loop: Controls,
	{ agent, workspace }: Ports,
	{ subcommand, path, prose, settings: onLine }: Command & { type: "from_file" },
): Promise<Command> {
	const file = await readLoopFile(workspace.cwd, path);
	const forPiLoop = new Set(
		file.flags.map(({ name }) => name).filter((name) => !FLAGS.some((flag) => flag.name === name)),
	);
	if (forPiLoop.size > 0)
		loop.tell(warning(`Loop: ${path} also has ${[...forPiLoop].join(", ")}, which only pi-loop uses.`));
	const flags = file.flags.flatMap(({ name, text }) => {
		const flag = FLAGS.find((known) => known.name === name);
		return flag && !(flag.setting in onLine) ? { flag, value: text, after: "" } : [];
	});
	try {
		const models = agent.models().map(({ name }) => name);
		const settings = { ...readFlags(subcommand, flags, models), ...onLine };
		return { type: subcommand, goal: parseGoal(prose || file.goal, settings), settings };
	} catch (error) {
		if (error instanceof CommandError) return { type: "problem", problem: error.problem };
		throw error;
	}
}
