import { setTimeout } from "node:timers/promises";
import { exitCodeOf, oneLine, openQuestions, statusOf } from "@pi-tireless/core/internal";
import {
	describeQuestions,
	describeStatus,
	describeTasks,
	formatSpend,
	formatTable,
	joinPresent,
	writeReport,
} from "@pi-tireless/engine";
import { onlyName, readArguments, toggle } from "../arguments.ts";
import { logOf, tasksOf, workspaceOf } from "../inspect.ts";
import { isOn } from "../options.ts";
import { followOutput } from "../output-log.ts";
import { Project } from "../project.ts";
import type { RunFolder } from "../run-folder.ts";
import { complain, ProgressView, print, printJson } from "../terminal.ts";
import { reasonOf, summaryOf } from "../wording.ts";
import { requireWorktree } from "../worktree.ts";

const POLL_MS = 200;

/** What `--json` prints of a run. Fields may be added, and never change. */
interface Facts {
	name: string;
	state: "running" | "paused" | "stopped" | "completed";
	/** Why it is at rest. */
	reason: string | null;
	iteration: number;
	branch: string;
	/** The top of the worktree. */
	path: string;
	goal: string;
	verdict: string | null;
	score: number | null;
	bestScore: number | null;
	tokens: number;
	cost: number;
	elapsedMs: number;
	createdAt: string;
	/** The supervisor's. */
	pid: number | null;
}

export async function list(args: string[]): Promise<number> {
	const { words, flags } = readArguments(args, [toggle("--json")]);
	if (words.length > 0) throw new Error("pi-loop ls takes no name. pi-loop status NAME shows one run.");
	const unreadable = ({ message }: Error): Facts[] => {
		complain(message);
		return [];
	};
	const all = (await Promise.all((await Project.open()).runs().map((run) => factsOf(run).catch(unreadable)))).flat();
	if (isOn(flags, "--json")) printJson(all);
	else if (all.length === 0) print('This repository has no runs. Start one with: pi-loop run "<goal>"');
	else print(formatTable([["NAME", "STATE", "ITERATION", "BEST", "SPENT", "BRANCH", "GOAL"], ...all.map(rowOf)]));
	return 0;
}

export async function status(args: string[]): Promise<number> {
	const { words, flags } = readArguments(args, [toggle("--json")]);
	const run = (await Project.open()).existing(onlyName("status", words));
	const facts = await factsOf(run);
	const [setup, tasks] = [run.loop()?.setup, await tasksOf(run)];
	if (isOn(flags, "--json")) {
		printJson({ ...facts, notes: setup?.notes ?? [], questions: setup?.questions ?? [], tasks: tasks ?? [] });
		return 0;
	}
	const questions = setup && openQuestions(setup).length > 0 && describeQuestions(setup, run.spell);
	print(joinPresent([describe(run, facts), tasks && describeTasks(tasks), questions], "\n"));
	return 0;
}

export async function report(args: string[]): Promise<number> {
	const run = (await Project.open()).existing(onlyName("report", readArguments(args, []).words));
	requireWorktree(run);
	const workspace = await workspaceOf(run);
	print(await writeReport(workspace, logOf(workspace), run.loop(), run.spell));
	return 0;
}

/** Ends with the run, and with its exit code. Ctrl+C ends only the watching. */
export async function watch(args: string[]): Promise<number> {
	const run = (await Project.open()).existing(onlyName("watch", readArguments(args, []).words));
	const view = new ProgressView(process.stdout);
	const readNewLines = followOutput(run.outputPath);
	for (let isRunning = true; isRunning; ) {
		isRunning = (await run.supervisor()) !== undefined;
		const lines = readNewLines();
		if (lines) view.say(lines);
		view.showFooter(isRunning ? run.live.read()?.footer : undefined);
		if (isRunning) await setTimeout(POLL_MS);
	}
	print(await summaryOf(run));
	const loop = run.loop();
	return loop ? exitCodeOf(loop) : 1;
}

async function factsOf(run: RunFolder): Promise<Facts> {
	// In this order, a run that ends in between is not taken for one that was cut off.
	const supervisor = await run.supervisor();
	const [{ branch, worktree, goal, createdAt }, loop] = [run.record, run.loop()];
	const saved = loop && statusOf(loop);
	const resting = saved === "completed" || saved === "stopped" ? saved : "paused";
	const { iteration = 0, tokens = 0, cost = 0, elapsedMs = 0 } = loop?.run ?? {};
	const { last, best } = loop?.task ?? {};
	return {
		name: run.name,
		state: supervisor ? "running" : resting,
		reason: supervisor ? null : reasonOf(loop),
		iteration,
		branch,
		path: worktree,
		goal: goal.goal,
		verdict: last?.verdict ?? null,
		score: last?.score ?? null,
		bestScore: best?.score ?? null,
		tokens,
		cost,
		elapsedMs,
		createdAt,
		pid: supervisor?.pid ?? null,
	};
}

function rowOf(facts: Facts): string[] {
	const { name, state, iteration, bestScore, branch, goal } = facts;
	return [name, state, String(iteration), String(bestScore ?? "-"), formatSpend(facts), branch, oneLine(goal, 40)];
}

function describe(run: RunFolder, { state, reason, goal }: Facts): string {
	const loop = run.loop();
	const live = state === "running" ? run.live.read()?.status : undefined;
	const rows =
		live ??
		(loop
			? describeStatus(loop, Date.now(), run.spell)
			: formatTable([
					["State:", ""],
					["Goal:", goal],
					["Branch:", run.record.branch],
				]));
	const indent = /^State: */.exec(rows)?.[0].length ?? 0;
	const [first = "", ...rest] = rows.split("\n");
	// Saved state does not show whether a process is still at work on it.
	const line = live
		? first.replace("active:", "running:")
		: `${"State:".padEnd(Math.max(indent, 9))}${state}: ${reason ?? "starting"}`;
	return [line, ...rest, `${"Folder:".padEnd(Math.max(indent, 9))}${run.cwd}`].join("\n");
}
