import { existsSync, lstatSync, mkdirSync, readdirSync, readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { join, relative, resolve } from "node:path";
import { digestOf } from "./digest.ts";
import { DISK_FULL, MISSING, unless } from "./errors.ts";
import { realPathOf } from "./files.ts";
import { type GitState, Repository } from "./git.ts";
import { FolderLock } from "./lock.ts";
import { OwnFiles } from "./own-files.ts";
import type { CommandResult } from "./process/command.ts";
import { type RunOptions, Shell, type ShellSetup } from "./process/shell.ts";
import { type Checkpoint, History } from "./run/history.ts";
import { importCheckpoints } from "./run/migrate.ts";
import { idsIn, removeIndexes } from "./run/prune.ts";
import { type OwnClone, RunFiles } from "./run/run-files.ts";
import { SavedFiles } from "./run/saved-files.ts";
import { type Snapshot, Snapshots } from "./snapshots/snapshots.ts";

export interface WorkspaceOptions extends Omit<ShellSetup, "clone" | "cleanFolder"> {
	cwd: string;
	/** Where state is kept outside the project. With `own`, this is the folder of the one run. */
	stateFolder: string;
	/** Names this holder of the lock. */
	session: string;
	/** Files and folders whose names start with this are the caller's, and in no snapshot. */
	ownPrefix: string;
	/** Further files and folders of the caller, by absolute path. One that holds `cwd` is disregarded. */
	ownPaths?: readonly string[];
	own?: OwnClone;
}

const MAX_READ_BYTES = 1024 * 1024;

/** A project folder, and all that is done to it. Paths are relative to it, with forward slashes. */
export class Workspace {
	readonly cwd: string;
	readonly lock: FolderLock;
	readonly shell: Shell;
	/** The git repository around the folder, and the one that gets a run's branch. `open` finds them. */
	repository: Repository | undefined;
	project: Repository | undefined;
	/** Those of the run that was opened last. */
	files: RunFiles | undefined;

	readonly #options: WorkspaceOptions;
	readonly #callersFiles: OwnFiles;
	readonly #cleanFolder: string;
	#isRefused = false;
	#imported: Promise<void> | undefined;

	constructor(options: WorkspaceOptions) {
		const { cwd, stateFolder, session, ownPrefix, ownPaths = [], own } = options;
		this.cwd = cwd;
		this.#options = options;
		this.#cleanFolder = own?.cleanFolder ?? join(this.#privatePath, `clean-${digestOf(session)}`, "project");
		const clone = own && { top: own.top, checkout: own.project };
		this.shell = new Shell({ ...options, clone, cleanFolder: this.#cleanFolder });
		this.#callersFiles = new OwnFiles(cwd, ownPrefix, [stateFolder, ...ownPaths]);
		this.lock = new FolderLock(session, () => this.#lockFolders());
	}

	/** Looks for a git repository. It is cheap enough for every command, and leaves a run under way as it is. */
	async open(): Promise<GitState> {
		const { own } = this.#options;
		const [{ state, repository }, project] = await Promise.all([
			Repository.find(this.cwd),
			own && Repository.find(own.project),
		]);
		this.#isRefused = state.type === "refused";
		this.repository = repository;
		this.project = project ? project.repository : repository;
		return state;
	}

	/** Makes this run's files the current ones. It reads what is saved of them, and does not look at the folder yet. */
	async openRun(id: string): Promise<RunFiles> {
		if (this.files?.id !== id || !this.files.isOpen) this.files = await this.filesOf(id);
		return this.files;
	}

	/** The files of any run in this folder. */
	async filesOf(id: string): Promise<RunFiles> {
		if (this.files?.id === id && this.files.isOpen) return this.files;
		const { own, stateFolder, session, onWarning = () => {} } = this.#options;
		await this.#importOldCheckpoints(id);
		return new RunFiles({
			id,
			path: this.folderOfRun(id),
			...this.#scope(id),
			cleanFolder: this.#cleanFolder,
			oldStore: join(stateFolder, session),
			callersFiles: this.#callersFiles,
			own,
			repository: () => this.repository,
			project: () => this.project,
			onWarning,
		});
	}

	folderOfRun(id: string): string {
		return this.#options.own ? this.#options.stateFolder : join(this.#privatePath, "runs", id);
	}

	/** The ids of the runs that there have been in this folder, oldest first. */
	runs(): string[] {
		if (this.#options.own) return this.files ? [this.files.id] : [];
		return (unless(MISSING, () => readdirSync(join(this.#privatePath, "runs"))) ?? []).sort();
	}

	/** Those of all runs, oldest first. */
	async checkpoints(): Promise<Checkpoint[]> {
		await this.#importOldCheckpoints(this.files?.id);
		return this.runs().flatMap((id) => [...new History(this.folderOfRun(id)).checkpoints.values()]);
	}

	/** Deletes what no run in this folder can still need, besides these snapshots. Call it with the lock held. */
	async prune(inUse: readonly (Snapshot | undefined)[]): Promise<void> {
		const folders = this.runs().map((id) => this.folderOfRun(id));
		if (!this.files?.isOpen) return;
		const { snapshots, tracker, clean, path } = this.files;
		// A look that is under way has stored files that no snapshot holds yet.
		await tracker.inTurn(async () => {
			snapshots.bytesStored = 0;
			for (const folder of folders) if (folder !== path) removeIndexes(folder);
			const inMemory = [...inUse, tracker.turnStart, tracker.folder.current, clean.current];
			snapshots.keepOnly([...inMemory.flatMap((id) => id ?? []), ...folders.flatMap(idsIn)]);
		});
	}

	/** Keeps the caller's files out of the commits in the folder, also in a repository that the model has just made. */
	async excludeOwnFiles({ onlyIfNew = false } = {}): Promise<void> {
		const isNew = !this.repository && !this.#isRefused && this.has(".git");
		if (isNew) await this.open();
		if (isNew || !onlyIfNew) this.repository?.exclude(`${this.#options.ownPrefix}*`);
	}

	run(command: string, options: RunOptions): Promise<CommandResult> {
		return this.shell.run(this.cwd, command, options);
	}

	/** Like `run`, but what the command writes is neither credited to the model nor blamed on it. */
	runCheck(command: string, options: RunOptions): Promise<CommandResult> {
		const run = (): Promise<CommandResult> => this.run(command, options);
		return this.files?.isOpen ? this.files.tracker.duringCheck(run) : run();
	}

	has(path: string): boolean {
		return existsSync(resolve(this.cwd, path));
	}

	/** When a file or folder last changed or came to be where it is. Undefined if it is not there. */
	changedAt(path: string): number | undefined {
		return unless([...MISSING, "EACCES", "ELOOP", "ENAMETOOLONG"], () => statSync(resolve(this.cwd, path)).ctimeMs);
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

	/** A folder for this working folder alone, outside the project, so that `git clean -x` does not reach it. */
	privateFolder(): string {
		mkdirSync(this.#privatePath, { recursive: true, mode: 0o700 });
		return this.#privatePath;
	}

	get #privatePath(): string {
		return join(this.#options.stateFolder, "folders", digestOf(realPathOf(this.cwd)));
	}

	/**
	 * Snapshots hold the whole repository, since a fix may lie outside the working folder. But never a home folder.
	 * A run keeps the scope that it began with, even if the repository is deleted or another is made around it.
	 */
	#scope(run?: string): { top: string; snapshots: Snapshots } {
		const { own, stateFolder } = this.#options;
		const { top = "", prefix: inGit = "" } = this.repository ?? {};
		const isWhole = top !== "" && relative(top, realPathOf(homedir())).startsWith("..");
		const saved = run ? new SavedFiles(this.folderOfRun(run)).state.prefix : undefined;
		const prefix = saved ?? (isWhole ? inGit : "");
		// The runs in a folder share one repository, so that each need not copy the project anew.
		const path = join(own ? stateFolder : this.privateFolder(), "snapshots.git");
		return {
			top: resolve(realPathOf(this.cwd), prefix.replace(/[^/]+/g, "..")),
			snapshots: new Snapshots(path, prefix, inGit.slice(0, Math.max(0, inGit.length - prefix.length))),
		};
	}

	async #importOldCheckpoints(id: string | undefined): Promise<void> {
		await this.open();
		const { project, repository } = this;
		if (!project) return;
		const belongs = (run: string, place: { worktree: string; folder: string }): boolean =>
			this.#options.own ? run === id : place.worktree === repository?.worktree && place.folder === repository.prefix;
		this.#imported ??= importCheckpoints(
			project,
			() => this.#scope().snapshots,
			belongs,
			(run) => this.folderOfRun(run),
		);
		await this.#imported;
	}

	/** Processes with different state folders still share the project. A session may be opened from another folder. */
	async #lockFolders(): Promise<string[]> {
		const { stateFolder, session } = this.#options;
		if (!this.repository) await this.open();
		const inGit = this.repository
			? [join(this.repository.gitFolder, `pi-loop-${digestOf(this.repository.prefix)}.lock`)]
			: [];
		unless(["EACCES", "EEXIST", "EROFS", ...MISSING, ...DISK_FULL], () => mkdirSync(stateFolder, { recursive: true }));
		return [join(stateFolder, `${session}.lock`), ...inGit, join(this.cwd, `${this.#options.ownPrefix}lock`)];
	}
}
