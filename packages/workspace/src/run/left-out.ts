import { readdirSync, readFileSync, type Stats } from "node:fs";
import { join } from "node:path";
import { digestOf } from "../digest.ts";
import { MISSING, unless } from "../errors.ts";
import { forEachInBatches, statsOf } from "../files.ts";
import { readJson, writeJson } from "../json-file.ts";
import { decodePath, encodePath, foldersOf } from "../paths.ts";

export const MAX_UNTRACKED_MEGABYTES = 10;

interface Stored {
	version: 1;
	/** What git ignored when the run started or resumed. A folder stands for all that is in it. */
	ignored: string[];
	/** Those files by inode and time of birth, which outlast a move. */
	identities: string[];
	/** The files and folders that the check has made, with each number in their names replaced by 0. */
	outputs: string[];
	/** Untracked folders, and large tracked files, that hold too much to keep copies of. */
	bulky: string[];
	/** What the model has written, and no snapshot holds. */
	written: string[];
	/** The digest and the path of each such file that was there before. */
	originals: string[];
}

const MAX_TOTAL_BYTES = { untracked: 500e6, tracked: 2e9 };
/** A tracked file below this is always held, since it may be source. */
const LARGE_BYTES = 1e6;
/** What a file costs in a snapshot, however small it is. */
const BLOCK_BYTES = 4096;
/** Logs, unless they lie among the data of tests. */
const LOG = /^(?!.*(?:test|spec|fixture|example|sample)[^/]*\/).*(?:\.log(?:\.\d+)?|\bnohup\.out)$/i;
const TOOLS_OUTPUT =
	/(?:^|\/)(?:\.|(?:dist|build|out|coverage|htmlcov|tmp)(?:\/|$))|\.(?:py[co]|o|class|log|egg-info|tsbuildinfo|lock)$|lock\.json$/;
const PACKAGES = /(?:^|\/)(?:node_modules|\.?venv|__pycache__|target|\.git)$/;
const LITTER = /(?:^|\/)(?:\.DS_Store|\._[^/]*|Thumbs\.db)$/;
/** Past this many, an ignored file is known only as long as it stays in its folder. */
const MAX_IDENTITIES = 20_000;
const MAX_WRITTEN = 50;
const PATHS_NAMED = 10;

export const isInstalled = (path: string): boolean => PACKAGES.test(path);

/** So that `run-17.txt` and `run-18.txt` are one output. */
const shapeOf = (path: string): string => path.replace(/\d+/g, "0");
const identityOf = ({ ino, birthtimeMs, mtimeMs }: Stats): string => `${ino} ${birthtimeMs || mtimeMs}`;

/** The files that git does not ignore, and that stay out of a run's snapshots all the same. No checkout touches them. */
export class LeftOut {
	/** The user's ignored files that have turned up under another name. */
	readonly #moved = new Set<string>();
	readonly #file: string;
	readonly #cwd: string;
	readonly #sets: Record<Exclude<keyof Stored, "version">, Set<string>>;
	readonly #warned = new Set<string>();
	readonly #onWarning: (message: string) => void;
	readonly #since = Date.now();
	#isDirty = false;

	constructor(runFolder: string, cwd: string, onWarning: (message: string) => void) {
		this.#onWarning = onWarning;
		this.#file = join(runFolder, "left-out.json");
		this.#cwd = cwd;
		const { ignored, identities, outputs, bulky, written, originals } = readJson<Stored>(this.#file) ?? {};
		this.#sets = {
			ignored: new Set(ignored),
			identities: new Set(identities),
			outputs: new Set(outputs),
			bulky: new Set(bulky),
			written: new Set(written),
			originals: new Set(originals),
		};
	}

	/** What the model has written, as far as it is still there and has not been changed back. */
	get written(): string[] {
		return [...this.#sets.written].filter(
			(path) => statsOf(join(this.#cwd, path)) && !this.#sets.originals.has(this.#versionOf(path)),
		);
	}

	get ignored(): string[] {
		return [...this.#sets.ignored];
	}

	get bulky(): ReadonlySet<string> {
		return this.#sets.bulky;
	}

	/** Keeps those that the user has made out for the whole run, even if the rules change or the files are moved. */
	async noteIgnored(paths: readonly string[], isUsersTime: (time: number) => boolean): Promise<void> {
		const queue = [...paths];
		await forEachInBatches(queue.entries(), ([index, path]) => {
			const stats = statsOf(join(this.#cwd, path));
			if (this.#sets.written.has(path) && !this.#sets.ignored.has(path)) return;
			const isUsers = stats !== undefined && isUsersTime(stats.birthtimeMs || stats.mtimeMs);
			if (isUsers && index < paths.length) this.#add("ignored", path);
			// A hard link may have its twin in the project.
			if (isUsers && stats.isFile() && stats.nlink === 1) this.#add("identities", identityOf(stats));
			if (!stats?.isDirectory() || PACKAGES.test(path)) return;
			const names = unless([...MISSING, "EACCES"], () => readdirSync(encodePath(join(this.#cwd, path)), "buffer"));
			for (const name of names?.slice(0, Math.max(0, MAX_IDENTITIES - queue.length)) ?? [])
				queue.push(`${path}/${decodePath(name)}`);
		});
	}

	/** Leaves out the largest untracked folders and tracked files, until the rest is of a size to keep copies of. */
	async noteBulky(paths: Iterable<string>, tracked: ReadonlySet<string>): Promise<void> {
		const trackedFolders = new Set([...tracked].flatMap(foldersOf));
		const sizes = new Map<string, number>();
		await forEachInBatches(paths, (path) => {
			const size = statsOf(join(this.#cwd, path))?.size ?? 0;
			const group = foldersOf(path).find((folder) => !trackedFolders.has(folder)) ?? path;
			const counts = tracked.has(path) ? size > LARGE_BYTES : size <= MAX_UNTRACKED_MEGABYTES * 1e6;
			if (counts) sizes.set(group, (sizes.get(group) ?? 0) + size + BLOCK_BYTES);
		});
		const room = { ...MAX_TOTAL_BYTES };
		for (const [group, size] of [...sizes].sort((a, b) => a[1] - b[1])) {
			const kind = tracked.has(group) ? "tracked" : "untracked";
			room[kind] -= size;
			if (room[kind] < 0) this.#add("bulky", group);
		}
		this.#warn("this folder holds too much to keep copies of, so checkpoints and commits leave these alone", [
			...this.bulky,
		]);
	}

	/** `isNewFolder` tells the folders that hold nothing but outputs. */
	noteOutput(path: string, isNewFolder: (folder: string) => boolean = () => false): void {
		this.#add("outputs", shapeOf(foldersOf(path).find(isNewFolder) ?? path));
	}

	/** Call it before a tool that may write this file. */
	noteOriginal(path: string): void {
		const version = !this.#sets.written.has(path) && this.#versionOf(path);
		if (version) this.#add("originals", version);
	}

	noteWritten(path: string): void {
		if (this.#sets.written.size < MAX_WRITTEN && ![LOG, PACKAGES, LITTER].some((kind) => kind.test(path)))
			this.#add("written", path);
	}

	/** An ignored path counts as the model's if it was made while a tool ran, unless its name is that of a build's output. */
	noteNew(paths: readonly string[], isModelsTime: (time: number) => boolean): void {
		const isNew = (path: string): boolean => isModelsTime(statsOf(join(this.#cwd, path))?.birthtimeMs ?? 0);
		for (const path of paths) if (!TOOLS_OUTPUT.test(path) && isNew(path)) this.noteWritten(path);
	}

	noteIncluded(path: string): void {
		for (const step of [path, ...foldersOf(path)]) if (this.#sets.written.delete(step)) this.#isDirty = true;
	}

	isWritten(path: string): boolean {
		return this.#sets.written.has(path);
	}

	isOutput(path: string): boolean {
		return [path, ...foldersOf(path)].some((step) => this.#sets.outputs.has(shapeOf(step)));
	}

	/** `isNamed`: the model has written it on purpose. */
	has(path: string, stats: Stats, isNamed: boolean): boolean {
		const { ignored, identities, bulky, written } = this.#sets;
		const isOld = (stats.birthtimeMs || stats.mtimeMs) < this.#since && !written.has(path);
		const isUsers = identities.has(identityOf(stats));
		if (isUsers && ![path, ...foldersOf(path)].some((step) => ignored.has(step))) this.#moved.add(path);
		if (isUsers || ignored.has(path) || bulky.has(path)) return true;
		if (identities.size >= MAX_IDENTITIES / 2 && isOld && foldersOf(path).some((folder) => ignored.has(folder)))
			return true;
		return LOG.test(path) || (!isNamed && this.isOutput(path));
	}

	isTooLarge(path: string, { size }: Stats): boolean {
		if (size <= MAX_UNTRACKED_MEGABYTES * 1e6) return false;
		this.#warn(`checkpoints and commits leave out an untracked file of over ${MAX_UNTRACKED_MEGABYTES} MB`, [path]);
		return true;
	}

	/** An ignored file that went along with a renamed folder does not come back with it. */
	warnOfMoved(): void {
		const paths = [...this.#moved].filter((path) => statsOf(join(this.#cwd, path)));
		this.#warn("these ignored files were moved, and stay where they are now, since no checkpoint holds them", paths);
	}

	save(): void {
		if (!this.#isDirty) return;
		const lists = Object.entries(this.#sets).map(([name, set]) => [name, [...set]]);
		writeJson(this.#file, { version: 1, ...Object.fromEntries(lists) });
		this.#isDirty = false;
	}

	/** Empty unless it is a small file. */
	#versionOf(path: string): string {
		const stats = statsOf(join(this.#cwd, path));
		const content =
			stats?.isFile() && stats.size < LARGE_BYTES && unless(["EACCES"], () => readFileSync(join(this.#cwd, path)));
		return content ? `${digestOf(content)} ${path}` : "";
	}

	#warn(sentence: string, paths: readonly string[]): void {
		const names = paths.slice(0, PATHS_NAMED).map((path) => JSON.stringify(path));
		const message = `${sentence}: ${names.join(", ")}${paths.length > names.length ? " and more" : ""}.`;
		if (paths.length > 0 && !this.#warned.has(message)) this.#onWarning(message);
		this.#warned.add(message);
	}

	#add(name: Exclude<keyof Stored, "version">, value: string): void {
		this.#isDirty ||= !this.#sets[name].has(value);
		this.#sets[name].add(value);
	}
}
