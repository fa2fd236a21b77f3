import { randomBytes } from "node:crypto";
import { basename, join } from "node:path";
import { statsOf } from "../files.ts";
import type { Repository } from "../git.ts";
import type { OwnFiles } from "../own-files.ts";
import { foldersOf } from "../paths.ts";
import type { Folder } from "../snapshots/folder.ts";
import { type Edit, NO_FILES, type Snapshot, type Snapshots } from "../snapshots/snapshots.ts";
import { Branch } from "./branch.ts";
import { CleanFolder } from "./clean-folder.ts";
import { type Checkpoint, History } from "./history.ts";
import { isInstalled } from "./left-out.ts";
import { Mirror } from "./mirror.ts";
import { SavedFiles } from "./saved-files.ts";
import { Tracker } from "./tracker.ts";

/** What a run has when the working folder is its own clone, and not the user's checkout. */
export interface OwnClone {
	/** The top of the clone. */
	top: string;
	/** The top of the user's checkout, whose repository gets the branch. */
	project: string;
	/** The commit that was cloned. */
	base: string;
	/** The top of a second clone. */
	cleanFolder: string;
	/** The user's untracked files that both clones were given. No snapshot holds them. */
	privateFiles: readonly string[];
	setUpClean(): Promise<void>;
}

export interface RunFilesOptions {
	id: string;
	/** The run's folder. */
	path: string;
	top: string;
	snapshots: Snapshots;
	cleanFolder: string;
	/** Earlier releases kept copies of files under names that start with this. */
	oldStore: string;
	callersFiles: OwnFiles;
	own?: OwnClone;
	/** The repository around the working folder, and the one that gets the branch. */
	repository(): Repository | undefined;
	project(): Repository | undefined;
	onWarning(message: string): void;
}

/** The files of one run: its snapshots, the model's folder, the clean folder and the branch. */
export class RunFiles {
	readonly id: string;
	readonly path: string;
	/** The top of what snapshots hold. */
	readonly top: string;
	readonly snapshots: Snapshots;
	readonly history: History;
	readonly saved: SavedFiles;
	readonly tracker: Tracker;
	readonly clean: CleanFolder;
	readonly oldStore: string;
	readonly own: OwnClone | undefined;
	/** Whether this process has looked at the folder, and follows it. */
	isOpen = false;
	/** The git branch that the folder was last seen on. */
	checkedOut: string | undefined;
	readonly #options: RunFilesOptions;
	readonly #indexPrefix = `index-${randomBytes(4).toString("hex")}`;
	readonly #branches = new Map<string, Branch>();
	#borrowed: string[] = [];

	constructor(options: RunFilesOptions) {
		const { id, path, top, snapshots, callersFiles, own } = options;
		this.id = id;
		this.path = path;
		this.top = top;
		this.snapshots = snapshots;
		this.oldStore = options.oldStore;
		this.own = own;
		this.#options = options;
		this.history = new History(path);
		this.saved = new SavedFiles(path);
		this.tracker = new Tracker(snapshots, this.saved, this.history, {
			top,
			runFolder: path,
			index: join(path, this.#indexPrefix),
			exclude: [`${callersFiles.prefix}*`],
			excludeFile: options.repository()?.excludeFile,
			isOwn: this.isOwn,
			isCallersFile: (file, stats) => callersFiles.has(file, stats) || (own?.privateFiles.includes(file) ?? false),
			tracked: () => this.tracked(),
			onWarning: options.onWarning,
		});
		for (const folder of callersFiles.paths) this.folder.listing.exclude(snapshots.fromTop(folder));
		const cleanTop = options.cleanFolder;
		const mirror = own ? undefined : new Mirror(snapshots, this.folder, top, cleanTop);
		this.clean = new CleanFolder(snapshots, {
			top: cleanTop,
			runFolder: path,
			index: join(path, `${this.#indexPrefix}-clean`),
			setUp: own?.setUpClean,
			prepare: mirror && (() => mirror.update(this.reference, this.leftOut)),
			omits: () => this.#borrowed,
			keeps: (file) =>
				own ? own.privateFiles.includes(file) || this.tracker.leftOut.bulky.has(file) : mirror?.has(file) === true,
		});
	}

	/** Whether the working folder is the run's own, and not the user's. */
	get isOwn(): boolean {
		return this.own !== undefined;
	}

	get repository(): Repository | undefined {
		return this.#options.repository();
	}

	get folder(): Folder {
		return this.tracker.folder;
	}

	/** The start of the current task, with the user's edits since. */
	get reference(): Snapshot {
		return this.saved.state.reference;
	}

	/** All the files, as they were at the last look. */
	get current(): Snapshot {
		return this.saved.state.current;
	}

	/** The model's work so far, without what is kept off the branch. */
	get work(): Snapshot {
		const { isActive, admitted, measured } = this.saved.state;
		return (!isActive && admitted) || measured;
	}

	/** What the model has written that no snapshot holds, such as a file that git ignores, and what its work borrows. */
	get leftOut(): string[] {
		const manifest = this.snapshots.text(this.current, "package.json");
		const isDeclared = (path: string): boolean => manifest.includes(`"${path.replace(/^node_modules\//, "")}":`);
		const written = this.tracker.leftOut.written.filter(
			(path) => !(path.startsWith("node_modules/") && isDeclared(path)),
		);
		return [...new Set([...written, ...this.#borrowed])];
	}

	get encrypted(): ReadonlySet<string> {
		return new Set(this.saved.state.encrypted);
	}

	/** The work refers to these uncommitted files. It is measured without those that the project did not use before. */
	async noteBorrowed(paths: readonly string[]): Promise<void> {
		const tracked = this.withoutUntracked(this.reference);
		this.#borrowed = [];
		for (const path of paths.filter((path) => !isInstalled(path)))
			if (!(await this.snapshots.mentions(tracked, basename(path)))) this.#borrowed.push(path);
	}

	/** From now on snapshots hold these files, even if git ignores them. As they are now, they count as the user's. */
	include(paths: readonly string[], { asModels = false } = {}): Promise<void> {
		return this.tracker.include(paths, asModels ? "model" : "user");
	}

	/** The user's files that git does not track or ignores, as far as they are known. */
	get usersFiles(): string[] {
		return [...this.snapshots.files(this.saved.state.untracked).keys(), ...this.tracker.leftOut.ignored];
	}

	async noteCheckedOut(): Promise<string | undefined> {
		this.checkedOut = await this.repository?.branch();
		return this.checkedOut;
	}

	/** The files that git tracks now. The model may have deleted the repository. */
	async tracked(): Promise<Set<string>> {
		const paths = this.repository && statsOf(this.repository.gitFolder) ? await this.repository.tracked() : [];
		return new Set(paths.flatMap((path) => this.snapshots.fromGit(path) ?? []));
	}

	withoutUntracked(snapshot: Snapshot): Snapshot {
		return this.snapshots.revert(snapshot, this.snapshots.changes(NO_FILES, this.saved.state.untracked));
	}

	isUntracked(path: string): boolean {
		return this.snapshots.entry(this.saved.state.untracked, path) !== undefined;
	}

	/** Whether a file lies in a repository of its own, such as a submodule. Outside git, that makes no difference. */
	isInInnerRepository(path: string): boolean {
		const isTracked = this.snapshots.entry(this.reference, path) && !this.isUntracked(path);
		if (isTracked || !this.repository) return false;
		return foldersOf(this.snapshots.fromTop(path)).some((folder) => statsOf(join(this.top, folder, ".git")));
	}

	amendReference(edits: Iterable<Edit>): void {
		this.saved.update({ reference: this.snapshots.with(this.reference, edits) });
	}

	/** Notes the work that is about to be measured. The user's untracked files that it has changed are work from now on. */
	noteMeasured(measured: Snapshot): void {
		const { snapshots, saved } = this;
		const taken = snapshots.changes(this.reference, measured).filter(({ path }) => this.isUntracked(path));
		this.history.addMeasured(measured);
		const untracked = snapshots.revert(
			saved.state.untracked,
			taken.map(({ path }) => ({ path })),
		);
		saved.update({ measured, untracked });
	}

	/** Notes what the tests have written in the clean folder, so that the same files do not count as the model's work. */
	async noteOutputs(): Promise<void> {
		const { snapshots, reference } = this;
		for (const path of await this.clean.written())
			if (!snapshots.entry(reference, path))
				this.tracker.leftOut.noteOutput(path, (folder) => !snapshots.hasFolder(reference, folder));
	}

	/** By default, of the files as they were at the last look. */
	saveCheckpoint(facts: Pick<Checkpoint, "label" | "subject"> & Partial<Checkpoint>): void {
		const { id: run, current: snapshot, reference, checkedOut: branch } = this;
		this.history.addCheckpoint({ run, savedAt: Date.now(), snapshot, reference, branch, ...facts });
	}

	/** Undefined outside git. */
	branch(name: string): Branch | undefined {
		const project = this.#options.project();
		if (project && !this.#branches.has(name)) this.#branches.set(name, new Branch(name, this, project));
		return this.#branches.get(name);
	}

	/** Drops what can be made again. The snapshots and checkpoints stay. */
	tidy(): void {
		if (!this.isOwn) this.clean.remove();
	}

	/** A new name for a folder in which to keep what is put back. */
	asideFolder(): string {
		return `${this.#options.callersFiles.prefix}rejected/${new Date().toISOString().replace(/[:.]/g, "-")}`;
	}
}
