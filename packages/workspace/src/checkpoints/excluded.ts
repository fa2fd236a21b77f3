import { readdirSync, rmSync, type Stats } from "node:fs";
import { basename, join } from "node:path";
import { digestOf } from "../digest.ts";
import { attempt, forEachInBatches, GENERATED, statsOf } from "../files.ts";
import type { Repository } from "../git.ts";
import { readJson, writeJson } from "../json-file.ts";
import type { OwnFiles } from "../own-files.ts";
import { decodePath, encodePath, foldersOf } from "../paths.ts";
import { type IgnoreRules, ignoredUnder, readIgnoreRules } from "./ignore-rules.ts";
import { type Inventory, takeInventory } from "./inventory.ts";

interface Stored {
	version: 1;
	branch?: string;
	rules: IgnoreRules;
	/** What the start's checkpoint could hold. */
	included: string[];
	/** Files and whole folders that it could not. */
	paths: string[];
	identities: string[];
	/** Each file's path, and the end of it that a move of the folders above would keep. */
	files: [path: string, ending: string][];
}

/** Past this many, a file in an ignored folder is known only as long as it stays in that folder. */
const MAX_ENTRIES = 20_000;

/**
 * What was there when a run started or resumed, but outside its checkpoints: ignored, too large, or another repository.
 * It stays out of them and is never deleted, even after it has moved or the ignore rules have changed.
 */
export class Excluded {
	readonly #repository: Repository;
	readonly #stored: Stored;
	readonly #included: Set<string>;
	readonly #paths: Set<string>;
	readonly #identities: Set<string>;
	readonly #originals = new Map<string, string[]>();

	private constructor(repository: Repository, stored: Stored) {
		this.#repository = repository;
		this.#stored = stored;
		this.#included = new Set(stored.included);
		this.#paths = new Set(stored.paths);
		this.#identities = new Set(stored.identities);
		for (const [path, ending] of stored.files) {
			if (!this.#originals.get(ending)?.push(path)) this.#originals.set(ending, [path]);
		}
	}

	/** The branch on which the run started. */
	get branch(): string | undefined {
		return this.#stored.branch;
	}

	static load(repository: Repository, run: string): Excluded | undefined {
		const stored = readStored(repository, run);
		return stored && new Excluded(repository, stored);
	}

	static forget(repository: Repository, run: string): void {
		rmSync(fileOf(repository, run), { force: true });
	}

	/** Adds what is outside now to what the run has recorded before. */
	static async record(repository: Repository, own: OwnFiles, run: string): Promise<Excluded> {
		const [ignored, inventory] = await Promise.all([repository.ignored(), takeInventory(repository, own)]);
		const before = readStored(repository, run);
		const included = before?.included ?? [...inventory.files.keys()];
		// A resume must not exclude what the start held, and the model has ignored since.
		const wasIncluded = new Set(before?.included.flatMap((path) => [path, ...foldersOf(path)]));
		const paths = [...ignored, ...inventory.tooLarge, ...inventory.unfit].filter(
			(path) => !own.has(path) && !wasIncluded.has(path),
		);
		const { identities, files } = await walk(repository.cwd, paths);
		const stored: Stored = {
			version: 1,
			branch: before?.branch ?? (await repository.branch()),
			rules: before?.rules ?? readIgnoreRules(repository, [...included, ...ignored]),
			included,
			paths: [...new Set([...(before?.paths ?? []), ...paths])],
			identities: [...new Set([...(before?.identities ?? []), ...identities])],
			files: [...new Map([...(before?.files ?? []), ...files])],
		};
		writeJson(fileOf(repository, run), stored);
		return new Excluded(repository, stored);
	}

	/** Those of the inventory's files that must stay out. */
	async among({ files, folders }: Inventory): Promise<string[]> {
		const found: string[] = [];
		const unknown: string[] = [];
		await forEachInBatches(files, ([path, stats]) => {
			if (this.#isSameFile(stats)) found.push(path);
			else if (this.#included.has(path)) return;
			else if (this.#paths.has(path) || this.#isCopyOfLost(path)) found.push(path);
			else if (foldersOf(path).some((folder) => this.#paths.has(folder) || this.#isSameFile(folders.get(folder))))
				found.push(path);
			else unknown.push(path);
		});
		return [...found, ...(await ignoredUnder(this.#repository, this.#stored.rules, unknown))];
	}

	#isSameFile(stats: Stats | undefined): boolean {
		return stats !== undefined && identitiesOf(stats).some((identity) => this.#identities.has(identity));
	}

	/** A move by copying and deleting makes a new file, which has only its name in common with the old. */
	#isCopyOfLost(path: string): boolean {
		const endings = [path, ...foldersOf(path).map((folder) => path.slice(folder.length + 1))];
		const isLost = (original: string): boolean => !statsOf(join(this.#repository.cwd, original));
		return endings.some((ending) => this.#originals.get(ending)?.some(isLost));
	}
}

function fileOf({ stateFolder }: Repository, run: string): string {
	return join(stateFolder, `${digestOf(run)}.json`);
}

function readStored(repository: Repository, run: string): Stored | undefined {
	const stored = readJson<Stored>(fileOf(repository, run));
	return stored?.version === 1 ? (stored as Stored) : undefined;
}

/** An inode outlasts a move, but is reused after a deletion, so it counts only together with a time. */
function identitiesOf({ ino, birthtimeMs, mtimeMs }: Stats): string[] {
	return [birthtimeMs, mtimeMs].filter(Boolean).map((time) => `${ino} ${time}`);
}

async function walk(cwd: string, roots: readonly string[]): Promise<Pick<Stored, "identities" | "files">> {
	const identities: string[] = [];
	const files: Stored["files"] = [];
	const queue: Stored["files"] = roots.map((path) => [path, basename(path)]);
	await forEachInBatches(queue, ([path, ending]) => {
		const stats = statsOf(join(cwd, path));
		if (!stats) return;
		// A hard link may have its twin in the project.
		if (stats.isDirectory() || stats.nlink === 1) identities.push(...identitiesOf(stats));
		if (!stats.isDirectory()) files.push([path, ending]);
		else if (!GENERATED.includes(basename(path)) && queue.length < MAX_ENTRIES) {
			const names = attempt(() => readdirSync(encodePath(join(cwd, path)), "buffer")) ?? [];
			for (const name of names.slice(0, MAX_ENTRIES - queue.length).map(decodePath))
				queue.push([`${path}/${name}`, `${ending}/${name}`]);
		}
	});
	return { identities, files };
}
