import { randomBytes } from "node:crypto";
import { basename, join } from "node:path";
import { replaceFile, statsOf } from "../files.ts";
import type { Repository } from "../git.ts";
import type { OwnFiles } from "../own-files.ts";
import { foldersOf } from "../paths.ts";
import { filesOpenForWriting } from "../process/processes.ts";
import type { CheckedOut, Folder } from "../snapshots/folder.ts";
import { type Change, type Edit, NO_FILES, type Snapshot, type Snapshots } from "../snapshots/snapshots.ts";
import { Branch } from "./branch.ts";
import { CleanFolder } from "./clean-folder.ts";
import { type Checkpoint, History } from "./history.ts";
import { isInstalled } from "./left-out.ts";
import { Mirror } from "./mirror.ts";
import { removeIndexes } from "./prune.ts";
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
	/** The top of what snapshots hold. */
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

export interface Restoration extends CheckedOut {
	/** The label of the checkpoint that has the files as they were. Absent if nothing changed. */
	replaced?: string;
	/** Where things went that stood in the way. */
	keptIn?: string;
}

/** The files of one run: its snapshots, the model's folder, the clean folder and the branch. */
export class RunFiles {
	readonly id: string;
	readonly path: string;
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

	/** The work names these uncommitted files of the user's. It has to do without those that the project did not name before. */
	async noteBorrowed(paths: readonly string[]): Promise<void> {
		const { snapshots, reference } = this;
		const tracked = snapshots.revert(reference, snapshots.changes(NO_FILES, this.saved.state.untracked));
		this.#borrowed = [];
		for (const path of paths.filter((path) => !isInstalled(path)))
			if (!(await snapshots.mentions(tracked, basename(path)))) this.#borrowed.push(path);
	}

	/** Takes the first snapshot, or catches up with what has happened since the last. Call it with the folder's lock held. */
	async open(include: readonly string[] = []): Promise<void> {
		const { folder, saved, tracker, repository } = this;
		if (!this.isOpen) {
			removeIndexes(this.path);
			folder.resume(this.current);
			this.isOpen = true;
		}
		await this.noteCheckedOut();
		const ignored = this.own?.privateFiles ?? (await repository?.ignored()) ?? [];
		const since = this.isOwn ? 0 : saved.aliveAt;
		await tracker.leftOut.noteIgnored(ignored, (time) => time >= since && !tracker.authors.wasToolRunningAt(time));
		const stats = statsOf(this.#options.top);
		const identity = `${stats?.ino} ${stats?.birthtimeMs}`;
		if (!saved.exists) return this.#start(include, identity);
		if (this.isOwn && saved.state.identity && saved.state.identity !== identity) await this.#refill();
		await tracker.look({ force: true });
		await this.include(include);
		saved.update({ identity });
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

	isUntracked(path: string): boolean {
		return this.snapshots.entry(this.saved.state.untracked, path) !== undefined;
	}

	/** Whether a file lies in a repository of its own, such as a submodule. Outside git, that makes no difference. */
	isInInnerRepository(path: string): boolean {
		const isTracked = this.snapshots.entry(this.reference, path) && !this.isUntracked(path);
		if (isTracked || !this.repository) return false;
		return foldersOf(this.snapshots.fromTop(path)).some((folder) => statsOf(join(this.#options.top, folder, ".git")));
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

	/** What the tests have just made in the clean folder is no work of the model's when it runs them in its own. */
	async noteOutputs(): Promise<void> {
		const { snapshots, reference } = this;
		for (const path of await this.clean.written())
			if (!snapshots.entry(reference, path))
				this.tracker.leftOut.noteOutput(path, (folder) => !snapshots.hasFolder(reference, folder));
	}

	/** Makes a change on the user's behalf, in the reference and in the folder. */
	async applyUserEdits(changes: readonly Change[], options?: { areTracked: boolean }): Promise<void> {
		await this.tracker.addUserEdits(changes, options);
		await this.restore((current) => this.snapshots.merge(current, changes), options && "before taking in commits");
	}

	/** A snapshot of before, with what the user has edited since. */
	async withUserEdits(snapshot: Snapshot): Promise<Snapshot> {
		let edited = snapshot;
		for (const { from, to } of this.history.editsSince(snapshot))
			edited = await this.snapshots.merge(edited, this.snapshots.changes(from, to));
		return edited;
	}

	/** Makes these edits in the folder. What they replace is kept in a new folder, whose name it returns. */
	async putBack(edits: readonly Edit[]): Promise<string> {
		const aside = this.asideFolder();
		await this.tracker.checkout((current) => {
			for (const [path] of edits) {
				const entry = this.snapshots.entry(current, path);
				if (entry)
					replaceFile(this.folder.asideNameOf(path, aside), this.snapshots.content(entry), entry.mode & 0o666 || 0o600);
			}
			return this.snapshots.with(current, edits);
		}, aside);
		return aside;
	}

	/** Makes the files what `plan` returns. With a `subject`, it first saves them as a checkpoint. */
	async restore(plan: (current: Snapshot) => Snapshot | Promise<Snapshot>, subject?: string): Promise<Restoration> {
		const aside = this.asideFolder();
		let replaced: string | undefined;
		const done = await this.tracker.checkout(async (current) => {
			const changes = this.snapshots.changes(current, await plan(current));
			// What a process such as `tee` goes on to write into a replaced file would be lost.
			const open = subject && changes.length > 0 ? filesOpenForWriting() : new Set();
			const target = this.snapshots.apply(
				current,
				changes.filter(({ path }) => !open.has(join(this.folder.path, path))),
			);
			if (subject && target !== current) {
				// An attempt that has just ended has saved them already.
				const last = [...this.history.checkpoints.values()].at(-1);
				const isSaved = last?.snapshot === current && last.label.startsWith("attempt-");
				replaced = isSaved ? last.label : this.history.nextLabel("replaced");
				if (!isSaved) this.saveCheckpoint({ label: replaced, subject });
			}
			return target;
		}, aside);
		if (done.files.length > 0) this.tracker.leftOut.warnOfMoved();
		return { ...done, replaced, keptIn: done.movedAside.length > 0 ? aside : undefined };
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

	async #start(include: readonly string[], identity: string): Promise<void> {
		const { snapshots, repository } = this;
		const [inGit = [], encrypted = [], commit] = await Promise.all([
			repository?.tracked(),
			repository?.encrypted(),
			repository?.head(),
		]);
		const tracked = new Set(inGit.flatMap((path) => snapshots.fromGit(path) ?? []));
		const start = await this.tracker.firstLook(tracked, include);
		const untracked = snapshots.with(
			NO_FILES,
			[...snapshots.files(start)].filter(([path]) => !tracked.has(path)),
		);
		const isImported = this.history.checkpoints.has("0") || undefined;
		if (!isImported) this.saveCheckpoint({ label: "0", subject: "start", snapshot: start, reference: start });
		this.saved.update({
			reference: start,
			current: start,
			measured: start,
			untracked,
			encrypted: encrypted.flatMap((path) => snapshots.fromGit(path) ?? []),
			commit,
			identity,
			isImported,
			prefix: snapshots.prefix,
		});
	}

	/** The folder was deleted and has been cloned again, so it gets its files back. */
	async #refill(): Promise<void> {
		const found = await this.folder.snapshot();
		if (found === this.current) return;
		this.saveCheckpoint({
			label: this.history.nextLabel("replaced"),
			subject: "the folder as it was made anew",
			snapshot: found,
		});
		await this.folder.checkout(this.current, this.asideFolder());
	}

	/** A new name for a folder in which to keep what is put back. */
	asideFolder(): string {
		return `${this.#options.callersFiles.prefix}rejected/${new Date().toISOString().replace(/[:.]/g, "-")}`;
	}
}
