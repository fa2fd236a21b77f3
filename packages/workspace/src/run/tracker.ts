import { mkdirSync, type Stats } from "node:fs";
import { join } from "node:path";
import { statsOf } from "../files.ts";
import { foldersOf } from "../paths.ts";
import { type CheckedOut, Folder, type FolderOptions } from "../snapshots/folder.ts";
import { type Change, isSameFile, NO_FILES, type Snapshot, type Snapshots } from "../snapshots/snapshots.ts";
import { type Author, Authors } from "./authors.ts";
import type { History } from "./history.ts";
import { LeftOut } from "./left-out.ts";
import type { SavedFiles } from "./saved-files.ts";
import { findWrittenOutside, pathsNamedBy } from "./written.ts";

/** What the tracker needs to know of the loop's settings. */
export interface FileRules {
	/** Whether the verdict depends on this file. The model's code must not pass a change to it off as the user's. */
	isProtected(path: string): boolean;
	/** Whether a change is the user's even though a tool or the check was running. */
	isUsers(change: Change): boolean;
	check?: string;
}

export interface TrackerOptions extends Omit<FolderOptions, "leavesOut"> {
	runFolder: string;
	/** Nobody but the model works in this folder while the run is active. */
	isOwn: boolean;
	isCallersFile(path: string, stats?: Stats): boolean;
	/** The files that git tracks now. */
	tracked(): Promise<ReadonlySet<string>>;
	onWarning(message: string): void;
}

/** A look that is no older than this is not repeated, unless a tool or a check has run since. */
const FRESH_MS = 100;
/** A tool may outlive the process that started it. */
const AFTER_CRASH_MS = 2000;
const COMMAND_SAVED = 2000;
const RECENT_FILES = 12;

/**
 * Follows the working folder, and tells the model's changes from the user's and the check's.
 * What the user changes joins the reference. What still differs from the reference is the model's.
 */
export class Tracker {
	readonly folder: Folder;
	readonly leftOut: LeftOut;
	readonly authors = new Authors();
	rules: FileRules = { isProtected: () => false, isUsers: () => false };
	/** The files as the turn found them, with what others than the model have changed since. */
	turnStart: Snapshot | undefined;
	/** The files that the model changed last, oldest first. */
	recentFiles: string[] = [];
	readonly #snapshots: Snapshots;
	readonly #saved: SavedFiles;
	readonly #history: History;
	readonly #options: TrackerOptions;
	#queue: Promise<unknown> = Promise.resolve();
	#lookedAt = Number.NEGATIVE_INFINITY;

	constructor(snapshots: Snapshots, saved: SavedFiles, history: History, options: TrackerOptions) {
		this.#snapshots = snapshots;
		this.#saved = saved;
		this.#history = history;
		this.#options = options;
		this.folder = new Folder(snapshots, { ...options, leavesOut: (path, stats) => this.#leavesOut(path, stats) });
		this.leftOut = new LeftOut(options.runFolder, this.folder.path, options.onWarning);
		this.#excludeBulky();
		const { activity, privateFolders } = saved.state;
		this.folder.privateFolders = new Set(privateFolders);
		if (activity) this.authors.activity = { ...activity, end: saved.aliveAt + AFTER_CRASH_MS };
		if (activity?.command) this.authors.calls.add({ command: `${activity.command} &` });
	}

	/** Returns the snapshot that a run starts from. It has these files whatever git ignores. */
	async firstLook(tracked: ReadonlySet<string>, included: readonly string[]): Promise<Snapshot> {
		const listed = (await this.folder.listing.changed()).map((path) => this.#snapshots.fromWorkingFolder(path));
		await this.leftOut.noteBulky(listed, tracked);
		this.leftOut.save();
		this.#excludeBulky();
		this.folder.include([
			...[...tracked].filter((path) => !this.leftOut.bulky.has(path) && !this.#options.isCallersFile(path)),
			...included,
		]);
		return this.folder.snapshot();
	}

	/** Brings the saved state up to date with the folder. */
	look({ force = false } = {}): Promise<void> {
		return this.inTurn(async () => (force || !this.#isFresh ? this.#look() : undefined));
	}

	/** Follows files that git ignores from now on. Those that are there count as this author's. */
	include(paths: readonly string[], author: Author): Promise<void> {
		return this.inTurn(async () => {
			this.folder.include(paths);
			const isNew = (path: string): boolean =>
				!this.#snapshots.entry(this.folder.current, path) && statsOf(join(this.folder.path, path)) !== undefined;
			const found = paths.filter(isNew);
			if (found.length > 0) await this.#look(new Map(found.map((path) => [path, author])));
		});
	}

	/** Finds what git ignores and this turn has made, by a script that no tool call shows, say. */
	async noteNewIgnored(): Promise<void> {
		await this.look();
		this.leftOut.noteNew(await this.folder.ignored(), (time) => this.authors.wasToolRunningAt(time));
	}

	/** Makes the files what `plan` returns, given the files as they are. */
	checkout(plan: (current: Snapshot) => Snapshot | Promise<Snapshot>, aside: string): Promise<CheckedOut> {
		return this.inTurn(async () => {
			await this.#look();
			const { current } = this.#saved.state;
			const target = await plan(current);
			if (target === current) return { files: [], removed: [], movedAside: [] };
			this.#saved.update({ target });
			const done = await this.folder.checkout(target, aside);
			this.turnStart &&= this.#snapshots.apply(this.turnStart, this.#snapshots.changes(current, target));
			this.#saved.update({ current: target, target: undefined });
			return done;
		});
	}

	/** These are the user's from now on, wherever they came from. */
	async addUserEdits(changes: readonly Change[], { areTracked = false } = {}): Promise<void> {
		if (changes.length === 0) return;
		const snapshots = this.#snapshots;
		const { reference, measured, untracked } = this.#saved.state;
		const added = changes.filter(({ path, before }) => !before && !snapshots.entry(reference, path));
		// As after a pull. Later on the index proves nothing, since the model may run `git add -A`.
		const tracked = added.length > 0 && !areTracked ? await this.#options.tracked() : undefined;
		const staysOut = ({ path }: Change): boolean => tracked?.has(path) === false;
		this.#history.addEdit(snapshots.revert(NO_FILES, changes), snapshots.apply(NO_FILES, changes));
		this.#saved.update({
			reference: await snapshots.merge(reference, changes),
			measured: await snapshots.merge(measured, changes),
			untracked: snapshots.apply(untracked, added.filter(staysOut)),
		});
	}

	/** After a failed turn the earlier one goes on, so that its work is credited to the next. */
	beginTurn(): void {
		this.authors.endAll();
		if (!this.turnStart) this.authors.beginTurn();
		this.turnStart ??= this.#saved.state.current;
	}

	/** Await it before a tool that may write. `input` is the tool's arguments. */
	async beforeTool(input: unknown): Promise<void> {
		if (this.authors.activity?.end !== Number.POSITIVE_INFINITY) await this.look();
		// What the user has made since the start must not turn up as the model's work when the rules change.
		if (!this.#options.isOwn && JSON.stringify(input)?.includes(".gitignore"))
			await this.leftOut.noteIgnored(await this.folder.ignored(), (time) => !this.authors.wasToolRunningAt(time));
		const named = pathsNamedBy(this.#snapshots, this.folder, this.authors.calls.add(input, this.rules.check));
		for (const path of named) if (!this.#snapshots.entry(this.folder.current, path)) this.leftOut.noteOriginal(path);
		const { command } = (input ?? {}) as { command?: unknown };
		this.#started("model", typeof command === "string" ? command.slice(0, COMMAND_SAVED) : undefined);
	}

	afterTool(): void {
		this.authors.ended();
	}

	/** What `work` writes is neither credited to the model nor blamed on it. */
	async duringCheck<T>(work: () => Promise<T>): Promise<T> {
		await this.look();
		this.#started("check");
		try {
			return await work();
		} finally {
			this.authors.endAll();
			await this.look();
		}
	}

	get #isFresh(): boolean {
		return !this.authors.activity && performance.now() - this.#lookedAt <= FRESH_MS;
	}

	#excludeBulky(): void {
		for (const path of this.leftOut.bulky)
			if (statsOf(join(this.folder.path, path))?.isDirectory())
				this.folder.listing.exclude(this.#snapshots.fromTop(path));
	}

	#started(by: "model" | "check", command?: string): void {
		this.authors.started(by);
		this.#saved.update({ activity: { by, start: this.authors.activity?.start ?? 0, command } });
	}

	/** Runs `work` once all earlier looks and checkouts are over. */
	inTurn<T>(work: () => Promise<T>): Promise<T> {
		const result = this.#queue.then(work);
		// Its caller gets the error.
		this.#queue = result.catch(() => {});
		return result;
	}

	async #look(known?: ReadonlyMap<string, Author>): Promise<void> {
		const [snapshots, authors, startedAt] = [this.#snapshots, this.authors, Date.now()];
		const { current: before, target, activity } = this.#saved.state;
		// The model may have deleted its whole folder, which a rollback brings back.
		if (this.#options.isOwn) mkdirSync(this.folder.path, { recursive: true });
		const current = await this.folder.snapshot();
		// A checkout that was cut short has made some of the changes.
		const changes = snapshots
			.changes(before, current)
			.filter(({ path, after }) => !target || !isSameFile(after, snapshots.entry(target, path)));
		const attributed = changes.map((change) => ({ ...change, ...this.#attribute(change, known?.get(change.path)) }));
		const ofOthers = attributed.filter(({ author }) => author !== "model");
		await this.addUserEdits(attributed.filter(({ joinsReference }) => joinsReference));
		this.turnStart &&= snapshots.apply(this.turnStart, ofOthers);
		for (const { path, after, author } of attributed) {
			authors.note(path, author);
			this.leftOut.noteIncluded(path);
			if (author === "model" && after)
				this.recentFiles = [...this.recentFiles.filter((other) => other !== path), path].slice(-RECENT_FILES);
		}
		if (authors.activity?.by === "model") {
			const options = { since: authors.activity.start, entersFolders: !this.#options.isOwn };
			for (const path of await findWrittenOutside(snapshots, this.folder, [...authors.calls.paths], options))
				if (!this.#options.isCallersFile(path)) this.leftOut.noteWritten(path);
		}
		authors.looked(startedAt);
		this.leftOut.save();
		const { privateFolders } = this.folder;
		if (privateFolders.size > (this.#saved.state.privateFolders?.length ?? 0))
			this.#saved.update({ privateFolders: [...privateFolders] });
		this.#saved.update({ current, target: undefined, activity: authors.activity && activity });
		this.#lookedAt = performance.now();
	}

	#attribute(change: Change, known: Author | undefined): { author: Author; joinsReference: boolean } {
		if (known) return { author: known, joinsReference: known === "user" };
		const { path, before, after } = change;
		const { authors, rules } = this;
		const { isActive, reference } = this.#saved.state;
		const isOwn = this.#options.isOwn && isActive;
		const isNamed = authors.calls.writes(path);
		const changedAt = after && statsOf(join(this.folder.path, path))?.ctimeMs;
		// What the model wrote while git ignored it may turn up much later, as when a rollback restores `.gitignore`.
		const places = changedAt && authors.isBeforeLastLook(changedAt) ? [path, ...foldersOf(path)] : [path];
		if (!before && places.some((place) => this.leftOut.isWritten(place)))
			return { author: "model", joinsReference: false };
		const active = authors.activeAt(changedAt);
		// Other loops may be at work in the rest of the repository.
		const isElsewhere = path.startsWith("../") && !isNamed;
		const isIdle = !active && !(rules.isProtected(path) && authors.isInReachOfBackground(path));
		if (!isOwn && (isIdle || isElsewhere || (!isNamed && rules.isUsers(change))))
			return { author: "user", joinsReference: true };
		if (active !== "check") {
			const isByItself = authors.changesByItself(path) || (!active && !isNamed && before && after);
			return { author: isByItself ? "check" : "model", joinsReference: false };
		}
		// The user may save a file while the check runs, and must not lose that.
		const isUntouched = isSameFile(before, this.#snapshots.entry(reference, path));
		return { author: "check", joinsReference: !isOwn && isUntouched && !rules.isProtected(path) };
	}

	#leavesOut(path: string, stats: Stats): boolean {
		if (this.#options.isCallersFile(path, stats)) return true;
		const active = this.authors.activeAt(stats.ctimeMs);
		if (this.leftOut.has(path, stats, active === "model" && this.authors.calls.writes(path))) return true;
		const isNewFolder = (folder: string): boolean => !this.#snapshots.hasFolder(this.folder.current, folder);
		if (active === "check") this.leftOut.noteOutput(path, isNewFolder);
		else if (!this.leftOut.isTooLarge(path, stats)) return false;
		if (active === "model") this.leftOut.noteWritten(path);
		return true;
	}
}
