import { createHash } from "node:crypto";
import { readFileSync, readlinkSync, type Stats } from "node:fs";
import { digestOf } from "../digest.ts";
import { attempt, findFiles, forEachInBatches, gitModeOf, isYoung, stampOf, statsOf } from "../files.ts";
import type { Repository } from "../git.ts";
import type { OwnFiles } from "../own-files.ts";
import { encodePath } from "../paths.ts";
import { CLOCK_SLACK_MS } from "./periods.ts";

/** A file that was written, created or deleted. `from` and `to` name its content, and are absent where it is. */
export interface Change {
	path: string;
	from?: string;
	to?: string;
	/** Absent if the file was deleted, or only came into view, as when its folder is moved. */
	writtenAt?: number;
}

interface KnownFile {
	stamp: string;
	isYoung: boolean;
	content?: string;
	writtenAt?: number;
}

/** Larger files are known by size and time. */
const MAX_HASHED_BYTES = 1024 * 1024;

/** One file's share in a digest. Digests are the XOR of these, so that a change costs one file's work. */
export function shareOf(path: string, content: string | undefined): bigint {
	return content === undefined ? 0n : BigInt(`0x${digestOf(`${content} ${path}`)}`);
}

/** Follows the content of the working folder, committed or not. In git, only the files that differ from HEAD are read. */
export class Scanner {
	digest = 0n;
	readonly #cwd: string;
	readonly #own: OwnFiles;
	#commit = "";
	#committed = new Map<string, string>();
	#uncommitted = new Map<string, KnownFile>();
	#scannedAt = Number.POSITIVE_INFINITY;

	constructor(cwd: string, own: OwnFiles) {
		this.#cwd = cwd;
		this.#own = own;
	}

	isCommitted(path: string): boolean {
		return this.#committed.has(path);
	}

	/** What has changed since the last scan. The first one returns every file. */
	async scan(repository: Repository | undefined): Promise<Change[]> {
		const startedAt = Date.now();
		// The model may have broken the repository, and its files are still there.
		const status = await repository?.status().catch(() => undefined);
		const commit = status?.commit ?? "";
		const committed = commit === this.#commit ? this.#committed : await contentsOf(repository, commit);
		const listed = status ? await this.#expandFolders(status.paths) : await findFiles(this.#cwd, ["**"]);
		const uncommitted = new Map<string, KnownFile>();
		await forEachInBatches(listed, (path) => this.#own.has(path) || uncommitted.set(path, this.#read(path)));

		const heads = committed === this.#committed ? [] : [...committed.keys(), ...this.#committed.keys()];
		const changes: Change[] = [];
		await forEachInBatches(new Set([...uncommitted.keys(), ...this.#uncommitted.keys(), ...heads]), (path) => {
			const [before, now] = [this.#uncommitted.get(path), uncommitted.get(path)];
			const from = before ? before.content : this.#committed.get(path);
			const to = now ? now.content : committed.get(path);
			const isRewritten = now?.content !== undefined && now.stamp !== before?.stamp;
			if ((from === to && !isRewritten) || this.#own.has(path)) return;
			const isRecent = (now?.writtenAt ?? 0) >= this.#scannedAt - CLOCK_SLACK_MS;
			changes.push({ path, from, to, writtenAt: isRecent ? now?.writtenAt : undefined });
			this.digest ^= shareOf(path, from) ^ shareOf(path, to);
		});
		this.#commit = commit;
		this.#committed = committed;
		this.#uncommitted = uncommitted;
		this.#scannedAt = startedAt;
		return changes;
	}

	/** Git lists a nested repository as one folder. */
	async #expandFolders(paths: string[]): Promise<string[]> {
		const expanded = new Set(paths);
		for (const folder of paths.filter((path) => statsOf(`${this.#cwd}/${path}/.git`))) {
			for (const file of await findFiles(`${this.#cwd}/${folder}`, ["**"])) expanded.add(`${folder}/${file}`);
		}
		return [...expanded];
	}

	#read(path: string): KnownFile {
		const absolute = `${this.#cwd}/${path}`;
		const stats = statsOf(absolute);
		if (!stats?.isFile() && !stats?.isSymbolicLink()) return { stamp: "", isYoung: false };
		const stamp = stampOf(stats);
		const earlier = this.#uncommitted.get(path);
		if (earlier?.stamp === stamp && !earlier.isYoung) return earlier;
		const content = `${gitModeOf(stats)} ${blobOf(absolute, stats) ?? `${stats.size} ${stats.mtimeMs}`}`;
		return { stamp, isYoung: isYoung(stats), content, writtenAt: stats.ctimeMs };
	}
}

async function contentsOf(repository: Repository | undefined, commit: string): Promise<Map<string, string>> {
	const files = (await repository?.files(commit)) ?? [];
	return new Map([...files].map(([path, { mode, id }]) => [path, `${mode} ${id}`]));
}

/** The id that git gives the file, so that committing a change does not count as a second one. */
function blobOf(absolute: string, stats: Stats): string | undefined {
	if (stats.size > MAX_HASHED_BYTES) return undefined;
	const path = encodePath(absolute);
	const content = attempt(() => (stats.isSymbolicLink() ? readlinkSync(path, "buffer") : readFileSync(path)));
	return content && createHash("sha1").update(`blob ${content.length}\0`).update(content).digest("hex");
}
