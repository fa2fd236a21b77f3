import type { Command } from "@pi-tireless/core/internal";
import type { Ports } from "../ports.ts";
import { help } from "../wording/help.ts";
import { error, info } from "../wording/message.ts";
import { describeProblem, describeRefusal } from "../wording/problems.ts";
import { describeStats } from "../wording/stats.ts";
import { describeHolder, describeNotes, describeSetup, describeStatus } from "../wording/status.ts";
import type { Controls } from "./controls.ts";
import { launch } from "./launch.ts";
import { writeReport } from "./report.ts";
import { listCheckpoints, restoreCheckpoint } from "./restore.ts";

export type CommandResult = "done" | "refused";

/** Carries out a command of the user's, and tells them what came of it. */
export async function execute(loop: Controls, ports: Ports, command: Command): Promise<CommandResult> {
	try {
		const answer = await answerTo(loop, ports, command);
		if (typeof answer === "string") loop.tell(info(answer));
		return answer === false ? "refused" : "done";
	} catch (cause) {
		loop.tell(error((cause as Error).message));
		return "refused";
	}
}

/** Returns what to show, or whether the loop accepted the command. Throws what the user got wrong. */
async function answerTo(loop: Controls, ports: Ports, command: Command): Promise<string | boolean> {
	const { state } = loop;
	const { workspace, store, clock } = ports;
	const noGoal = describeRefusal({ type: "no_goal" });
	switch (command.type) {
		case "problem":
			throw new Error(describeProblem(command.problem));
		case "help":
			return help();
		case "show_goal":
			return state ? describeSetup(state) : noGoal;
		case "status":
			return [
				state ? describeStatus(state, clock.now()) : noGoal,
				...(await workspace.lock.holders()).map(describeHolder),
			].join("\n");
		case "list_notes":
			return describeNotes(state?.setup.notes ?? []);
		case "stats":
			return describeStats(store.readLog());
		case "report":
			return writeReport(workspace, store, state);
		case "list_checkpoints":
			return listCheckpoints(workspace, state);
		case "restore":
			return restoreCheckpoint(workspace, loop, command.checkpoint);
		case "goal":
			return loop.dispatch({ ...command, type: "goal" });
		case "prepare":
		case "start":
		case "run":
		case "resume":
			return launch(loop, ports, command);
		case "note":
			return loop.dispatch(command);
		default:
			return loop.dispatch({ type: command.type });
	}
}
