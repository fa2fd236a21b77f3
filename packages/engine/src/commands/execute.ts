import { type Command, type Loop, openQuestions } from "@pi-tireless/core/internal";
import type { Ports } from "../ports.ts";
import { joinPresent } from "../wording/format.ts";
import { help } from "../wording/help.ts";
import { error, info } from "../wording/message.ts";
import { describeProblem, describeRefusal } from "../wording/problems.ts";
import { describeQuestions } from "../wording/questions.ts";
import { describeStats } from "../wording/stats.ts";
import { describeHolder, describeNotes, describeSetup, describeStatus } from "../wording/status.ts";
import type { Controls } from "./controls.ts";
import { withLoopFile } from "./from-file.ts";
import { launch } from "./launch.ts";
import { writeReport } from "./report.ts";
import { listCheckpoints, restore } from "./restore.ts";
import { editTasks, listTasks } from "./tasks.ts";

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
	const { workspace, store, clock, spell } = ports;
	const noGoal = describeRefusal({ type: "no_goal" }, spell);
	switch (command.type) {
		case "problem":
			throw new Error(describeProblem(command.problem, spell));
		case "from_file":
			return answerTo(loop, ports, await withLoopFile(loop, ports, command));
		case "help":
			return help(command.all);
		case "show_goal":
			return state ? describeSetup(state, spell) : noGoal;
		case "status": {
			const holder = await workspace.lock.holder();
			const questions = state && openQuestions(state.setup).length > 0 && describeQuestions(state.setup, spell);
			const parts = [state ? describeStatus(state, clock.now(), spell) : noGoal, listTasks(ports, state), questions];
			return joinPresent([...parts, holder && describeHolder(holder)], "\n");
		}
		case "list_questions":
			return state ? describeQuestions(state.setup, spell) : noGoal;
		case "answer":
			return (
				loop.dispatch(command) &&
				(!awaitsAnswer(loop.state) || launch(loop, ports, { type: "resume", settings: {} }, true))
			);
		case "edit_tasks":
			return editTasks(ports, state, command.edit);
		case "list_notes":
			return describeNotes(state?.setup.notes ?? [], spell);
		case "stats":
			return describeStats(store.readLog());
		case "report":
			return writeReport(workspace, store, state, spell);
		case "list_checkpoints":
			return listCheckpoints(workspace, state, spell);
		case "restore":
			return restore(workspace, loop, command.checkpoint, spell);
		case "goal":
			return loop.dispatch({ ...command, type: "goal" });
		case "prepare":
		case "start":
		case "run":
		case "resume":
		case "revise":
			return launch(loop, ports, command);
		case "note":
			return loop.dispatch(command);
		default:
			return loop.dispatch({ type: command.type });
	}
}

function awaitsAnswer(loop: Loop | undefined): boolean {
	return loop?.phase.type === "halted" && loop.phase.reason === "blocked";
}
