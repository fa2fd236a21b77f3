import {
	constants,
	copyFileSync,
	mkdirSync,
	readdirSync,
	readlinkSync,
	rmSync,
	symlinkSync,
	utimesSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";
import { MISSING, unless } from "../errors.ts";
import { forEachInBatches, stampOf, statsOf } from "../files.ts";
import { linkNeighbours } from "../neighbours.ts";
import { foldersOf } from "../paths.ts";
import type { Folder } from "../snapshots/folder.ts";
import { isLink, type Snapshot, type Snapshots } from "../snapshots/snapshots.ts";

const SKIPPED = /^(?:\.git|\.pi-loop-.*|__pycache__|\.cache|\.vite|\.vite-temp)$/;
const PACKAGE_FOLDER = /(?:^|\/)node_modules(?:\/(?:@[^/]+|\.bin))?$/;
const MAX_COPIES = 5000;
const MAX_COPY_BYTES = 10e6;

/**
 * Gives a second folder what the user's has outside its snapshots, since no set-up is run there. Installed packages
 * are linked one by one, so that the link to a package of the project leads to the second folder's own copy. Other
 * files are copied, so that a build there cannot change the user's.
 */
export class Mirror {
	readonly #snapshots: Snapshots;
	readonly #folder: Folder;
	/** The tops of the two folders. */
	readonly #from: string;
	readonly #to: string;
	/** The stamp of each file when it was copied or linked. */
	readonly #stamps = new Map<string, string>();

	constructor(snapshots: Snapshots, folder: Folder, from: string, to: string) {
		this.#snapshots = snapshots;
		this.#folder = folder;
		this.#from = from;
		this.#to = to;
	}

	has(file: string): boolean {
		const path = this.#snapshots.fromTop(file);
		return [path, ...foldersOf(path)].some((step) => this.#stamps.has(step));
	}

	/** `leftOut` are to be missing in the second folder. One that lies in an installed package takes that with it. */
	async update(reference: Snapshot, leftOut: readonly string[]): Promise<void> {
		const [snapshots, { listing, current }] = [this.#snapshots, this.#folder];
		const held = [...snapshots.files(current)].map(([path, entry]) => ({ path: snapshots.fromTop(path), entry }));
		const links = held.flatMap(({ path, entry }) => (isLink(entry) ? path : []));
		const read = (path: string): string => snapshots.text(current, snapshots.fromWorkingFolder(path));
		linkNeighbours(
			{ paths: held.map(({ path }) => path), links, read },
			{ checkout: this.#from, top: this.#to },
			dirname(this.#to),
		);
		const omitted = leftOut.map((path) => snapshots.fromTop(path));
		const isInSnapshot = (path: string): boolean =>
			[current, reference].some((snapshot) => snapshots.entry(snapshot, snapshots.fromWorkingFolder(path)));
		const paths = [...(await listing.ignored()), ...(await listing.changed())];
		// Git names some folders together with what is in them.
		const listed = new Set(paths);
		const queue = paths.filter((path) => !foldersOf(path).some((folder) => listed.has(folder)));
		await forEachInBatches(queue, (path) => {
			const [source, target] = [join(this.#from, path), join(this.#to, path)];
			const stats = statsOf(source);
			if (!stats || SKIPPED.test(basename(path)) || isInSnapshot(path)) return;
			const names = (stats.isDirectory() && unless([...MISSING, "EACCES"], () => readdirSync(source))) || [];
			if (names.includes("CACHEDIR.TAG") && !names.includes("pyvenv.cfg")) return;
			const isInstalled = path.includes("node_modules/") || names.includes("pyvenv.cfg") || queue.length > MAX_COPIES;
			const isEntered = stats.isDirectory() && (PACKAGE_FOLDER.test(path) || !isInstalled);
			const isOmitted = omitted.some(
				(other) => other === path || path.startsWith(`${other}/`) || (!isEntered && other.startsWith(`${path}/`)),
			);
			if (isEntered && !isOmitted) return void queue.push(...names.map((name) => `${path}/${name}`));
			const stamp = isOmitted ? "" : stampOf(stats);
			if (this.#stamps.get(path) === stamp && (isOmitted || statsOf(target))) return;
			this.#stamps.set(path, stamp);
			if (foldersOf(path).some((folder) => statsOf(join(this.#to, folder))?.isSymbolicLink())) return;
			rmSync(target, { recursive: true, force: true });
			if (isOmitted) return;
			mkdirSync(dirname(target), { recursive: true });
			if (stats.isSymbolicLink()) symlinkSync(readlinkSync(source), target);
			else if (!stats.isFile() || isInstalled || stats.size > MAX_COPY_BYTES) symlinkSync(source, target);
			else {
				copyFileSync(source, target, constants.COPYFILE_FICLONE);
				// A build tool then takes it for out of date, whichever source it finds beside it.
				utimesSync(target, 1, 1);
			}
		});
	}
}
