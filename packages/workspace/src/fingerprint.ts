import { createHash } from "node:crypto";
import { readFileSync, readlinkSync, type Stats } from "node:fs";
import { setImmediate } from "node:timers/promises";
import { digestOf } from "./digest.ts";
import { findFiles, statsOf } from "./files.ts";
import type { Repository } from "./git.ts";

export interface Fingerprint {
	digest: string;
	/** The files that were written since the last fingerprint. */
	written: string[];
}

interface KnownFile {
	stamp: string;
	/** A file can be written twice within one tick of its clock, so a young file's stamp proves nothing. */
	isYoung: boolean;
	blob: string;
}

/** Larger files are known by size and time. */
const MAX_HASHED_BYTES = 1024 * 1024;
const FILES_PER_BATCH = 500;
const YOUNG_MS = 2000;

/**
 * Names the content of the workspace, committed or not: the XOR of one digest per file.
 * In git, the committed files are summed once per commit, and only those that differ are read.
 */
export class Fingerprinter {
	repository: Repository | undefined;
	readonly #cwd: string;
	readonly #counts: (path: string) => boolean;
	#head: { commit: string; blobs: Map<string, string>; sum: bigint } | undefined;
	#known: Map<string, KnownFile> | undefined;

	constructor(cwd: string, counts: (path: string) => boolean) {
		this.#cwd = cwd;
		this.#counts = counts;
	}

	/** Call when `counts` has changed its mind. */
	recount(): void {
		this.#head = undefined;
	}

	async take(): Promise<Fingerprint> {
		// The model may have broken the repository, and its files are still there.
		const status = await this.repository?.status().catch(() => undefined);
		const head = status && (await this.#readHead(status.commit));
		const paths = status ? await this.#expandFolders(status.paths) : await findFiles(this.#cwd, ["**"]);
		const known = new Map<string, KnownFile>();
		const written: string[] = [];
		let sum = head?.sum ?? 0n;
		for (const [index, path] of paths.entries()) {
			if (index % FILES_PER_BATCH === FILES_PER_BATCH - 1) await setImmediate();
			const earlier = this.#known?.get(path);
			const file = this.#read(path, earlier);
			if (file) known.set(path, file);
			if (file && this.#known && (file.stamp !== earlier?.stamp || file.blob !== earlier.blob)) written.push(path);
			if (this.#counts(path)) sum ^= digest(path, head?.blobs.get(path)) ^ digest(path, file?.blob);
		}
		this.#known = known;
		return { digest: sum.toString(36), written };
	}

	async #readHead(commit: string): Promise<{ blobs: Map<string, string>; sum: bigint }> {
		if (this.#head?.commit === commit) return this.#head;
		const blobs = (await this.repository?.blobs(commit)) ?? new Map<string, string>();
		let sum = this.#head?.sum ?? 0n;
		const earlier = this.#head?.blobs ?? new Map<string, string>();
		for (const path of new Set([...earlier.keys(), ...blobs.keys()])) {
			const [before, after] = [earlier.get(path), blobs.get(path)];
			if (before !== after && this.#counts(path)) sum ^= digest(path, before) ^ digest(path, after);
		}
		this.#head = { commit, blobs, sum };
		return this.#head;
	}

	/** Git lists a nested repository as one folder. */
	async #expandFolders(paths: string[]): Promise<string[]> {
		const expanded = new Set(paths);
		for (const folder of paths.filter((path) => statsOf(`${this.#cwd}/${path}/.git`))) {
			const files = await findFiles(`${this.#cwd}/${folder}`, ["**"]);
			for (const file of files) expanded.add(`${folder.replace(/\/$/, "")}/${file}`);
		}
		return [...expanded];
	}

	#read(path: string, earlier: KnownFile | undefined): KnownFile | undefined {
		const absolute = `${this.#cwd}/${path}`;
		const stats = statsOf(absolute);
		if (!stats?.isFile() && !stats?.isSymbolicLink()) return undefined;
		const stamp = `${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}`;
		if (earlier?.stamp === stamp && !earlier.isYoung) return earlier;
		return { stamp, isYoung: Date.now() - stats.ctimeMs < YOUNG_MS, blob: blobOf(absolute, stats) };
	}
}

/** The id that git gives the file, so that committing a change does not count as a second one. */
function blobOf(path: string, stats: Stats): string {
	try {
		if (stats.size <= MAX_HASHED_BYTES) {
			const content = stats.isSymbolicLink() ? readlinkSync(path, "buffer") : readFileSync(path);
			return createHash("sha1").update(`blob ${content.length}\0`).update(content).digest("hex");
		}
	} catch {
		// Unreadable, or gone since it was listed.
	}
	return `${stats.size} ${stats.mtimeMs}`;
}

function digest(path: string, blob: string | undefined): bigint {
	return blob === undefined ? 0n : BigInt(`0x${digestOf(`${blob} ${path}`)}`);
}
