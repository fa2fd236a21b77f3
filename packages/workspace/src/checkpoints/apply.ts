import { chmodSync, mkdirSync, renameSync, rmdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { attempt, forEachInBatches, stampOf, statsOf } from "../files.ts";
import { LINK_MODE, type Repository } from "../git.ts";
import { encodePath, foldersOf, joinNul } from "../paths.ts";
import { asideFolder, isPlainFile, occupantOf, setAside } from "../set-aside.ts";
import type { Differences, Target } from "./compare.ts";
import { ignoredNow } from "./ignore-rules.ts";
import { readBlobs } from "./objects.ts";
import { unpackPermissions } from "./permissions.ts";
import type { Snapshot } from "./snapshots.ts";

/** Makes the working folder match a checkpoint. It destroys only what `saved` holds, and moves all else aside. */
export class Restorer {
	/** Where things went that stood in the way. */
	keptIn: string | undefined;
	readonly #repository: Repository;
	readonly #ownPrefix: string;
	readonly #target: Target;
	readonly #saved: Snapshot;
	readonly #folderModeOf: (path: string) => number | undefined;

	constructor(repository: Repository, ownPrefix: string, target: Target, saved: Snapshot) {
		this.#repository = repository;
		this.#ownPrefix = ownPrefix;
		this.#target = target;
		this.#saved = saved;
		this.#folderModeOf = unpackPermissions(target.manifest?.folders);
	}

	/** Returns the files that are gone. */
	async apply({ outdated, added }: Pick<Differences, "outdated" | "added">): Promise<string[]> {
		const { manifest } = this.#target;
		const pointers = new Set(manifest ? manifest.pointers : outdated);
		await this.#write(outdated.filter((path) => !pointers.has(path)));
		await this.#checkOut(outdated.filter((path) => pointers.has(path)));

		// The ignore rules are the checkpoint's again by now. What they cover was never in it, and may not be new.
		const present = added.filter((path) => isPlainFile(this.#repository.cwd, path));
		const ignored = await ignoredNow(this.#repository, present);
		const needed = new Set([...this.#target.files.keys()].flatMap(foldersOf));
		await forEachInBatches(present, (path) => ignored.has(path) || this.#remove(path, needed));
		return added.filter((path) => !ignored.has(path));
	}

	async #write(paths: readonly string[]): Promise<void> {
		const { files, manifest } = this.#target;
		const modeOf = unpackPermissions(manifest?.files);
		const contents = await readBlobs(
			this.#repository,
			paths.map((path) => files.get(path)?.id ?? ""),
		);
		await forEachInBatches(paths.entries(), ([index, path]) => {
			const content = contents[index] as Buffer;
			this.#clearWay(path);
			// A crash leaves the old file or the new, never half.
			const temporary = this.#onDisk(join(dirname(path), `${this.#ownPrefix}restoring`));
			rmSync(temporary, { force: true });
			if (files.get(path)?.mode === LINK_MODE) symlinkSync(content, temporary);
			else {
				writeFileSync(temporary, content, { mode: 0o600 });
				chmodSync(temporary, modeOf(path) ?? 0o600);
			}
			renameSync(temporary, this.#onDisk(path));
		});
	}

	/** For files that were stored through git's filters. */
	async #checkOut(paths: readonly string[]): Promise<void> {
		if (paths.length === 0) return;
		const { tree, manifest } = this.#target;
		await this.#repository.withScratchIndex(async (git) => {
			await git(["read-tree", tree]);
			for (const path of paths) this.#clearWay(path);
			const options = { input: joinNul(paths), config: { "core.autocrlf": "false" } };
			await git(["checkout-index", "--force", "-z", "--stdin"], options);
		});
		const modeOf = unpackPermissions(manifest?.files);
		for (const path of paths) {
			const stats = statsOf(join(this.#repository.cwd, path));
			// The first format has no permissions, and git would make a private file readable to all.
			const wasPrivate = ((this.#saved.files.get(path)?.stats.mode ?? 0o777) & 0o077) === 0;
			if (stats?.isFile()) chmodSync(this.#onDisk(path), modeOf(path) ?? stats.mode & (wasPrivate ? 0o700 : 0o777));
		}
	}

	#clearWay(path: string): void {
		const occupant = occupantOf(this.#repository.cwd, path);
		if (occupant && (occupant !== path || !this.#isSaved(path))) this.#setAside(occupant);
		for (const folder of foldersOf(path).filter((folder) => !statsOf(join(this.#repository.cwd, folder)))) {
			mkdirSync(this.#onDisk(folder));
			const mode = this.#folderModeOf(folder);
			if (mode !== undefined) chmodSync(this.#onDisk(folder), mode | 0o700);
		}
	}

	#remove(path: string, needed: ReadonlySet<string>): void {
		if (this.#isSaved(path)) rmSync(this.#onDisk(path));
		else if (isPlainFile(this.#repository.cwd, path)) this.#setAside(path);
		// This fails for a folder that holds something else.
		for (const folder of foldersOf(path).reverse())
			if (!needed.has(folder)) attempt(() => rmdirSync(this.#onDisk(folder)));
	}

	/** Someone may have written the file in the moment since it was saved. */
	#isSaved(path: string): boolean {
		const saved = this.#saved.files.get(path)?.stats;
		const now = statsOf(join(this.#repository.cwd, path));
		return saved !== undefined && stampOf(saved) === stampOf(now);
	}

	#setAside(path: string): void {
		this.keptIn ??= asideFolder(this.#ownPrefix);
		setAside(this.#repository.cwd, path, this.keptIn);
	}

	#onDisk(path: string): Buffer {
		return encodePath(join(this.#repository.cwd, path));
	}
}
