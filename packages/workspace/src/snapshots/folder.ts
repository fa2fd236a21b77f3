import { mkdirSync, readFileSync, readlinkSync, renameSync, rmdirSync, rmSync, type Stats, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { MISSING, unless } from "../errors.ts";
import { forEachInBatches, isYoung, replaceFile, stampOf, statsOf } from "../files.ts";
import { encodePath, foldersOf } from "../paths.ts";
import { Listing, type ListingOptions } from "./listing.ts";
import { type Entry, LINK_MODE } from "./objects.ts";
import { type Edit, isLink, isSameFile, NO_FILES, type Snapshot, type Snapshots } from "./snapshots.ts";

export interface FolderOptions extends ListingOptions {
	/** Whether a file that no snapshot has held, and that git does not ignore, is to stay out all the same. */
	leavesOut?(path: string, stats: Stats): boolean;
}

export interface CheckedOut {
	/** All that was written or removed. */
	files: string[];
	removed: string[];
	/** What stood in the way, and was moved. */
	movedAside: string[];
}

/** Git's hosts refuse larger files, and reading one would hold the loop up. */
const MAX_FILE_MEGABYTES = 100;
/** Up to this many changed files, it is cheaper to look at each than to have git remember them. */
const MAX_WATCHED = 200;
const UNREADABLE = [...MISSING, "EACCES", "EPERM", "EISDIR", "EINVAL", "ELOOP"];

const isSmall = (stats: Stats | undefined): boolean => stats !== undefined && stats.size <= MAX_FILE_MEGABYTES * 1e6;

/** A folder on disk, whose files can be turned into a snapshot, and back. One call at a time. */
export class Folder {
	/** The working folder. Paths are relative to it. */
	readonly path: string;
	readonly listing: Listing;
	/** The files as they were last seen or written. */
	current: Snapshot = NO_FILES;
	/** The files that are there, but too large or unreadable. A snapshot has them as they were before, if at all. */
	readonly unread = new Set<string>();
	/** The folders that only their owner may enter. A snapshot does not hold that, and they must come back so. */
	privateFolders = new Set<string>();
	readonly #snapshots: Snapshots;
	readonly #options: FolderOptions;
	/** The files that are not in git's index, each with the stamp at which it was read. */
	readonly #watched = new Map<string, string>();
	readonly #included = new Set<string>();

	constructor(snapshots: Snapshots, options: FolderOptions) {
		this.#snapshots = snapshots;
		this.#options = options;
		this.path = join(options.top, snapshots.prefix).replace(/(?<=.)\/$/, "");
		this.listing = new Listing(snapshots, options);
	}

	/** From now on these files are in every snapshot if they exist, even if git ignores them. */
	include(paths: Iterable<string>): void {
		for (const path of paths) {
			if (!this.#included.has(path)) this.#watched.set(path, "");
			this.#included.add(path);
		}
	}

	/** Goes on from where an earlier process left off. */
	resume(snapshot: Snapshot): void {
		this.current = snapshot;
		for (const path of this.#snapshots.files(snapshot).keys()) this.#watched.set(path, "");
	}

	/** Takes files out of `current`, so that `leavesOut` is asked about them again. */
	forget(paths: readonly string[]): void {
		this.current = this.#snapshots.with(
			this.current,
			paths.map((path) => [path, undefined]),
		);
		for (const path of paths) this.#watched.set(path, "");
	}

	/** What git ignores and `current` does not hold. A folder stands for all that is in it. */
	async ignored(): Promise<string[]> {
		const [snapshots, { current }] = [this.#snapshots, this];
		const paths = (await this.listing.ignored()).map((path) => snapshots.fromWorkingFolder(path));
		return paths.filter((path) => path && !snapshots.entry(current, path) && !snapshots.hasFolder(current, path));
	}

	async snapshot(): Promise<Snapshot> {
		const snapshots = this.#snapshots;
		const listed = (await this.listing.changed()).map((path) => snapshots.fromWorkingFolder(path));
		const paths = new Set([...listed, ...this.#watched.keys()]);
		const statsFor = this.#statter();
		const present = paths.size > MAX_WATCHED ? [...paths].filter((path) => isSmall(statsFor(path))) : [];
		// Git records the files before they are read below, so that it will list any that is written in between.
		const remembered = new Set(present.length > MAX_WATCHED ? present : []);
		if (remembered.size > 0) await this.listing.remember(present.map((path) => snapshots.fromTop(path)));

		const edits: Edit[] = [];
		const stamps = new Map<string, string>();
		this.unread.clear();
		await forEachInBatches(paths, (path) => {
			const stats = statsFor(path);
			const isKnown = stats && this.#watched.get(path) === stampOf(stats);
			const entry = isKnown ? snapshots.entry(this.current, path) : stats && this.#store(path, stats);
			if (stats && !entry) this.unread.add(path);
			else if (!isSameFile(entry, snapshots.entry(this.current, path))) edits.push([path, entry]);
			if (!remembered.has(path) && (stats || this.#included.has(path)))
				stamps.set(path, stats && entry && !isYoung(stats) ? stampOf(stats) : "");
		});
		this.current = snapshots.with(this.current, edits);
		this.#watched.clear();
		for (const [path, stamp] of stamps) this.#watched.set(path, stamp);
		return this.current;
	}

	/**
	 * Changes the files that differ between `current` and `target`. Nothing is overwritten that `current` does not
	 * hold: that goes to the folder `aside`. Each file changes at once or not at all, also on a full disk.
	 */
	async checkout(target: Snapshot, aside: string): Promise<CheckedOut> {
		const snapshots = this.#snapshots;
		const changes = snapshots.changes(this.current, target).filter(({ path }) => !this.unread.has(path));
		const removed = changes.filter(({ after }) => !after).map(({ path }) => path);
		const movedAside: string[] = [];
		for (const { path } of changes) this.#watched.set(path, "");
		await forEachInBatches(removed, (path) => this.#remove(path));
		await forEachInBatches(changes, ({ path, before, after }) => {
			if (!after) return;
			const occupant = this.#occupantOf(path);
			if (occupant && !(before && occupant === path)) {
				this.moveAside(occupant, aside);
				movedAside.push(occupant);
			}
			this.#write(path, after);
		});
		this.current = target;
		return { files: changes.map(({ path }) => path).sort(), removed, movedAside };
	}

	/** The suffix keeps test runners from picking the file up. */
	asideNameOf(path: string, aside: string): string {
		let name = join(this.path, aside, `${path.replaceAll("../", "")}.rejected`);
		while (statsOf(name)) name += ".rejected";
		return name;
	}

	moveAside(path: string, aside: string): void {
		const name = this.asideNameOf(path, aside);
		mkdirSync(encodePath(dirname(name)), { recursive: true });
		renameSync(this.#at(path), encodePath(name));
	}

	/** Gives a function that returns a file's stats, if the file belongs in a snapshot. */
	#statter(): (path: string) => Stats | undefined {
		const folders = new Map<string, boolean>();
		const isRealFolder = (folder: string): boolean => {
			if (!folders.has(folder)) {
				const stats = statsOf(join(this.path, folder));
				folders.set(folder, stats?.isDirectory() ?? false);
				if (stats?.isDirectory() && (stats.mode & 0o077) === 0) this.privateFolders.add(folder);
			}
			return folders.get(folder) as boolean;
		};
		return (path) => {
			const stats = foldersOf(path).every(isRealFolder) ? statsOf(`${this.path}/${path}`) : undefined;
			if (!stats || !(stats.isFile() || stats.isSymbolicLink())) return undefined;
			const isKnown = this.#included.has(path) || this.#snapshots.entry(this.current, path);
			return isKnown || !this.#options.leavesOut?.(path, stats) ? stats : undefined;
		};
	}

	#store(path: string, stats: Stats): Entry | undefined {
		if (!isSmall(stats)) return undefined;
		const file = this.#at(path);
		const content = unless(UNREADABLE, () => (stats.isFile() ? readFileSync(file) : readlinkSync(file, "buffer")));
		return content && this.#snapshots.store(content, stats.isFile() ? stats.mode & 0o100777 : LINK_MODE);
	}

	#write(path: string, entry: Entry): void {
		const content = this.#snapshots.content(entry);
		for (const folder of foldersOf(path))
			mkdirSync(this.#at(folder), { recursive: true, mode: this.privateFolders.has(folder) ? 0o700 : 0o777 });
		if (isLink(entry)) {
			rmSync(this.#at(path), { force: true });
			symlinkSync(content, this.#at(path));
		} else replaceFile(join(this.path, path), content, entry.mode & 0o777);
	}

	#remove(path: string): void {
		if (this.#occupantOf(path) === path) rmSync(this.#at(path), { force: true });
		for (const folder of foldersOf(path).reverse())
			if (!folder.endsWith("..")) unless([...MISSING, "ENOTEMPTY", "EEXIST"], () => rmdirSync(this.#at(folder)));
	}

	/** What stands at a path, or in place of one of its folders. A write through a link there could land anywhere. */
	#occupantOf(path: string): string | undefined {
		const first = foldersOf(path).find((folder) => !statsOf(join(this.path, folder))?.isDirectory()) ?? path;
		return statsOf(join(this.path, first)) && first;
	}

	#at(path: string): Buffer {
		return encodePath(join(this.path, path));
	}
}
