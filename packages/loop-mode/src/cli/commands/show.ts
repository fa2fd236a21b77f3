import { setTimeout } from "node:timers/promises";
import { exitCodeOf, oneLine, openQuestions } from "@pi-tireless/core/internal";
import {
	describeQuestions,
	describeStatus,
	describeTasks,
	formatSpend,
	formatTable,
	joinPresent,
	plural,
	writeReport,
} from "@pi-tireless/engine";
import { Checkout } from "@pi-tireless/workspace";
import { isOn, onlyName, readArguments, toggle } from "../arguments.ts";
import { followOutput } from "../output-log.ts";
import { Project } from "../project.ts";
import { portsOf } from "../run-engine.ts";
import { POLL_MS, type RunFolder } from "../run-folder.ts";
import { restOf, summaryOf } from "../summary.ts";
import { print, printError, printJson, showFooter } from "../terminal.ts";
import { tasksOf } from "./tasks.ts";

type Facts = Awaited<ReturnType<typeof factsOf>>;

/** The run that is named, or else the latest. */
async function runIn(words: string[]): Promise<RunFolder> {
	const [name, project] = [onlyName(words), await Project.open()];
	return name === undefined ? project.latest() : project.find(name);
}

export async function showLatest(help: () => string): Promise<number> {
	const project = (await Checkout.find(process.cwd())) && (await Project.open());
	if (!project?.runs().length) {
		print(help());
		return 0;
	}
	const [run, others] = [project.latest(), project.runs().length - 1];
	const facts = await factsOf(run);
	print(`${run.name}: ${oneLine(facts.goal || "the task list", 100)}`);
	print(facts.pid ? `${describe(run, facts)}\npi-loop watch ${run.name} follows it.` : await summaryOf(run));
	if (others > 0) print(`pi-loop ls lists ${plural(others, "other run")}.`);
	return 0;
}

export async function list(args: string[]): Promise<number> {
	const { words, flags } = readArguments(args, [toggle("--json")]);
	if (words.length > 0) throw new Error("pi-loop ls takes no name. pi-loop status NAME shows one run.");
	const unreadable = ({ message }: Error): Facts[] => {
		printError(message);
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
	const run = await runIn(words);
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
	const run = await runIn(readArguments(args).words);
	const { workspace, store } = await portsOf(run);
	print(await writeReport(workspace, store, run.loop(), run.spell));
	return 0;
}

/** Ends with the run, and with its exit code. Ctrl+C ends only the watching. */
export async function watch(args: string[]): Promise<number> {
	const run = await runIn(readArguments(args).words);
	const readNewLines = followOutput(run.file("output.log"));
	for (let isRunning = true; isRunning; ) {
		isRunning = (await run.supervisor()) !== undefined;
		const lines = readNewLines();
		if (lines) print(lines);
		showFooter(isRunning ? run.state.read()?.live?.footer : undefined);
		if (isRunning) await setTimeout(POLL_MS);
	}
	print(await summaryOf(run));
	const loop = run.loop();
	return loop ? exitCodeOf(loop) : 1;
}

/** What `--json` prints of a run. Fields may be added, and never change. */
async function factsOf(run: RunFolder) {
	// In this order, a run that ends in between is not taken for one that was cut off.
	const supervisor = await run.supervisor();
	const [{ branch, worktree, goal, createdAt }, loop] = [run.record, run.loop()];
	const { iteration = 0, tokens = 0, cost = 0, elapsedMs = 0 } = loop?.run ?? {};
	const { last, best } = loop?.task ?? {};
	return {
		name: run.name,
		...(supervisor ? { state: "running", reason: null } : restOf(loop)),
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
		pid: supervisor ?? null,
	};
}

function rowOf(facts: Facts): string[] {
	const { name, state, iteration, bestScore, branch, goal } = facts;
	return [name, state, String(iteration), String(bestScore ?? "-"), formatSpend(facts), branch, oneLine(goal, 40)];
}

function describe(run: RunFolder, facts: Facts): string {
	const [loop, folder] = [run.loop(), run.cwd];
	const state = `${facts.state}: ${facts.reason ?? run.state.read()?.live?.activity ?? "setting up"}`;
	if (loop) return describeStatus(loop, Date.now(), run.spell, { state, folder });
	return `State:   ${state}\nGoal:    ${facts.goal}\nBranch:  ${facts.branch}\nFolder:  ${folder}`;
}
