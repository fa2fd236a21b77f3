import { existsSync, lstatSync, mkdirSync, readFileSync, statSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { Branch } from "./branch.ts";
import { Checkpoints, type PruningPolicy } from "./checkpoints/checkpoints.ts";
import { digestOf } from "./digest.ts";
import { attempt, findFiles, statsOf, withTemporaryFolder } from "./files.ts";
import { type GitState, Repository } from "./git.ts";
import { FileKeeper } from "./keeper.ts";
import { FolderLock } from "./lock.ts";
import { OwnFiles, realPathOf } from "./own-files.ts";
import type { CommandResult } from "./process/command.ts";
import { type RunOptions, Shell, type ShellSetup } from "./process/shell.ts";
import { CheckOutputs, type OutputsMemory } from "./progress/check-outputs.ts";
import { Progress } from "./progress/progress.ts";
import { Protection } from "./protection.ts";

export interface WorkspaceOptions extends ShellSetup {
	cwd: string;
	/** Where state is kept outside the project. */
	stateFolder: string;
	/** Names the protected copies in `stateFolder`, and this holder of the lock. */
	session: string;
	/** Files and folders whose names start with this are the caller's: never progress, protected or saved. */
	ownPrefix: string;
	/** Further files and folders of the caller, by absolute path. One that holds `cwd` is disregarded. */
	ownPaths?: readonly string[];
	/** The names of the model's working files, in any folder and any case. Changing one is no progress. */
	workingFiles?: readonly string[];
	/** Whether a file that the project does not track must never reach the run's branch. */
	isPrivate?(path: string): boolean;
	surplusCheckpoints?: PruningPolicy;
}

const MAX_READ_BYTES = 1024 * 1024;

/** A project folder, and all that is done to it. Paths are relative to it, with forward slashes. */
export class Workspace {
	readonly cwd: string;
	readonly progress: Progress;
	readonly protection: Protection;
	readonly keeper: FileKeeper;
	readonly lock: FolderLock;
	/** Undefined until `open` has found a repository. */
	checkpoints: Checkpoints | undefined;
	readonly shell: Shell;

	readonly #options: WorkspaceOptions;
	readonly #own: OwnFiles;
	#repository: Repository | undefined;
	#branch: { key: string; branch: Branch } | undefined;
	#isRefused = false;

	constructor(options: WorkspaceOptions) {
		const { cwd, stateFolder, session, ownPrefix, ownPaths = [], onWarning = () => {} } = options;
		this.cwd = cwd;
		this.#options = options;
		this.shell = new Shell(options);
		this.#own = new OwnFiles(cwd, ownPrefix, [stateFolder, ...ownPaths]);
		const surroundings = { cwd, own: this.#own, repository: () => this.#repository };
		this.progress = new Progress({
			...surroundings,
			ignores: (path) => this.isWorkingFile(path) || this.protection.has(path),
		});
		const file = join(stateFolder, `${session}.pins.json`);
		this.protection = new Protection({ ...surroundings, file, progress: this.progress, onWarning });
		this.keeper = new FileKeeper({
			...surroundings,
			folder: join(stateFolder, `${session}-${digestOf(realPathOf(cwd))}.tests`),
			progress: this.progress,
		});
		this.lock = new FolderLock(session, () => this.#lockFolders());
	}

	/** Looks for a git repository. It is cheap enough for every command, and leaves a run under way as it is. */
	async open(): Promise<GitState> {
		const { state, repository } = await Repository.find(this.cwd);
		this.#isRefused = state.type === "refused";
		if (repository?.gitFolder === this.#repository?.gitFolder && repository) return state;
		const { surplusCheckpoints = () => [] } = this.#options;
		this.#repository = repository;
		this.checkpoints =
			repository && new Checkpoints({ repository, own: this.#own, surplusCheckpoints, progress: this.progress });
		return state;
	}

	/** Call when a run starts or resumes, before anything else changes the files. */
	async beginRun(run: string): Promise<GitState> {
		const state = await this.open();
		this.#excludeOwnFiles();
		this.progress.reset(this.#outputsMemory(run));
		await this.checkpoints?.beginRun(run).catch((error: Error) => {
			this.#options.onWarning?.(`The files that git ignores could not be listed. ${error.message}`);
		});
		return state;
	}

	/** In a new project, the model may run `git init`. */
	async noticeNewRepository(): Promise<void> {
		if (this.#repository || this.#isRefused || !this.has(".git")) return;
		await this.open();
		this.#excludeOwnFiles();
	}

	/** The branch that is checked out: `HEAD` if none is, and undefined outside git. As a rule it starts no process. */
	async branch(): Promise<string | undefined> {
		return this.#repository?.branch();
	}

	/** The branch that a run commits to. Undefined until `open` has found a repository. */
	runBranch(name: string, run: string): Branch | undefined {
		const { checkpoints } = this;
		const repository = this.#repository;
		if (!repository || !checkpoints) return undefined;
		const key = `${run} ${name}`;
		if (this.#branch?.key === key) return this.#branch.branch;
		const remembered = new CheckOutputs(this.#outputsMemory(run));
		// That the check wrote a file last says nothing of a new one: it may only have formatted the model's work.
		const writtenAt = (path: string, isNew: boolean): number =>
			isNew ? 0 : (statsOf(join(this.cwd, path))?.ctimeMs ?? 0);
		const staysOff = (path: string, isNew: boolean): boolean =>
			this.isWorkingFile(path) ||
			this.#options.isPrivate?.(path) ||
			remembered.isCertain(path) ||
			this.progress.isCheckOutput(path, writtenAt(path, isNew));
		const settled = (): Promise<void> => this.progress.idle();
		this.#branch = { key, branch: new Branch(name, run, { repository, checkpoints, staysOff, settled }) };
		return this.#branch.branch;
	}

	run(command: string, options: RunOptions): Promise<CommandResult> {
		return this.shell.run(this.cwd, command, options);
	}

	/** Like `run`, but what the command writes is neither credited to the model nor blamed on it. */
	runCheck(command: string, options: RunOptions): Promise<CommandResult> {
		return this.progress.aroundCheck(command, async () => {
			const result = await this.run(command, options);
			this.protection.afterCheck();
			return result;
		});
	}

	has(path: string): boolean {
		return existsSync(resolve(this.cwd, path));
	}

	/** When a file or folder last changed or came to be where it is. Undefined if it is not there. */
	changedAt(path: string): number | undefined {
		return attempt(() => statSync(resolve(this.cwd, path)).ctimeMs);
	}

	isOwn(path: string): boolean {
		return this.#own.has(path);
	}

	isWorkingFile(path: string): boolean {
		const name = basename(path).toLowerCase();
		return this.#options.workingFiles?.some((other) => other.toLowerCase() === name) ?? false;
	}

	/** The file's text, trimmed: empty if it is missing, and a remark in brackets if it cannot be shown. */
	readWorkingFile(name: string): string {
		const path = join(this.cwd, name);
		try {
			// In a sandbox, a link could lead to a hidden file.
			const stats = (this.shell.confinement?.strict ? lstatSync : statSync)(path, { throwIfNoEntry: false });
			if (!stats?.isFile()) return "";
			return stats.size > MAX_READ_BYTES ? "(over 1 MB, not shown)" : readFileSync(path, "utf8").trim();
		} catch (error) {
			return `(unreadable: ${(error as Error).message})`;
		}
	}

	/** Stands in for a comparison with a checkpoint where there is no git. */
	async filesModifiedSince(time: number): Promise<string[]> {
		const isNewer = (path: string): boolean => (statsOf(join(this.cwd, path))?.mtimeMs ?? 0) > time;
		return (await findFiles(this.cwd, ["**"])).filter((path) => !this.isOwn(path) && isNewer(path)).sort();
	}

	/** A folder for this working folder alone, outside the project, so that `git clean -x` does not reach it. */
	privateFolder(): string {
		const folder = join(this.#options.stateFolder, "folders", digestOf(realPathOf(this.cwd)));
		mkdirSync(folder, { recursive: true, mode: 0o700 });
		return folder;
	}

	/** Runs `work` with an empty folder that commands can write to, and removes it afterwards. */
	withCommandFolder<T>(work: (folder: string) => Promise<T>): Promise<T> {
		return withTemporaryFolder(work, this.shell.temporaryFolder);
	}

	#outputsMemory(run: string): OutputsMemory | undefined {
		return this.#repository && { file: join(this.#repository.stateFolder, "check-outputs.json"), run };
	}

	#excludeOwnFiles(): void {
		this.#repository?.exclude(`${this.#own.prefix}*`);
	}

	/** Processes with different state folders still share the project. A session may be opened from another folder. */
	async #lockFolders(): Promise<string[]> {
		const { stateFolder, session } = this.#options;
		if (!this.#repository) await this.open();
		const inGit = this.#repository ? [`${this.#repository.stateFolder}.lock`] : [];
		attempt(() => mkdirSync(stateFolder, { recursive: true }));
		return [join(stateFolder, `${session}.lock`), ...inGit, join(this.cwd, `${this.#own.prefix}lock`)];
	}
}
