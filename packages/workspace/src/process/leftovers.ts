import { setTimeout } from "node:timers/promises";
import { processIds, processStat, readProc, signalProcess } from "./processes.ts";

const GRACE_MS = 200;
const POLL_MS = 10;
/** A process may start another while it is being killed. */
const KILL_ROUNDS = 5;

/**
 * Ends what a command has started: its process group and, on Linux, whatever left that group.
 * Those are known by their session, or by a variable that they inherit. Create it before the command starts.
 */
export class Leftovers {
	/** To be added to the command's environment. The name is unique, so that nested commands keep each other's. */
	readonly env: Record<string, string>;
	readonly #variable = `PI_LOOP_COMMAND_${process.pid}_${process.hrtime.bigint()}`;
	readonly #earlier = new Set(processIds());

	constructor() {
		this.env = { [this.#variable]: "1" };
	}

	/** Asks first, so that a server can remove its socket. */
	async end(leader: number): Promise<void> {
		if (!this.#signal(leader, "SIGTERM")) return;
		for (let waited = 0; waited < GRACE_MS && this.#signal(leader, 0); waited += POLL_MS) await setTimeout(POLL_MS);
		this.kill(leader);
	}

	kill(leader: number): void {
		for (let round = 0; round < KILL_ROUNDS; round++) if (!this.#signal(leader, "SIGKILL")) return;
	}

	/** Returns whether anything was there to get the signal. */
	#signal(leader: number, signal: NodeJS.Signals | 0): boolean {
		const found = processIds().filter((pid) => !this.#earlier.has(pid) && this.#belongs(pid, leader));
		return [-leader, ...found].filter((pid) => signalProcess(pid, signal)).length > 0;
	}

	#belongs(pid: number, leader: number): boolean {
		const stat = processStat(pid);
		if (!stat || stat.isZombie) return false;
		return stat.session === leader || readProc(`${pid}/environ`).includes(`${this.#variable}=`);
	}
}
