import { existsSync, readlinkSync, type Stats, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gitModeOf, isYoung, stampOf, withTemporaryFolder } from "../files.ts";
import type { Repository, TreeEntry } from "../git.ts";
import type { OwnFiles } from "../own-files.ts";
import { encodePath, foldersOf, joinNul, splitNul } from "../paths.ts";
import type { Excluded } from "./excluded.ts";
import { type Inventory, takeInventory } from "./inventory.ts";
import { hashFiles, setEntries } from "./objects.ts";
import { type Permissions, packPermissions } from "./permissions.ts";

/** What a checkpoint has to say besides its tree. */
export interface Manifest {
	version: 2;
	branch?: string;
	files: Permissions;
	folders: Permissions;
	/** What was there, but too large or unfit to be stored. */
	leftOut: string[];
	/** Files that are stored as Git LFS pointers. All others are stored byte for byte. */
	pointers: string[];
	/** It holds a change that neither a tool nor the check made, so it is never pruned. */
	keep?: true;
}

export interface Snapshot {
	tree: string;
	manifest: Manifest;
	files: Map<string, TreeEntry & { stats: Stats }>;
	inventory: Inventory;
	excluded: string[];
}

const TRIES = 3;

/** Stores the working folder as a tree. `git add` will not do: line endings and clean filters would change the bytes. */
export class Snapshots {
	readonly #repository: Repository;
	readonly #own: OwnFiles;
	#known = new Map<string, { stamp: string; id: string }>();

	constructor(repository: Repository, own: OwnFiles) {
		this.#repository = repository;
		this.#own = own;
	}

	/** Holds untracked files too, and ignored ones only if named in `also`. */
	async take(exclusions: readonly Excluded[], also: readonly string[] = []): Promise<Snapshot> {
		for (let tries = 1; ; tries++) {
			try {
				return await this.#take(exclusions, also);
			} catch (error) {
				// A file has vanished since it was listed, or `git gc` has removed an object that was known.
				this.#known.clear();
				if (tries === TRIES) throw error;
			}
		}
	}

	async #take(exclusions: readonly Excluded[], also: readonly string[]): Promise<Snapshot> {
		const repository = this.#repository;
		const inventory = await takeInventory(repository, this.#own, also);
		const excluded = new Set((await Promise.all(exclusions.map((exclusion) => exclusion.among(inventory)))).flat());
		const included = [...inventory.files].filter(([path]) => !excluded.has(path));
		const plain = included.filter(([, stats]) => stats.isFile());
		const pointers = await this.#inLfs(plain.map(([path]) => path));
		const files = await this.#store(included, new Set(pointers));
		const tree = await repository.withScratchIndex(async (git) => {
			await git(...setEntries(repository, files));
			return (await git(["write-tree"])).toString().trim();
		});
		const folders = [...new Set(included.flatMap(([path]) => foldersOf(path)))];
		const manifest: Manifest = {
			version: 2,
			branch: await repository.branch(),
			files: packPermissions(plain),
			folders: packPermissions(folders.map((folder) => [folder, inventory.folders.get(folder) as Stats])),
			leftOut: [...inventory.tooLarge, ...inventory.unfit].sort(),
			pointers: pointers.sort(),
		};
		return { tree, manifest, files, inventory, excluded: [...excluded] };
	}

	/** That filter loses nothing, and without it these files would swell the repository. */
	async #inLfs(paths: readonly string[]): Promise<string[]> {
		if (!existsSync(join(this.#repository.commonFolder, "lfs"))) return [];
		const output = await this.#repository.run(["check-attr", "-z", "--stdin", "filter"], { input: joinNul(paths) });
		return splitNul(output).filter((_, index, fields) => index % 3 === 0 && fields[index + 2] === "lfs");
	}

	async #store(files: readonly [string, Stats][], pointers: ReadonlySet<string>): Promise<Snapshot["files"]> {
		const stampAt = (path: string, stats: Stats): string => `${stampOf(stats)} ${pointers.has(path)}`;
		const young = new Set(files.filter(([, stats]) => isYoung(stats)).map(([path]) => path));
		const changed = files.filter(([path, stats]) => this.#known.get(path)?.stamp !== stampAt(path, stats));
		const ids = new Map([...this.#known].map(([path, { id }]) => [path, id]));
		for (const isPointer of [false, true]) {
			const group = changed.filter(([path]) => pointers.has(path) === isPointer);
			const hashed = await this.#hash(group, isPointer ? ["-w"] : ["-w", "--no-filters"]);
			for (const [index, [path]] of group.entries()) ids.set(path, hashed[index] ?? "");
		}
		const idOf = (path: string): string => ids.get(path) ?? "";
		const settled = files.filter(([path]) => !young.has(path));
		this.#known = new Map(settled.map(([path, stats]) => [path, { stamp: stampAt(path, stats), id: idOf(path) }]));
		return new Map(files.map(([path, stats]) => [path, { mode: gitModeOf(stats), id: idOf(path), stats }]));
	}

	async #hash(files: readonly [string, Stats][], flags: readonly string[]): Promise<string[]> {
		if (files.length === 0) return [];
		const { top, prefix } = this.#repository;
		return withTemporaryFolder((folder) => {
			const sources = files.map(([path, stats], index) => {
				const absolute = join(top, prefix, path);
				if (!stats.isSymbolicLink()) return absolute;
				// Git would follow the link.
				const standIn = join(folder, String(index));
				writeFileSync(standIn, readlinkSync(encodePath(absolute), "buffer"));
				return standIn;
			});
			return hashFiles(this.#repository, sources, flags);
		});
	}
}
