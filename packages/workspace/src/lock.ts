import { randomUUID } from "node:crypto";
import { closeSync, existsSync, mkdirSync, openSync, readdirSync, rmdirSync, rmSync } from "node:fs";
import { hostname, uptime } from "node:os";
import { dirname, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { tryLockExclusive } from "@deepseek-ai/node-addon-system/flock";
import { MISSING, unless } from "./errors.ts";
import { readJson, writeJson } from "./json-file.ts";
import { isProcessAlive } from "./process/processes.ts";

export interface Holder {
	pid: number;
	host: string;
	session: string;
	/** When it took the lock, in milliseconds since the epoch. */
	since: number;
}

interface Claim extends Holder {
	version: 2;
	/** False while its process is still looking for rivals. */
	isHeld: boolean;
}

/** A full disk or a read-only folder costs the lock, and must not cost the run. */
const UNWRITABLE = [...MISSING, "ENOSPC", "EDQUOT", "EROFS", "EACCES", "EPERM", "EEXIST", "ENOTEMPTY"];
const RENEW_MS = 5000;
const MAX_ROUNDS = 40;
const MAX_BACKOFF_MS = 50;

/**
 * Says who works in a folder. Each process writes a claim and then reads the others, so of two rivals at least one
 * sees the other and steps back. A claim counts for as long as its process has the file beside it locked: the system
 * keeps that lock through sleep and a change of host name, and frees it when the process dies.
 */
export class FolderLock {
	readonly session: string;
	readonly #findFolders: () => Promise<string[]>;
	readonly #id = randomUUID();
	/** The descriptor of the locked file in each folder. */
	readonly #descriptors = new Map<string, number>();
	#renewal: NodeJS.Timeout | undefined;
	#releases = 0;

	constructor(session: string, findFolders: () => Promise<string[]>) {
		this.session = session;
		this.#findFolders = findFolders;
	}

	/** The other process that has the lock, if there is one. */
	async holder(): Promise<Holder | undefined> {
		return (await this.#rivals(await this.#findFolders())).find(({ isHeld }) => isHeld);
	}

	/** Takes the lock, or returns whoever has it. */
	async acquire(): Promise<Holder | undefined> {
		const releases = this.#releases;
		const folders = await this.#findFolders();
		const holder = {
			version: 2,
			pid: process.pid,
			host: hostname(),
			session: this.session,
			since: Date.now(),
		} as const;
		for (let round = 1; !this.#renewal && releases === this.#releases; round++) {
			await this.#write(folders, { ...holder, isHeld: false });
			const [rival] = await this.#rivals(folders);
			if (rival) {
				this.#removeClaims();
				if (rival.isHeld || round === MAX_ROUNDS) return rival;
				await setTimeout(Math.random() * MAX_BACKOFF_MS);
			} else {
				// It is written again and again, because `git clean` may delete it.
				const hold = (): Promise<void> => this.#write(folders, { ...holder, isHeld: true });
				this.#renewal ??= setInterval(hold, RENEW_MS).unref();
				await hold();
			}
		}
		if (releases !== this.#releases) this.release();
		return undefined;
	}

	release(): void {
		this.#releases++;
		clearInterval(this.#renewal);
		this.#renewal = undefined;
		this.#removeClaims();
	}

	async #write(folders: readonly string[], claim: Claim): Promise<void> {
		// A project that has been deleted stays deleted.
		for (const folder of folders.filter((folder) => existsSync(dirname(folder)))) {
			const path = join(folder, this.#id);
			// Someone who leaves may remove the empty folder at this very moment, so there are two tries.
			const descriptor = existsSync(path) ? undefined : (create(path) ?? create(path));
			if (descriptor !== undefined) {
				const earlier = this.#descriptors.get(folder);
				if (earlier !== undefined) closeSync(earlier);
				this.#descriptors.set(folder, descriptor);
				await tryLock(descriptor);
			}
			if (this.#descriptors.has(folder)) unless(UNWRITABLE, () => writeJson(`${path}.json`, claim));
		}
	}

	#removeClaims(): void {
		for (const [folder, descriptor] of this.#descriptors) {
			remove(join(folder, this.#id));
			closeSync(descriptor);
			unless(UNWRITABLE, () => rmdirSync(folder));
		}
		this.#descriptors.clear();
	}

	async #rivals(folders: readonly string[]): Promise<Claim[]> {
		const claims: Claim[] = [];
		for (const folder of folders) {
			const ids = (unless(UNWRITABLE, () => readdirSync(folder)) ?? []).flatMap(
				(name) => /.*(?=\.json$)/.exec(name) ?? [],
			);
			for (const id of ids.filter((id) => id !== this.#id)) {
				const claim = readJson<Claim>(join(folder, `${id}.json`)) as Claim | undefined;
				if (claim?.pid && (await isAlive(join(folder, id), claim))) claims.push(claim);
				else remove(join(folder, id));
			}
		}
		return claims.sort((a, b) => a.since - b.since);
	}
}

function create(path: string): number | undefined {
	unless(UNWRITABLE, () => mkdirSync(dirname(path), { recursive: true }));
	return unless(UNWRITABLE, () => openSync(path, "w"));
}

function remove(path: string): void {
	for (const file of [`${path}.json`, path]) unless(UNWRITABLE, () => rmSync(file));
}

/** False if another process has the lock. Undefined where there is no `flock`, as on Windows. */
function tryLock(descriptor: number): Promise<boolean | undefined> {
	// The library asks Node for a report, which would look up the name of every open connection.
	Object.assign(process.report ?? {}, { excludeNetwork: true });
	return tryLockExclusive(descriptor).then(
		() => true,
		({ code }: NodeJS.ErrnoException) => (code === "EAGAIN" || code === "EWOULDBLOCK" ? false : undefined),
	);
}

async function isAlive(path: string, { pid, since }: Claim): Promise<boolean> {
	const descriptor = unless(UNWRITABLE, () => openSync(path, "r+"));
	const isFree = descriptor === undefined ? undefined : await tryLock(descriptor).finally(() => closeSync(descriptor));
	// Claims of format 1 have no locked file either. Process ids start again when the machine does.
	return isFree === undefined ? isProcessAlive(pid) && since > Date.now() - uptime() * 1000 : !isFree;
}
