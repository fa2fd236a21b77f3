import { existsSync, fstatSync, lstatSync, readFileSync, statSync } from "node:fs";
import { basename, join, resolve, sep } from "node:path";
import { type ExtensionContext, getAgentDir } from "@mariozechner/pi-coding-agent";
import { NOTES_FILES, OWN_PREFIX, sideFile } from "../store/paths.ts";
import { Changes } from "./changes.ts";
import { Checkpoints } from "./checkpoints.ts";
import { Repository } from "./git.ts";
import { Pins } from "./pins.ts";

/** What a handoff is made from. */
export interface Memo {
	recentFiles: string[];
	notes: { name: string; text: string }[];
}

const RECENT_FILES = 12;
const MAX_NOTES_BYTES = 1024 * 1024;

/** The working directory, and all that the loop does to it. Paths are relative to it. */
export class Workspace {
	readonly cwd: string;
	readonly pins: Pins;
	readonly changes: Changes;
	/** Undefined outside git. */
	checkpoints: Checkpoints | undefined;

	readonly #sessionFile: string | undefined;
	readonly #agentFolder = getAgentDir() + sep;
	/** With `pi -p … > run.log` or nohup, Pi's own output grows inside the workspace. */
	readonly #outputs = [1, 2].map((descriptor) => fstatSync(descriptor)).filter((stats) => stats.isFile());
	#recentFiles: string[] = [];

	constructor({ cwd, sessionManager }: ExtensionContext) {
		this.cwd = cwd;
		this.#sessionFile = sessionManager.getSessionFile();
		this.pins = new Pins(cwd, sideFile(`${sessionManager.getSessionId()}.pins.json`), (path) => this.isOwn(path));
		const ignores = (path: string): boolean => this.isOwn(path) || this.isNotes(path);
		this.changes = new Changes(cwd, ignores, (path) => this.noteEdit(path));
	}

	/** Looks for a git repository, and returns whether there is one. */
	async open(): Promise<boolean> {
		const repository = await Repository.find(this.cwd);
		repository?.exclude(`${OWN_PREFIX}-*`);
		this.changes.useRepository(repository);
		this.checkpoints = this.#checkpointsIn(repository);
		return repository !== undefined;
	}

	/** In a new project, the model may run `git init`. */
	async noticeNewRepository(): Promise<void> {
		if (!this.checkpoints && this.has(".git")) await this.open();
	}

	/** For commands, which may come while no run has opened the workspace. */
	async findCheckpoints(): Promise<Checkpoints | undefined> {
		return this.checkpoints ?? this.#checkpointsIn(await Repository.find(this.cwd));
	}

	has(path: string): boolean {
		return existsSync(resolve(this.cwd, path));
	}

	/** Whether the loop or Pi writes this file, and not the model. */
	isOwn(path: string): boolean {
		if (path.startsWith(`${OWN_PREFIX}-`) || path.includes(`/${OWN_PREFIX}-`)) return true;
		const absolute = `${this.cwd}${sep}${path}`;
		return absolute === this.#sessionFile || absolute.startsWith(this.#agentFolder) || this.#isOutput(absolute);
	}

	isNotes(path: string): boolean {
		const name = basename(path).toLowerCase();
		return NOTES_FILES.some((notes) => notes.toLowerCase() === name);
	}

	noteEdit(path: unknown): void {
		if (typeof path !== "string" || this.#recentFiles.at(-1) === path) return;
		this.#recentFiles = [...this.#recentFiles.filter((other) => other !== path), path].slice(-RECENT_FILES);
	}

	readNotes(name: (typeof NOTES_FILES)[number]): string {
		const path = join(this.cwd, name);
		try {
			const stats = statSync(path, { throwIfNoEntry: false });
			if (!stats?.isFile()) return "";
			return stats.size > MAX_NOTES_BYTES ? "(over 1 MB, not shown)" : readFileSync(path, "utf8").trim();
		} catch (error) {
			return `(unreadable: ${(error as Error).message})`;
		}
	}

	memo(): Memo {
		const notes = NOTES_FILES.map((name) => ({ name, text: this.readNotes(name) }));
		return { recentFiles: this.#recentFiles, notes: notes.filter(({ text }) => text !== "") };
	}

	#checkpointsIn(repository: Repository | undefined): Checkpoints | undefined {
		return repository && new Checkpoints(repository, (path) => this.isOwn(path));
	}

	#isOutput(absolute: string): boolean {
		if (this.#outputs.length === 0 || !existsSync(absolute)) return false;
		const { ino, dev } = lstatSync(absolute);
		return this.#outputs.some((output) => output.ino === ino && output.dev === dev);
	}
}
