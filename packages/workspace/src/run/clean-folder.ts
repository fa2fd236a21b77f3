import { existsSync, mkdirSync, rmSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { readJson, writeJson } from "../json-file.ts";
import { Folder } from "../snapshots/folder.ts";
import type { Snapshot, Snapshots } from "../snapshots/snapshots.ts";

interface Stored {
	version: 1;
	/** The snapshot that it was last given, and the one that it was last set up for. */
	current: Snapshot;
	setUpFor?: Snapshot;
	/** What the set-up has made, and git does not ignore. */
	setUpFiles: string[];
}

export interface CleanFolderOptions {
	top: string;
	/** Where its state is kept. */
	runFolder: string;
	index: string;
	/** Installs the dependencies. */
	setUp?(): Promise<void>;
	/** Brings in what no snapshot holds, before each checkout. */
	prepare?(): Promise<void>;
	/** Whether a file is there to stay, though no snapshot holds it. */
	keeps(path: string): boolean;
}

const MANIFEST =
	/(?:^|\/)(?:package\.json|.*[-.]lock(?:\.json|\.yaml|b)?|npm-shrinkwrap\.json|pnpm-workspace\.yaml|pyproject\.toml|setup\.(?:py|cfg)|requirements.*\.txt|Pipfile|Gemfile|composer\.json|mix\.exs)$|(?:^|\/)requirements\/.*\.txt$/;
const ASIDE = ".pi-loop-aside";
const INSTALLED = /(?:^|\/)(?:node_modules|site-packages|vendor|\.[^/]+)\//;

/** The name that a source file shares with what is compiled from it. Empty for other files. */
const moduleOf = (path: string): string =>
	/^(.+?)\.(?:(?:d\.)?[cm]?[jt]sx?|java|kt|class)$/.exec(basename(path))?.[1] ?? "";

/** A second folder, which holds a snapshot and its dependencies and nothing else. It lasts, so builds are incremental. */
export class CleanFolder {
	readonly #snapshots: Snapshots;
	readonly #options: CleanFolderOptions;
	readonly #folder: Folder;
	readonly #file: string;
	#stored: Partial<Stored> | undefined;
	#setUpFiles = new Set<string>();

	constructor(snapshots: Snapshots, options: CleanFolderOptions) {
		const { top, index, keeps, runFolder } = options;
		this.#snapshots = snapshots;
		this.#options = options;
		this.#file = join(runFolder, "clean-folder.json");
		this.#folder = new Folder(snapshots, {
			top,
			index,
			leavesOut: (path) => this.#setUpFiles.has(path) || keeps(path),
		});
	}

	/** Its working folder. */
	get path(): string {
		return this.#folder.path;
	}

	/** Makes it hold this snapshot. Unless `setUp` is false, it is set up again if a manifest or lockfile has changed. */
	async checkout(snapshot: Snapshot, { setUp = true } = {}): Promise<void> {
		if (!this.#stored) {
			this.#stored = (existsSync(this.path) && readJson<Stored>(this.#file)) || {};
			this.#setUpFiles = new Set(this.#stored.setUpFiles);
			this.#folder.resume(this.#stored.current ?? snapshot);
		}
		mkdirSync(this.path, { recursive: true });
		await this.#options.prepare?.();
		await this.#reset(snapshot);
		const { setUpFor } = this.#stored;
		const isSetUp = setUpFor && !this.#snapshots.changes(setUpFor, snapshot).some(({ path }) => MANIFEST.test(path));
		if (!setUp || isSetUp || !this.#options.setUp) return;
		this.#save({ setUpFor: undefined });
		await this.#options.setUp();
		const made = (await this.written()).filter((path) => !this.#snapshots.entry(snapshot, path));
		for (const path of made) this.#setUpFiles.add(path);
		this.#folder.forget(made);
		await this.#reset(snapshot);
		this.#save({ setUpFor: snapshot });
	}

	/** The files that have changed in it since the last checkout. */
	async written(): Promise<string[]> {
		const now = await this.#folder.snapshot();
		return this.#snapshots.changes(this.#stored?.current ?? now, now).map(({ path }) => path);
	}

	/** The folder around it goes too, which holds only the links to its neighbours. */
	remove(): void {
		rmSync(dirname(this.#options.top), { recursive: true, force: true, maxRetries: 3 });
		this.#stored = undefined;
	}

	async #reset(snapshot: Snapshot): Promise<void> {
		await this.#folder.snapshot();
		// Saved first, so that after a kill the next process knows of the files that git ignores, too.
		if (this.#stored?.current !== snapshot) this.#save({ current: snapshot });
		const { movedAside, removed } = await this.#folder.checkout(snapshot, ASIDE);
		if (movedAside.length > 0) rmSync(join(this.path, ASIDE), { recursive: true });
		// A compiler leaves its output behind when the source goes, and a fresh clone would not have that.
		const gone = new Set(removed.map(moduleOf).filter(Boolean));
		if (gone.size > 0) for (const path of this.#snapshots.files(snapshot).keys()) gone.delete(moduleOf(path));
		for (const file of gone.size > 0 ? await this.#folder.listing.ignored({ everyFile: true }) : []) {
			const path = this.#snapshots.fromWorkingFolder(file);
			if (!INSTALLED.test(file) && gone.has(moduleOf(file)) && !this.#options.keeps(path))
				rmSync(join(this.path, path));
		}
	}

	#save(changes: Partial<Stored>): void {
		this.#stored = { version: 1, ...this.#stored, setUpFiles: [...this.#setUpFiles], ...changes };
		writeJson(this.#file, this.#stored);
	}
}
