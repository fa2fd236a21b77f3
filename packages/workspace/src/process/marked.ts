import { setTimeout } from "node:timers/promises";
import { isProcessAlive, processIds, readProc, signalProcess } from "./processes.ts";

const POLL_MS = 20;
/** A git that is writing a ref is soon done, and a server that is asked can remove its socket. */
const STAGES = [
	{ signal: 0, ms: 200 },
	{ signal: "SIGTERM", ms: 1000 },
	{ signal: "SIGKILL", ms: 1000 },
] as const;

/** Ends every other process that has inherited this environment variable. Finds none except on Linux. */
export async function endMarkedProcesses(variable: string): Promise<void> {
	const isMarked = (pid: number): boolean =>
		pid !== process.pid && readProc(`${pid}/environ`).includes(`${variable}=`) && isProcessAlive(pid);
	for (const { signal, ms } of STAGES) {
		const signalled = new Set<number>();
		for (const deadline = Date.now() + ms; Date.now() < deadline; await setTimeout(POLL_MS)) {
			const found = processIds().filter(isMarked);
			if (found.length === 0) return;
			for (const pid of found.filter((pid) => !signalled.has(pid))) {
				signalProcess(pid, signal);
				signalled.add(pid);
			}
		}
	}
}
