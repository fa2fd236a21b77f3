import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { stampOf, statsOf } from "../files.ts";
import { realPathOf } from "../own-files.ts";
import { filesOpenForWriting } from "../process/processes.ts";

const LOG_NAME = /\.log(?:\.\d+)?$|(?:^|\/)nohup\.out$/i;
/** A person may save a file once while the model thinks. */
const IDLE_WRITES = 2;
/** Long enough to see a process that writes once a second. */
const WATCH_MS = 1100;
const POLL_MS = 20;
const MAX_WATCHES = 5;

/** Learns which files are written by a process that runs whether or not the model does anything. */
export class BackgroundWriters {
	readonly #cwd: string;
	readonly #idleWrites = new Map<string, number>();
	readonly #examined = new Set<string>();
	#watches = 0;

	constructor(cwd: string) {
		this.#cwd = cwd;
	}

	writes(path: string): boolean {
		return LOG_NAME.test(path) || (this.#idleWrites.get(path) ?? 0) >= IDLE_WRITES;
	}

	/** The file was written while no tool ran. */
	noteIdleWrite(path: string): void {
		this.#idleWrites.set(path, (this.#idleWrites.get(path) ?? 0) + 1);
	}

	forget(path: string): void {
		this.#idleWrites.delete(path);
	}

	/** Looks, once for each file, whether a process holds it open or goes on writing it. Call it while no tool runs. */
	async examine(paths: readonly string[]): Promise<void> {
		const fresh = paths.filter((path) => !this.#examined.has(path));
		if (fresh.length === 0) return;
		const open = filesOpenForWriting();
		const stampAt = (path: string): string => stampOf(statsOf(join(this.#cwd, path)));
		const stamps = new Map<string, string>();
		for (const path of fresh) {
			this.#examined.add(path);
			if (open.has(realPathOf(join(this.#cwd, path)))) this.#idleWrites.set(path, IDLE_WRITES);
			else stamps.set(path, stampAt(path));
		}
		if (stamps.size === 0 || this.#watches++ >= MAX_WATCHES) return;
		for (let waited = 0; stamps.size > 0 && waited < WATCH_MS; waited += POLL_MS) {
			await setTimeout(POLL_MS);
			for (const [path, stamp] of stamps) {
				if (stampAt(path) === stamp) continue;
				this.#idleWrites.set(path, IDLE_WRITES);
				stamps.delete(path);
			}
		}
	}
}
