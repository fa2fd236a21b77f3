import { linkSync, mkdirSync, rmSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { attempt, statsOf } from "../../files.ts";
import { signalProcess } from "../../process/processes.ts";
import { FolderIndex } from "./folder-index.ts";
import type { GitFolders } from "./git-seals.ts";
import { entriesOf, filesUnder, landingOf } from "./places.ts";

/**
 * A commit needs to write to git's loose objects, so `rm -rf .git` can remove them, and the checkpoints with them.
 * This keeps a hard link to each in a sealed folder, and puts back what goes missing.
 */
export class HistoryLinks {
	readonly #folders: GitFolders;
	readonly #links: string;
	readonly #index = new FolderIndex(
		({ name }) => /^[\da-f]{38,}$/.test(name),
		(name) => name.length !== 2,
	);
	#objects = new Set<string>();
	/** HEAD, the index and the branches, which git replaces and never changes in place. */
	#pointers: string[] = [];

	constructor(folders: GitFolders) {
		this.#folders = folders;
		this.#links = join(folders.gitFolder, `pi-loop-links-${process.pid}`);
		for (const path of entriesOf(folders.gitFolder)) {
			const owner = Number(/\/pi-loop-links-(\d+)$/.exec(path)?.[1]);
			if (owner && !signalProcess(owner, 0)) rmSync(path, { recursive: true, force: true });
		}
		attempt(() => mkdirSync(this.#links));
	}

	/** Call when no command is running. */
	record(): void {
		const { gitFolder, commonFolder } = this.#folders;
		const objects = this.#listObjects();
		for (const path of objects) if (!this.#objects.has(path)) link(path, this.#linkOf(path));
		for (const path of this.#objects) if (!objects.has(path)) rmSync(this.#linkOf(path), { force: true });
		this.#objects = objects;
		this.#pointers = [
			join(gitFolder, "HEAD"),
			join(gitFolder, "index"),
			...filesUnder(join(commonFolder, "refs/heads")),
		];
		for (const path of this.#pointers) {
			if (statsOf(path)?.ino === statsOf(this.#linkOf(path))?.ino) continue;
			rmSync(this.#linkOf(path), { force: true });
			link(path, this.#linkOf(path));
		}
	}

	/** Whether anything was missing. A branch that goes while the rest stays was deleted on purpose. */
	repair(): boolean {
		const objects = this.#listObjects();
		const lost = [...this.#objects].filter((path) => !objects.has(path));
		if (lost.length === 0 && statsOf(join(this.#folders.gitFolder, "HEAD"))) return false;
		for (const path of [...lost, ...this.#pointers]) if (landingOf(path) === path) link(this.#linkOf(path), path);
		return true;
	}

	remove(): void {
		rmSync(this.#links, { recursive: true, force: true });
	}

	#listObjects(): Set<string> {
		return new Set(this.#index.find(join(this.#folders.commonFolder, "objects")));
	}

	#linkOf(path: string): string {
		return join(this.#links, relative(this.#folders.commonFolder, path).replaceAll("/", " "));
	}
}

/** It leaves a file that is there already. */
function link(from: string, to: string): void {
	attempt(() => {
		mkdirSync(dirname(to), { recursive: true });
		linkSync(from, to);
	});
}
