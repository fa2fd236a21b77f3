import { randomBytes } from "node:crypto";
import {
	type Command,
	DEFAULT_SETTINGS,
	type Loop,
	oneLine,
	type Settings,
	statusOf,
	withChanges,
} from "@pi-tireless/core/internal";
import { obstacleToBranch, type Workspace } from "@pi-tireless/workspace";
import { exitCodeHiddenBy } from "../check-command.ts";
import { claimFolder } from "../ownership.ts";
import type { Agent, ModelFacts, Ports } from "../ports.ts";
import { confine, withImpliedSandbox } from "../sandbox.ts";
import { TaskFile } from "../tasks/task-file.ts";
import type { ListedTask } from "../tasks/task-list.ts";
import { info, type Message, warning } from "../wording/message.ts";
import { describeSandbox } from "../wording/sandbox.ts";
import { describeNotes } from "../wording/tasks.ts";
import type { Controls } from "./controls.ts";

type Launch = Exclude<Extract<Command, { settings: unknown }>, { type: "from_file" }>;

export const NO_MODEL =
	"Pi has no model with credentials selected. Use /login or /model in Pi, or name one with --model.";

/** Starts, resumes, revises or prepares a loop. False if it was refused. */
export async function launch(
	loop: Controls,
	{ agent, workspace, store, clock }: Ports,
	command: Launch,
	isAnswer = false,
): Promise<boolean> {
	const { type } = command;
	const settings = withImpliedSandbox(workspace, command.settings);
	const goesOn = type === "resume" || type === "revise";
	const currentModel = agent.model;
	const storedModel = type === "start" || type === "prepare" ? undefined : loop.state?.setup.settings.model;
	if (!settings.model && !storedModel) requireModel(agent);
	const stored = type === "start" ? undefined : loop.state?.setup.settings;
	const merged = withChanges(stored ?? DEFAULT_SETTINGS, settings);
	const [unpriced] = merged.maxTokens === undefined ? modelsPriced("unknown", agent, merged) : [];
	if (unpriced) {
		throw new Error(
			`Pi knows no price for ${unpriced}, so --max-cost cannot limit what it costs. Give it a "cost" in models.json, or add --max-tokens.`,
		);
	}
	if (goesOn && store.isOutdated?.()) {
		throw new Error(
			"Another Pi has gone on with this session's loop since it was opened here. Open the session again.",
		);
	}
	const runId = goesOn ? (loop.state?.run.id ?? "") : newRunId(clock.now());
	if (type !== "prepare") await requireGit(workspace, merged, runId, runId === loop.state?.run.id);
	// A list that cannot be used is refused before it costs the stored run. A resume may have a protected copy to go by.
	const isNewRun = type === "start" || type === "run";
	const hasCompleted = type === "resume" && loop.state !== undefined && statusOf(loop.state) === "completed";
	const { tasks = [], notes = [] } =
		merged.tasks && (isNewRun || hasCompleted) ? new TaskFile(workspace, merged.tasks).list() : {};
	await claimFolder(workspace);
	if (!loop.isRunning) {
		await confine(workspace, merged).catch(async (error) => {
			await loop.releaseFolderIfIdle();
			throw error;
		});
	}

	const goal = "goal" in command ? command.goal : undefined;
	const hasOpenTasks = tasks.some(({ isDone }) => !isDone);
	const isAccepted = loop.dispatch(
		command.type === "revise"
			? { ...command, settings, currentModel }
			: type === "prepare" || type === "resume"
				? { type, settings, currentModel, isAnswer, hasOpenTasks }
				: { type: "start", goal, settings, currentModel, runId },
	);
	void loop.releaseFolderIfIdle();
	if (isAccepted && loop.state && type !== "prepare") {
		if (notes.length > 0) loop.tell(warning(describeNotes(notes)));
		for (const message of doubtsAbout(agent, loop.state, tasks)) loop.tell(message);
	}
	const { confinement } = workspace.shell;
	if (isAccepted && confinement?.strict) loop.tell(info(describeSandbox(confinement)));
	return isAccepted;
}

export function requireModel(agent: Agent): void {
	if (!agent.models().some(({ name }) => name === agent.model)) throw new Error(NO_MODEL);
}

async function requireGit(
	workspace: Workspace,
	{ branch }: Partial<Settings>,
	runId: string,
	isResume: boolean,
): Promise<void> {
	if (!branch) return;
	const git = await workspace.open();
	if (git.type === "refused") throw new Error(git.message);
	if (!workspace.project) throw new Error("--branch needs a git repository. Run git init first.");
	const isOwn = isResume && (await workspace.filesOf(runId)).branch(branch)?.isOpen;
	const obstacle = !isOwn && (await obstacleToBranch(workspace.project, branch, runId));
	if (obstacle) throw new Error(obstacle);
}

function doubtsAbout(agent: Agent, loop: Loop, tasks: readonly ListedTask[]): Message[] {
	const { check, finalCheck } = loop.setup.settings;
	const doubts = [
		...modelsPriced("none", agent, loop.setup.settings).map(
			(name) => `${name} has no price, so --max-cost cannot limit it. Add --max-tokens or --max-time.`,
		),
		hiddenExitCode(check, "the check's exit code"),
		hiddenExitCode(finalCheck, "the final check's exit code"),
		...tasks.map(
			(task) =>
				!task.isDone && hiddenExitCode(task.check, `the exit code of the check of "${oneLine(task.title, 60)}"`),
		),
	];
	return doubts.flatMap((doubt) => (doubt ? warning(`Loop: ${doubt}`) : []));
}

function hiddenExitCode(command: string | undefined, what: string): string | undefined {
	const hiddenBy = exitCodeHiddenBy(command ?? "");
	return hiddenBy && `"${hiddenBy}" hides ${what}, so a failure would count as a pass. Leave that part out.`;
}

/** Sorts by time, which is how old checkpoints are found. */
function newRunId(now: number): string {
	const time = new Date(now).toISOString().slice(0, 19).replace(/[-:]/g, "").replace("T", "-");
	return `${time}-${randomBytes(2).toString("hex")}`;
}

/** The run's models that have this kind of price, if it has a --max-cost. */
function modelsPriced(kind: ModelFacts["price"], agent: Agent, settings: Partial<Settings>): string[] {
	if (settings.maxCost === undefined) return [];
	const used = [settings.model ?? agent.model, settings.rescueModel, settings.fallbackModel, settings.reviewModel];
	return agent.models().flatMap(({ name, price }) => (used.includes(name) && price === kind ? name : []));
}
