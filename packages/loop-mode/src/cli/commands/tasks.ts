import { readFileSync, statSync } from "node:fs";
import type { TaskEdit } from "@pi-tireless/core/internal";
import { describeList, describeTasks, readTaskList, type TaskRow, taskRows } from "@pi-tireless/engine";
import { textOf } from "../arguments.ts";
import { Project } from "../project.ts";
import { portsOf } from "../run-engine.ts";
import type { RunFolder } from "../run-folder.ts";
import { print } from "../terminal.ts";
import { steer } from "./steer.ts";

export async function tasks(args: string[]): Promise<number> {
	if (args[0]?.toLowerCase() === "--check") return showList(args.slice(1));
	const [run, words] = await (await Project.open()).findAtStart(args, ({ record }) => textOf(record.flags, "--tasks"));
	const rows = await tasksOf(run);
	if (!rows)
		throw new Error(`${run.name} has no task list, or has not started on it. A run gets one with --tasks FILE.`);
	if (words.length > 0) return steer(run, { type: "edit_tasks", edit: readEdit(run.name, words) });
	print(describeTasks(rows));
	return 0;
}

/** Undefined for a run without a task list. */
export async function tasksOf(run: RunFolder): Promise<TaskRow[] | undefined> {
	const loop = run.loop();
	if (!loop?.setup.settings.tasks) return undefined;
	const { workspace, store } = await portsOf(run);
	return taskRows(workspace, loop, store.readLog().lines);
}

function showList([file, ...rest]: string[]): number {
	if (!file || rest.length > 0) throw new Error("Name one task list, as in: pi-loop tasks --check TASKS.md");
	if (!statSync(file, { throwIfNoEntry: false })?.isFile()) throw new Error(`There is no task list ${file}.`);
	print(describeList(readTaskList(readFileSync(file), file)));
	return 0;
}

function readEdit(name: string, [verb = "", ...words]: string[]): TaskEdit {
	const text = words.join(" ").trim();
	const [, from, to] = /^(\d{1,6}) (?:to )?(\d{1,6})$/.exec(text) ?? [];
	if (verb.toLowerCase() === "add" && text) return { type: "add", text };
	if (verb.toLowerCase() === "move" && from) return { type: "move", from: Number(from), to: Number(to) };
	throw new Error(`Use pi-loop tasks ${name} add <text>, or pi-loop tasks ${name} move FROM TO with two task numbers.`);
}
