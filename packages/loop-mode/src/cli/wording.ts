import { formatDuration, HALTS, type Loop, RUN_FLAGS, type Spell, statusOf } from "@pi-tireless/core/internal";
import {
	describeBranch,
	flagHelp,
	formatScore,
	formatSpend,
	formatTable,
	joinPresent,
	plural,
} from "@pi-tireless/engine";
import { workspaceOf } from "./inspect.ts";
import type { RunFolder } from "./run-folder.ts";

const COMMANDS = [
	["run <goal> [flags]", "Start a run, or resume the one of that --name"],
	["ls [--json]", "List this repository's runs"],
	["watch NAME", "Follow a run"],
	["status NAME [--json]", "Show where a run stands"],
	["note NAME [text | clear]", "Add, list or clear standing instructions"],
	["answer NAME [N text]", "List the model's questions, or answer one"],
	["tasks NAME", "List the tasks; also: add <text>, move FROM TO"],
	["finish NAME", "Stop after this iteration"],
	["stop NAME", "Stop now"],
	["resume NAME [flags]", "Go on"],
	["restore NAME [best | N]", "List checkpoints, or bring one back"],
	["report NAME", "Write the report"],
	["rm NAME [--force]", "Remove worktree and state; keep the branch"],
];

export function help(): string {
	const options = RUN_FLAGS.map(({ name, help: [argument, description] }) => [`  ${name} ${argument}`, description]);
	return [
		"pi-loop works on a goal in a worktree of its own, and commits each gain to a branch.",
		`  pi-loop run "Fix the date parser" --tests auto --until-done --max-time 8h`,
		"",
		formatTable(COMMANDS.map(([usage, description = ""]) => [`  ${usage}`, description])),
		"",
		"The run",
		formatTable(options),
		flagHelp(),
	].join("\n");
}

/** Why a run that no supervisor holds is at rest. */
export function reasonOf(loop: Loop | undefined): string {
	if (!loop) return "its loop has not started yet";
	return loop.phase.type === "halted" ? HALTS[loop.phase.reason].sentence : "its process was ended";
}

export function describeDetached({ name, record }: RunFolder): string {
	const commands = formatTable([
		["Follow:", `pi-loop watch ${name}`],
		["Steer:", `pi-loop note ${name} <text>`],
		["Stop:", `pi-loop stop ${name}`],
	]);
	return `${name} is running in the background, on the branch ${record.branch}.\n${commands}`;
}

/** The outcome and the branch as the loop told them or, if it was cut off, as far as its saved state shows. */
export async function summaryOf(run: RunFolder): Promise<string> {
	const loop = run.loop();
	const told = loop?.phase.type === "halted" ? run.summary.read() : undefined;
	const parts = [told?.outcome ?? outcomeOf(loop, run.spell), told?.branch ?? (loop && (await branchOf(run, loop)))];
	return joinPresent([...parts, `Worktree: ${run.cwd}`], "\n");
}

function outcomeOf(loop: Loop | undefined, spell: Spell): string {
	if (!loop) return `Loop paused: ${reasonOf(loop)}. ${spell("resume")} continues.`;
	const { run, phase } = loop;
	const score = formatScore(loop);
	const totals = [
		plural(run.iteration, "iteration"),
		score && `score ${score}`,
		formatDuration(run.elapsedMs),
		formatSpend(run),
	];
	const [state, { advice }] =
		phase.type === "halted" ? [statusOf(loop), HALTS[phase.reason]] : ["paused", HALTS.restart];
	return `Loop ${state}: ${reasonOf(loop)}.\n${joinPresent(totals, ", ")}. ${advice(spell)}`;
}

async function branchOf(run: RunFolder, loop: Loop): Promise<string | undefined> {
	const { branch } = run.record;
	const history = await (await workspaceOf(run))
		.runBranch(branch, loop.run.id)
		?.history()
		.catch(() => undefined);
	return history && describeBranch(branch, history, [], "");
}
