import { writeFileSync } from "node:fs";
import { join, posix } from "node:path";
import { type DiffOptions, type FileDiff, readDiff } from "../diff.ts";
import { withTemporaryFolder } from "../files.ts";
import { type Git, git } from "../git.ts";
import { EMPTY_TREE, type Entry, FOLDER_MODE, LINK_MODE, Objects } from "./objects.ts";

/** A state of the files: the id of a git tree. */
export type Snapshot = string;

export interface Change {
	path: string;
	before?: Entry;
	after?: Entry;
}

/** What a path is to hold: a stored file, new content under its present mode, or nothing. */
export type Edit = readonly [path: string, file: Entry | Buffer | string | undefined];

export const NO_FILES: Snapshot = EMPTY_TREE;

/** What a stored file costs besides its content: a block on the disk for itself, and for each folder above it. */
const OVERHEAD_BYTES = 4 * 4096;
const USUAL_MODE = 0o100644;

export const isLink = (entry: Entry | undefined): boolean => entry?.mode === LINK_MODE;
export const isSameFile = (a: Entry | undefined, b: Entry | undefined): boolean =>
	a?.id === b?.id && a?.mode === b?.mode;

/**
 * Snapshots of a project, in a bare repository outside it. A snapshot holds the whole project. Paths are relative to
 * the working folder, which may be a part of it, so some start with `../`.
 */
export class Snapshots {
	/** The path from the top of the project to the working folder: empty, or ending in a slash. */
	readonly prefix: string;
	/** Roughly the most that the repository has grown by since it was pruned. Of earlier processes nothing is known. */
	bytesStored = Number.POSITIVE_INFINITY;
	readonly #objects: Objects;
	readonly #above: string;

	/** `above` is the path from the top of the git repository to that of the project, where they are not the same. */
	constructor(path: string, prefix = "", above = "") {
		this.prefix = prefix;
		this.#above = above;
		this.#objects = new Objects(path);
	}

	/** Runs git in this repository. */
	readonly git: Git = (args, options) =>
		git(options?.cwd ?? this.path, args, { ...options, env: { ...options?.env, GIT_DIR: this.path } });

	get path(): string {
		return this.#objects.path;
	}

	fromTop(path: string): string {
		return this.prefix === "" ? path : posix.normalize(this.prefix + path);
	}

	fromWorkingFolder(pathFromTop: string): string {
		if (pathFromTop.startsWith(this.prefix)) return pathFromTop.slice(this.prefix.length);
		return posix.relative(`/${this.prefix}`, `/${pathFromTop}`);
	}

	/** The path by which the project's git repository knows a file, and the reverse. */
	toGit(path: string): string {
		return this.#above + this.fromTop(path);
	}

	/** Undefined for a file that lies outside the project. */
	fromGit(path: string): string | undefined {
		return path.startsWith(this.#above) ? this.fromWorkingFolder(path.slice(this.#above.length)) : undefined;
	}

	files(snapshot: Snapshot): Map<string, Entry> {
		return new Map(this.changes(NO_FILES, snapshot).map(({ path, after }) => [path, after as Entry]));
	}

	/** Undefined unless a file or a link is there. */
	entry(snapshot: Snapshot, path: string): Entry | undefined {
		const entry = this.#lookUp(snapshot, path);
		return entry?.mode === FOLDER_MODE ? undefined : entry;
	}

	hasFolder(snapshot: Snapshot, path: string): boolean {
		return this.#lookUp(snapshot, path)?.mode === FOLDER_MODE;
	}

	/** A link's content is the path that it points to. */
	content({ id }: Pick<Entry, "id">): Buffer {
		return this.#objects.read(id);
	}

	/** Empty if there is no such file. */
	text(snapshot: Snapshot, path: string): string {
		const entry = this.entry(snapshot, path);
		return entry ? this.content(entry).toString() : "";
	}

	has({ id }: Pick<Entry, "id">): boolean {
		return this.#objects.has(id);
	}

	store(content: Buffer | string, mode = USUAL_MODE): Entry {
		this.bytesStored += content.length + OVERHEAD_BYTES;
		return { id: this.#objects.write("blob", typeof content === "string" ? Buffer.from(content) : content), mode };
	}

	/** Deletes all but these snapshots and single files, such as the copies of a test runner. Unknown ids are passed over. */
	keepOnly(ids: readonly string[]): void {
		const kept = new Set<string>();
		const keep = ({ id, mode }: Entry): void => {
			if (kept.has(id)) return;
			kept.add(id);
			if (mode === FOLDER_MODE) for (const entry of this.#objects.readTree(id).values()) keep(entry);
		};
		for (const id of new Set(ids)) keep({ id, mode: this.#objects.isTree(id) ? FOLDER_MODE : USUAL_MODE });
		this.#objects.removeAllBut(kept);
	}

	/** Sorted by path within each folder. It takes time by the size of the difference, not of the project. */
	changes(from: Snapshot, to: Snapshot): Change[] {
		const changes: Change[] = [];
		const treeOf = (entry: Entry | undefined): string => (entry?.mode === FOLDER_MODE ? entry.id : EMPTY_TREE);
		const fileOf = (entry: Entry | undefined): Entry | undefined => (entry?.mode === FOLDER_MODE ? undefined : entry);
		const compare = (folder: string, oldId: string, newId: string): void => {
			if (oldId === newId) return;
			const [oldTree, newTree] = [this.#objects.readTree(oldId), this.#objects.readTree(newId)];
			const differing = [...new Set([...oldTree.keys(), ...newTree.keys()])].filter(
				(name) => !isSameFile(oldTree.get(name), newTree.get(name)),
			);
			for (const name of differing.sort()) {
				const [before, after] = [fileOf(oldTree.get(name)), fileOf(newTree.get(name))];
				if (before || after) changes.push({ path: this.fromWorkingFolder(folder + name), before, after });
				compare(`${folder}${name}/`, treeOf(oldTree.get(name)), treeOf(newTree.get(name)));
			}
		};
		compare("", from, to);
		return changes;
	}

	with(snapshot: Snapshot, edits: Iterable<Edit>): Snapshot {
		const entries = [...edits].map(([path, file]): PlacedEntry => {
			const isContent = typeof file === "string" || Buffer.isBuffer(file);
			const present = isContent ? this.entry(snapshot, path) : undefined;
			const entry = isContent ? this.store(file, isLink(present) ? undefined : present?.mode) : file;
			return { names: this.fromTop(path).split("/"), entry };
		});
		return entries.length === 0 ? snapshot : this.#edit(snapshot, entries, 0);
	}

	/** `snapshot`, with each of these files as the change leaves it. */
	apply(snapshot: Snapshot, changes: readonly Change[]): Snapshot {
		return this.with(
			snapshot,
			changes.map(({ path, after }) => [path, after]),
		);
	}

	/** `snapshot`, with each of these files as the change found it. */
	revert(snapshot: Snapshot, changes: readonly Change[]): Snapshot {
		return this.with(
			snapshot,
			changes.map(({ path, before }) => [path, before]),
		);
	}

	/** `snapshot`, with these changes made to it too. Where a file's changes collide, it is as `changes` leave it. */
	async merge(snapshot: Snapshot, changes: readonly Change[]): Promise<Snapshot> {
		const edits: Edit[] = [];
		for (const { path, before, after } of changes) {
			const ours = this.entry(snapshot, path);
			const bothChanged = ours && before && after && ours.id !== before.id && ours.id !== after.id;
			const merged = bothChanged && !isLink(after) && (await this.#mergeFile(ours, before, after));
			edits.push([path, merged ? this.store(merged, after.mode) : after]);
		}
		return this.with(snapshot, edits);
	}

	/** Whether a word stands in any file of a snapshot, other than a `.gitignore`. */
	async mentions(snapshot: Snapshot, word: string): Promise<boolean> {
		const args = ["grep", "-l", "-I", "-w", "-F", "-e", word, snapshot, "--", ":!*.gitignore"];
		return (await this.git(args, { accept: [1] })).length > 0;
	}

	/** How two snapshots differ, for a person to read. */
	async diff(from: Snapshot, to: Snapshot, options: DiffOptions): Promise<FileDiff[]> {
		return readDiff(this.git, from, to, options, (path) => this.fromWorkingFolder(path));
	}

	/** The whole difference as a patch, in which a binary file is only named. */
	async patch(from: Snapshot, to: Snapshot): Promise<string> {
		return (await this.git(["diff-tree", "-r", "-p", "--no-ext-diff", "--no-textconv", from, to])).toString();
	}

	#lookUp(snapshot: Snapshot, path: string): Entry | undefined {
		let entry: Entry | undefined = { id: snapshot, mode: FOLDER_MODE };
		for (const name of this.fromTop(path).split("/"))
			entry = entry?.mode === FOLDER_MODE ? this.#objects.readTree(entry.id).get(name) : undefined;
		return entry;
	}

	#edit(id: string, entries: readonly PlacedEntry[], depth: number): string {
		const tree = new Map<string, Entry>(this.#objects.readTree(id));
		const below = new Map<string, PlacedEntry[]>();
		for (const placed of entries) {
			const name = placed.names[depth] as string;
			if (placed.names.length > depth + 1) {
				if (!below.get(name)?.push(placed)) below.set(name, [placed]);
			} else if (placed.entry) tree.set(name, placed.entry);
			else if (tree.get(name)?.mode !== FOLDER_MODE) tree.delete(name);
		}
		for (const [name, inFolder] of below) {
			const present = tree.get(name);
			const isFolder = present?.mode === FOLDER_MODE;
			const edited = this.#edit(isFolder ? present.id : EMPTY_TREE, inFolder, depth + 1);
			if (edited !== EMPTY_TREE) tree.set(name, { id: edited, mode: FOLDER_MODE });
			else if (isFolder) tree.delete(name);
		}
		return this.#objects.writeTree(tree);
	}

	/** Undefined if the changes collide, or the file is binary. */
	#mergeFile(...versions: [ours: Entry, base: Entry, theirs: Entry]): Promise<Buffer | undefined> {
		return withTemporaryFolder(async (folder) => {
			const files = versions.map((_, index) => join(folder, String(index)));
			for (const [index, version] of versions.entries())
				writeFileSync(join(folder, String(index)), this.content(version));
			// Its exit code is the number of collisions.
			return this.git(["merge-file", "--stdout", ...files]).catch(() => undefined);
		});
	}
}

interface PlacedEntry {
	names: string[];
	entry: Entry | undefined;
}
