import { readFileSync, realpathSync, statSync, writeFileSync } from "node:fs";
import { join, parse, resolve } from "node:path";
import type { TaskEdit } from "@pi-tireless/core/internal";
import { applyUserEdits, type Entry, pathInside, type RunFiles, type Workspace } from "@pi-tireless/workspace";
import { isJudge, scriptsOf } from "../check-command.ts";
import { applyEdit, tick } from "./task-edits.ts";
import { type ListedTask, readTaskList, type TaskList } from "./task-list.ts";

/** The file of `--tasks`. While a run is active it is read from the reference, so the model's edits to it do not count. */
export class TaskFile {
	/** Relative to the working folder, with links followed. */
	readonly path: string;
	readonly #workspace: Workspace;

	/** Throws, with what to do, if there is no such file in the project. */
	constructor(workspace: Workspace, name: string) {
		this.#workspace = workspace;
		const absolute = resolve(workspace.cwd, name);
		const exists = statSync(absolute, { throwIfNoEntry: false })?.isFile();
		const real = (path: string): string => (exists ? realpathSync(path) : path);
		const path = pathInside(real(workspace.cwd), real(absolute));
		if (path === undefined)
			throw new Error(`The task list ${name} is outside this folder, where the loop cannot protect it. Move it in.`);
		this.path = path;
		if (!exists && !this.#held())
			throw new Error(`There is no task list ${name}. Write one, or have /loop prepare --tasks ${name} write it.`);
	}

	list(): TaskList {
		return readTaskList(this.#content(), this.path);
	}

	async tick(key: string): Promise<void> {
		const task = this.list().tasks.find((listed) => listed.key === key);
		if (task && !task.isDone) await this.#write(tick(this.#content(), task));
	}

	async edit(edit: TaskEdit): Promise<void> {
		await this.#write(applyEdit(this.#content(), this.path, edit));
	}

	#held(): { files: RunFiles; entry: Entry } | undefined {
		const { files } = this.#workspace;
		const entry = files?.saved.state.isActive && files.snapshots.entry(files.reference, this.path);
		return files && entry ? { files, entry } : undefined;
	}

	#content(): Buffer {
		const held = this.#held();
		return held ? held.files.snapshots.content(held.entry) : readFileSync(join(this.#workspace.cwd, this.path));
	}

	async #write(content: Buffer): Promise<void> {
		const held = this.#held();
		if (!held) return writeFileSync(join(this.#workspace.cwd, this.path), content);
		const { files, entry: before } = held;
		await applyUserEdits(files, [{ path: this.path, before, after: files.snapshots.store(content, before.mode) }]);
	}
}

/** There are none without a list. */
export function tasksIn(workspace: Workspace, name: string | undefined): ListedTask[] {
	return name ? new TaskFile(workspace, name).list().tasks : [];
}

/** For what has to go on even if the user has deleted the list, or left it in a state that is refused. */
export function readableTasks(workspace: Workspace, name: string | undefined): ListedTask[] {
	try {
		return tasksIn(workspace, name);
	} catch {
		return [];
	}
}

/**
 * The list, and the scripts of its checks. A script stays free if it may be the program that a task is about: its name
 * is not a check's, and it is given arguments or is named in a title.
 */
export function taskFilesToProtect(workspace: Workspace, name: string | undefined): string[] {
	if (!name) return [];
	const tasks = tasksIn(workspace, name);
	const titles = tasks.map(({ title }) => title.toLowerCase()).join("\n");
	const scripts = tasks.flatMap(({ check = "" }) => {
		const isAlone = /^(?:(?:ba|z)?sh )?\S+$/.test(check);
		return scriptsOf(check).filter(
			(script) => isJudge(script) || (isAlone && !titles.includes(parse(script).name.toLowerCase())),
		);
	});
	return [name, ...scripts];
}
