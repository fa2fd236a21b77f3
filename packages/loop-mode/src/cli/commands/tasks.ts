import { readFileSync, statSync } from "node:fs";
import type { TaskEdit } from "@pi-tireless/core/internal";
import { describeList, describeTasks, readTaskList } from "@pi-tireless/engine";
import { tasksOf } from "../inspect.ts";
import { Project } from "../project.ts";
import { print } from "../terminal.ts";
import { steer } from "./steer.ts";

export async function tasks([name, ...words]: string[]): Promise<number> {
	if (name?.toLowerCase() === "--check") return showList(words);
	const project = await Project.open();
	const run = project.existing(name);
	const rows = await tasksOf(run);
	if (!rows)
		throw new Error(`${run.name} has no task list, or has not started on it. A run gets one with --tasks FILE.`);
	if (words.length > 0) return steer(project, run, { type: "edit_tasks", edit: readEdit(run.name, words) });
	print(describeTasks(rows));
	return 0;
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
