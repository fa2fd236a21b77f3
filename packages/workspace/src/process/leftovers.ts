import { setTimeout } from "node:timers/promises";
import { isProcessAlive, processesWith, processIds, processStat, signalProcess } from "./processes.ts";

const POLL_MS = 10;
const GRACE_MS = 1000;
/** A git that is writing a ref is soon done, and would leave a lock file if it were ended. */
const SETTLE_MS = 200;

/** Sends the signal once to each process that `find` returns, until none is left or the time is up. */
async function signalAll(find: () => number[], signal: NodeJS.Signals | 0, ms: number): Promise<boolean> {
	const signalled = new Set<number>();
	for (const deadline = Date.now() + ms; Date.now() < deadline; await setTimeout(POLL_MS)) {
		const found = find().filter((pid) => pid !== process.pid && isProcessAlive(pid));
		if (found.length === 0) return true;
		for (const pid of found.filter((pid) => !signalled.has(pid))) {
			signalProcess(pid, signal);
			signalled.add(pid);
		}
	}
	return false;
}

/** It asks before it kills, so that a server can remove its socket. */
export async function endProcesses(find: () => number[]): Promise<void> {
	if (!(await signalAll(find, "SIGTERM", GRACE_MS))) await signalAll(find, "SIGKILL", GRACE_MS);
}

/** Ends every other process that has inherited this environment variable. */
export async function endMarkedProcesses(variable: string): Promise<void> {
	const find = (): number[] => processesWith(variable);
	if (!(await signalAll(find, 0, SETTLE_MS))) await endProcesses(find);
}

/** Call it before a command starts. `find` returns what the command has started, given the id of its shell. */
export function trackProcesses(): { env: Record<string, string>; find(shell: number): number[] } {
	// The name is unique, so that a command inside a command carries both.
	const variable = `PI_LOOP_COMMAND_${process.pid}_${process.hrtime.bigint()}`;
	const earlier = new Set(processIds());
	return {
		env: { [variable]: "1" },
		find(shell) {
			const later = processIds().filter((pid) => !earlier.has(pid));
			// A process may drop the variable or leave the session, but seldom does both.
			const session =
				process.platform === "linux" ? later.filter((pid) => processStat(pid)?.session === shell) : [-shell];
			return [...session, ...processesWith(variable, later)];
		},
	};
}
