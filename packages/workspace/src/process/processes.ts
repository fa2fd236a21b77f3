import { lstatSync, readdirSync, readFileSync, readlinkSync } from "node:fs";
import { attempt } from "../files.ts";

/** The fields of `/proc/PID/stat` that follow the program's name, or none where the system has no such file. */
export function processStat(pid: number): { isZombie: boolean; session: number; startedAt: string } | undefined {
	const stat = readProc(`${pid}/stat`);
	if (!stat) return undefined;
	const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
	return { isZombie: fields[0] === "Z", session: Number(fields[3]), startedAt: fields[19] ?? "" };
}

export function readProc(path: string): string {
	try {
		return readFileSync(`/proc/${path}`, "latin1");
	} catch {
		return "";
	}
}

export function processIds(): number[] {
	try {
		return readdirSync("/proc").map(Number).filter(Boolean);
	} catch {
		return [];
	}
}

/** False if there is no such process or group. */
export function signalProcess(pid: number, signal: NodeJS.Signals | 0): boolean {
	try {
		return process.kill(pid, signal);
	} catch (error) {
		return (error as NodeJS.ErrnoException).code === "EPERM";
	}
}

export function isProcessAlive(pid: number): boolean {
	return signalProcess(pid, 0) && !processStat(pid)?.isZombie;
}

/** The real paths of the files that some process has open for writing. Empty except on Linux. */
export function filesOpenForWriting(): Set<string> {
	const links = processIds().flatMap((pid) =>
		(attempt(() => readdirSync(`/proc/${pid}/fd`)) ?? []).map((descriptor) => `/proc/${pid}/fd/${descriptor}`),
	);
	return new Set(
		links.flatMap((link) => attempt(() => (lstatSync(link).mode & 0o200 ? readlinkSync(link) : [])) ?? []),
	);
}
