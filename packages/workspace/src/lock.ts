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
	/** Whether it would roll back or commit, and so cannot share the folder. */
	exclusive: boolean;
}

export type Acquisition =
	{ acquired: true; others: Holder[] } | { acquired: false; reason: "same_session" | "exclusive"; holder: Holder };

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
	readonly #session: string;
	readonly #findFolders: () => Promise<string[]>;
	readonly #id = randomUUID();
	/** The descriptor of the locked file in each folder. */
	readonly #descriptors = new Map<string, number>();
	#held: { claim: Claim; timer: NodeJS.Timeout } | undefined;
	#releases = 0;

	constructor(session: string, findFolders: () => Promise<string[]>) {
		this.#session = session;
		this.#findFolders = findFolders;
	}

	/** The live holders besides this one, oldest first. */
	async holders(): Promise<Holder[]> {
		return (await this.#rivals(await this.#findFolders())).filter(({ isHeld }) => isHeld);
	}

	/** Call it again to change `exclusive`. If that is refused, the lock is still held as it was. */
	async acquire({ exclusive }: { exclusive: boolean }): Promise<Acquisition> {
		const releases = this.#releases;
		const folders = await this.#findFolders();
		const holder = { pid: process.pid, host: hostname(), session: this.#session, exclusive };
		for (let round = 1; ; round++) {
			const claim: Claim = { version: 2, ...holder, since: this.#held?.claim.since ?? Date.now(), isHeld: false };
			await this.#write(folders, claim);
			const rivals = await this.#rivals(folders);
			const rival =
				rivals.find(({ session }) => session === this.#session) ?? rivals.find((other) => exclusive || other.exclusive);
			if (!rival) {
				await this.#hold(folders, { ...claim, isHeld: true });
				if (releases !== this.#releases) this.release();
				return { acquired: true, others: rivals };
			}
			if (this.#held) await this.#write(folders, this.#held.claim);
			else this.#removeClaims();
			const reason = rival.session === this.#session ? "same_session" : "exclusive";
			if (rival.isHeld || round === MAX_ROUNDS) return { acquired: false, reason, holder: rival };
			await setTimeout(Math.random() * MAX_BACKOFF_MS);
		}
	}

	release(): void {
		this.#releases++;
		clearInterval(this.#held?.timer);
		this.#held = undefined;
		this.#removeClaims();
	}

	async #hold(folders: string[], claim: Claim): Promise<void> {
		clearInterval(this.#held?.timer);
		// `git clean` may delete a claim.
		this.#held = { claim, timer: setInterval(() => this.#write(folders, claim), RENEW_MS).unref() };
		await this.#write(folders, claim);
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
		const claims = new Map<string, Claim>();
		for (const folder of folders) {
			const ids = (unless(UNWRITABLE, () => readdirSync(folder)) ?? []).flatMap(
				(name) => /.*(?=\.json$)/.exec(name) ?? [],
			);
			for (const id of ids.filter((id) => id !== this.#id)) {
				const claim = readJson<Claim>(join(folder, `${id}.json`)) as Claim | undefined;
				if (claim?.pid && (await isAlive(join(folder, id), claim))) claims.set(id, claim);
				else remove(join(folder, id));
			}
		}
		return [...claims.values()].sort((a, b) => a.since - b.since);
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
