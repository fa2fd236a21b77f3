import { existsSync, mkdirSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { statsOf } from "../files.ts";
import { git } from "../git.ts";
import { readJson, writeJson } from "../json-file.ts";
import { joinNul } from "../paths.ts";
import { Folder } from "../snapshots/folder.ts";
import { MARKERS } from "../snapshots/listing.ts";
import type { Change, Snapshot, Snapshots } from "../snapshots/snapshots.ts";

interface Stored {
	version: 1;
	/** The snapshot that it was last given, and the one that it was last set up for. */
	current: Snapshot;
	setUpFor?: Snapshot;
	/** What the set-up has made, and git does not ignore. */
	setUpFiles: string[];
	/** What git ignores, and no build has made: it was copied in, or the set-up has fetched it. */
	given?: string[];
	/** Whether the set-up compiles the project, so that any change outdates it. */
	isBuiltBySetUp?: boolean;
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
	/** The files that it is to lack, even if a snapshot holds them. */
	omits(): readonly string[];
	/** Whether a file is there to stay, though no snapshot holds it. */
	keeps(path: string): boolean;
}

const MANIFEST =
	/(?:^|\/)(?:package\.json|.*[-.]lock(?:\.json|\.yaml|b)?|npm-shrinkwrap\.json|pnpm-workspace\.yaml|pyproject\.toml|setup\.(?:py|cfg)|requirements.*\.txt|Pipfile|Gemfile|composer\.json|mix\.exs)$|(?:^|\/)requirements\/.*\.txt$/;
const ASIDE = ".pi-loop-aside";
const INSTALLED = /(?:^|\/)(?:node_modules|site-packages|vendor|deps|__pycache__|[^/]+\.egg-info|\.[^/]+)(?:\/|$)/;
const COMPILED = /(?:^|\/)(?:dist|_?build|out|lib|esm|cjs|target)$|\.(?:[cm]?js|so|node|o|class)$/;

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

	/** Its files as they were last seen. */
	get current(): Snapshot {
		return this.#folder.current;
	}

	/** Makes it hold this snapshot. Unless `setUp` is false, it is set up again if what the set-up reads has changed. */
	async checkout(wanted: Snapshot, { setUp = true } = {}): Promise<void> {
		const snapshots = this.#snapshots;
		const snapshot = snapshots.with(
			wanted,
			this.#options.omits().map((path) => [path, undefined]),
		);
		const { current, setUpFor, isBuiltBySetUp } = await this.#open(snapshot);
		const changesSince = (earlier = snapshot): Change[] => snapshots.changes(earlier, snapshot);
		// A build leaves its output behind when the source goes, and a fresh clone would not have that.
		const builtFrom = isBuiltBySetUp ? (setUp ? setUpFor : snapshot) : current;
		if (changesSince(builtFrom).some(({ after }) => !after)) {
			if (isBuiltBySetUp) this.#save({ setUpFor: undefined });
			for (const path of await this.#outputs()) rmSync(join(this.path, path), { recursive: true, force: true });
		}
		await this.#options.prepare?.();
		await this.#reset(snapshot);
		const isOutdated = !setUpFor || changesSince(setUpFor).some(({ path }) => isBuiltBySetUp || MANIFEST.test(path));
		if (setUp && isOutdated && this.#options.setUp) await this.#setUp(snapshot, this.#options.setUp);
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

	async #open(snapshot: Snapshot): Promise<Partial<Stored>> {
		const stored = this.#stored ?? ((existsSync(this.path) && readJson<Stored>(this.#file)) || {});
		mkdirSync(this.path, { recursive: true });
		if (!this.#stored) {
			this.#stored = stored;
			this.#setUpFiles = new Set(stored.setUpFiles);
			this.#folder.resume(stored.current ?? snapshot);
			if (!stored.given && this.#options.setUp) this.#save({ given: await this.#outputs() });
		}
		return stored;
	}

	async #setUp(snapshot: Snapshot, run: () => Promise<void>): Promise<void> {
		this.#save({ setUpFor: undefined });
		const before = await this.#outputs();
		await run();
		const made = (await this.written()).filter((path) => !this.#snapshots.entry(snapshot, path));
		for (const path of made) this.#setUpFiles.add(path);
		this.#folder.forget(made);
		await this.#reset(snapshot);
		const outputs = (await this.#outputs()).filter((path) => !before.includes(path));
		const { given = [], isBuiltBySetUp } = this.#stored ?? {};
		this.#save({
			setUpFor: snapshot,
			given: [...given, ...outputs.filter((path) => !COMPILED.test(path))],
			isBuiltBySetUp: isBuiltBySetUp || outputs.some((path) => COMPILED.test(path)),
		});
	}

	/** What git ignores, but for dependencies, caches and what the folder was given. */
	async #outputs(): Promise<string[]> {
		const isCache = (path: string): boolean => MARKERS.some((marker) => statsOf(join(this.path, path, marker)));
		const isGiven = (path: string): boolean =>
			this.#stored?.given?.some((given) => `${path}/`.startsWith(`${given}/`) || given.startsWith(`${path}/`)) === true;
		return (await this.#folder.ignored()).filter((path) => !INSTALLED.test(path) && !isGiven(path) && !isCache(path));
	}

	async #reset(snapshot: Snapshot): Promise<void> {
		const found = await this.#folder.snapshot();
		const changes = this.#snapshots.changes(this.#stored?.current ?? found, snapshot);
		// Saved first, so that after a kill the next process knows of the files that git ignores, too.
		if (this.#stored?.current !== snapshot) this.#save({ current: snapshot });
		const { movedAside } = await this.#folder.checkout(snapshot, ASIDE);
		if (movedAside.length > 0) rmSync(join(this.path, ASIDE), { recursive: true });
		await this.#stage(changes);
	}

	/** A test or a build may ask git for the project's files, or whether a generator has changed any. */
	async #stage(changes: readonly Change[]): Promise<void> {
		const { top } = this.#options;
		if (changes.length === 0 || !existsSync(join(top, ".git", "HEAD"))) return;
		const input = joinNul(changes.map(({ path }) => this.#snapshots.fromTop(path)));
		// A test that was killed may have left the index locked, which must not stop the tests that do not read it.
		await git(top, ["update-index", "--add", "--remove", "--replace", "-z", "--stdin"], { input, accept: [128] });
	}

	#save(changes: Partial<Stored>): void {
		this.#stored = { version: 1, ...this.#stored, setUpFiles: [...this.#setUpFiles], ...changes };
		writeJson(this.#file, this.#stored);
	}
}
