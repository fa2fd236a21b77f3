import { execFileSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { existsSync, readdirSync, readlinkSync, rmdirSync, rmSync } from "node:fs";
import { hostname } from "node:os";
import { dirname, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { attempt } from "./files.ts";
import { readJson, writeJson } from "./json-file.ts";
import { processStat, signalProcess } from "./process/processes.ts";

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
	version: 1;
	id: string;
	/** False while its process is still looking for rivals. */
	isHeld: boolean;
	/** Process ids are reused, and mean nothing in another container. */
	processStart: string;
	namespace: string;
	renewedAt: number;
}

const RENEW_MS = 5000;
/** A holder on another machine cannot be seen, so it counts as dead once it stops renewing. */
const REMOTE_VALID_MS = 30_000;
const POLL_MS = 250;
const MAX_ROUNDS = 40;
const MAX_BACKOFF_MS = 50;

/**
 * Says who works in a folder. Each process writes a claim and then reads the others, so of two rivals at least one
 * sees the other and steps back. A lock that expires with time would be taken from a holder that is only asleep.
 */
export class FolderLock {
	readonly #session: string;
	readonly #findFolders: () => Promise<string[]>;
	readonly #id = randomUUID();
	#held: { claim: Claim; folders: string[]; timer: NodeJS.Timeout } | undefined;
	#releases = 0;

	/** Claims are read from all of the folders, and written to the first two. */
	constructor(session: string, findFolders: () => Promise<string[]>) {
		this.#session = session;
		this.#findFolders = findFolders;
	}

	/** The live holders besides this one, oldest first. */
	async holders(): Promise<Holder[]> {
		return this.#rivals(await this.#findFolders())
			.filter(({ isHeld }) => isHeld)
			.map(holderOf);
	}

	/** A holder in another container cannot be seen to have died. Waits until each has renewed its claim, or lost it. */
	async outwaitSilentHolders(): Promise<void> {
		const [folders, since] = [await this.#findFolders(), Date.now()];
		while (this.#rivals(folders).some((claim) => isRemote(claim) && claim.renewedAt < since)) await setTimeout(POLL_MS);
	}

	/** Call it again to change `exclusive`. If that is refused, the lock is still held as it was. */
	async acquire({ exclusive }: { exclusive: boolean }): Promise<Acquisition> {
		const releases = this.#releases;
		const folders = await this.#findFolders();
		const written = folders.slice(0, 2);
		for (let round = 1; ; round++) {
			const claim = this.#newClaim(exclusive);
			this.#write(written, claim);
			const rivals = this.#rivals(folders);
			const rival =
				rivals.find(({ session }) => session === this.#session) ?? rivals.find((other) => exclusive || other.exclusive);
			if (!rival) {
				this.#hold(written, { ...claim, isHeld: true });
				if (releases !== this.#releases) this.release();
				return { acquired: true, others: rivals.map(holderOf) };
			}
			if (this.#held) this.#write(written, this.#held.claim);
			else this.#remove(written);
			const reason = rival.session === this.#session ? "same_session" : "exclusive";
			if (rival.isHeld || round === MAX_ROUNDS) return { acquired: false, reason, holder: holderOf(rival) };
			await setTimeout(Math.random() * MAX_BACKOFF_MS);
		}
	}

	release(): void {
		this.#releases++;
		clearInterval(this.#held?.timer);
		this.#remove(this.#held?.folders ?? []);
		this.#held = undefined;
	}

	#newClaim(exclusive: boolean): Claim {
		const { pid } = process;
		const since = this.#held?.claim.since ?? Date.now();
		const identity = { pid, host: hostname(), namespace: pidNamespace(), processStart: startOf(pid) ?? "" };
		return {
			version: 1,
			id: this.#id,
			session: this.#session,
			since,
			exclusive,
			isHeld: false,
			renewedAt: 0,
			...identity,
		};
	}

	#hold(folders: string[], claim: Claim): void {
		clearInterval(this.#held?.timer);
		this.#remove(this.#held?.folders.filter((folder) => !folders.includes(folder)) ?? []);
		// Renewing also brings back a claim that was deleted.
		const timer = setInterval(() => this.#write(folders, claim), RENEW_MS).unref();
		this.#held = { claim, folders, timer };
		this.#write(folders, claim);
	}

	#rivals(folders: readonly string[]): Claim[] {
		const claims = new Map<string, Claim>();
		for (const folder of folders) {
			const names = attempt(() => readdirSync(folder)) ?? [];
			for (const name of names.filter((name) => name.endsWith(".json"))) {
				const claim = readJson<Claim>(join(folder, name));
				if (!claim?.pid || claim.id === this.#id) continue;
				if (isAlive(claim as Claim)) claims.set(name, claim as Claim);
				else attempt(() => rmSync(join(folder, name)));
			}
		}
		return [...claims.values()].sort((a, b) => a.since - b.since);
	}

	/** A full disk or a read-only folder costs the lock, and must not cost the run. A deleted project stays deleted. */
	#write(folders: readonly string[], claim: Claim): void {
		for (const folder of folders.filter((folder) => existsSync(dirname(folder)))) {
			const write = (): boolean => {
				writeJson(join(folder, `${this.#id}.json`), { ...claim, renewedAt: Date.now() });
				return true;
			};
			// Someone who leaves may remove the empty folder at this very moment.
			attempt(write) ?? attempt(write);
		}
	}

	#remove(folders: readonly string[]): void {
		for (const folder of folders) {
			attempt(() => rmSync(join(folder, `${this.#id}.json`)));
			attempt(() => rmdirSync(folder));
		}
	}
}

function holderOf({ pid, host, session, since, exclusive }: Claim): Holder {
	return { pid, host, session, since, exclusive };
}

function isRemote({ host, namespace }: Claim): boolean {
	return host !== hostname() || namespace !== pidNamespace();
}

function isAlive(claim: Claim): boolean {
	const { pid, processStart, renewedAt } = claim;
	if (isRemote(claim)) return Date.now() - renewedAt < REMOTE_VALID_MS;
	return signalProcess(pid, 0) && (startOf(pid) ?? processStart) === processStart;
}

function pidNamespace(): string {
	return attempt(() => readlinkSync("/proc/self/ns/pid")) ?? "";
}

/** Undefined if the system does not say. */
function startOf(pid: number): string | undefined {
	const stat = processStat(pid);
	if (stat) return stat.isZombie ? "exited" : stat.startedAt;
	if (process.platform !== "darwin") return undefined;
	const env = { LC_ALL: "C", TZ: "UTC" };
	return attempt(() => execFileSync("/bin/ps", ["-o", "lstart=", "-p", String(pid)], { env, encoding: "utf8" }));
}
