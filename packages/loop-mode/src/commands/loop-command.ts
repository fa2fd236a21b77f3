import { randomBytes } from "node:crypto";
import { type Command, exitCodeOf, type Loop, parseCommand } from "@pi-tireless/core/internal";
import { availableModels, nameOf } from "@pi-tireless/host";
import type { Runner } from "../runner.ts";
import { readLog } from "../store/log-file.ts";
import { help } from "../wording/help.ts";
import { describeProblem, describeRefusal } from "../wording/problems.ts";
import { describeStats } from "../wording/stats.ts";
import { describeNotes, describeSetup, describeStatus } from "../wording/status.ts";
import { writeReport } from "./report.ts";
import { listCheckpoints, restoreCheckpoint } from "./restore.ts";

type Launch = Extract<Command, { settings: unknown }>;

const EXIT_MISUSE = 1;
const EXIT_INTERRUPTED = 130;

export async function runCommand(runner: Runner, line: string): Promise<void> {
	const { session, setExitCode } = runner.host;
	try {
		const answer = await execute(runner, parseCommand(line, availableModels(session.ctx)));
		if (typeof answer === "string") session.tell(answer);
		if (answer === false) setExitCode(EXIT_MISUSE);
		// In the terminal, a handler that is pending holds back all input.
		else if (runner.isRunning && !session.ctx.hasUI) await runHeadless(runner);
	} catch (error) {
		session.tell((error as Error).message, "error");
		setExitCode(EXIT_MISUSE);
	}
}

/** Returns what to show, or whether the loop accepted the command. Throws what the operator got wrong. */
async function execute(runner: Runner, command: Command): Promise<string | boolean> {
	const { state } = runner;
	const noGoal = describeRefusal({ type: "no_goal" });
	switch (command.type) {
		case "problem":
			throw new Error(describeProblem(command.problem));
		case "help":
			return help();
		case "show_goal":
			return state ? describeSetup(state) : noGoal;
		case "status":
			return state ? describeStatus(state, Date.now()) : noGoal;
		case "list_notes":
			return describeNotes(state?.setup.notes ?? []);
		case "stats":
			return describeStats(readLog(runner.workspace.cwd));
		case "report":
			return writeReport(runner);
		case "list_checkpoints":
			return listCheckpoints(runner);
		case "restore":
			return restoreCheckpoint(runner, command.checkpoint);
		case "goal":
			return runner.dispatch({ ...command, type: "goal" });
		case "prepare":
		case "start":
		case "run":
		case "resume":
			return launch(runner, command);
		case "note":
			return runner.dispatch(command);
		default:
			return runner.dispatch({ type: command.type });
	}
}

function launch(runner: Runner, command: Launch): boolean {
	const { ctx } = runner.host.session;
	const { type, settings } = command;
	const currentModel = nameOf(ctx.model);
	const storedModel = type === "start" || type === "prepare" ? undefined : runner.state?.setup.settings.model;
	if (!settings.model && !storedModel && !availableModels(ctx).includes(currentModel)) {
		throw new Error("Pi has no model with credentials selected. Use /login or /model, or name one with --model.");
	}
	const goal = "goal" in command ? command.goal : undefined;
	const isAccepted = runner.dispatch(
		type === "prepare" || type === "resume"
			? { type, settings, currentModel }
			: { type: "start", goal, settings, currentModel, runId: newRunId() },
	);
	if (isAccepted && runner.state && type !== "prepare") warnOfUnpricedModels(runner, runner.state);
	return isAccepted;
}

/** Sorts by time, which is how old checkpoints are found. */
function newRunId(): string {
	const time = new Date().toISOString().slice(0, 19).replace(/[-:]/g, "").replace("T", "-");
	return `${time}-${randomBytes(2).toString("hex")}`;
}

function warnOfUnpricedModels({ host: { session } }: Runner, { setup: { settings }, homeModel }: Loop): void {
	if (settings.maxCost === undefined) return;
	const names = [settings.model ?? homeModel, settings.rescueModel, settings.fallbackModel];
	for (const model of session.ctx.modelRegistry.getAll()) {
		if (!names.includes(nameOf(model)) || model.cost.input > 0 || model.cost.output > 0) continue;
		session.tell(
			`Loop: ${nameOf(model)} has no price, so --max-cost cannot limit it. Add --max-tokens or --max-time.`,
			"warning",
		);
	}
}

/** `pi -p` exits when the handler returns, so it stays pending for the whole loop. */
async function runHeadless(runner: Runner): Promise<void> {
	const { setExitCode } = runner.host;
	let wasInterrupted = false;
	// The check has a process group of its own, which Ctrl+C would leave running.
	const interrupt = (): void => {
		wasInterrupted = true;
		runner.dispatch({ type: "interrupted" });
	};
	process.once("SIGINT", interrupt);
	await runner.finished();
	process.off("SIGINT", interrupt);
	if (runner.state?.phase.type === "halted") setExitCode(wasInterrupted ? EXIT_INTERRUPTED : exitCodeOf(runner.state));
}
