import { lstatSync, readdirSync, readFileSync, readlinkSync } from "node:fs";
import { xSync } from "tinyexec";
import { unless } from "../errors.ts";

/** The process has ended, or is another user's, or the system has no `/proc`. */
const NOT_VISIBLE = ["ENOENT", "ESRCH", "EACCES", "EPERM"];

function readProc(path: string): string {
	return unless(NOT_VISIBLE, () => readFileSync(`/proc/${path}`, "latin1")) ?? "";
}

/** Undefined if there is no such process, and on any system but Linux. */
export function processStat(pid: number): { isZombie: boolean; session: number } | undefined {
	const stat = readProc(`${pid}/stat`);
	if (!stat) return undefined;
	const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
	return { isZombie: fields[0] === "Z", session: Number(fields[3]) };
}

/** This process's environment, without the marks by which a run's leftovers are found and ended. */
export function unmarkedEnv(): NodeJS.ProcessEnv {
	return Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith("PI_LOOP_")));
}

/** Empty on any system but Linux. */
export function processIds(): number[] {
	return (unless(NOT_VISIBLE, () => readdirSync("/proc")) ?? []).map(Number).filter(Boolean);
}

/** The processes that have this environment variable. On Linux, only `candidates` are looked at. */
export function processesWith(variable: string, candidates = processIds()): number[] {
	if (process.platform !== "darwin")
		return candidates.filter((pid) => readProc(`${pid}/environ`).includes(`${variable}=`));
	// macOS has no `/proc`, but its `ps` shows the environment.
	const { stdout } = xSync("/bin/ps", ["-xEww", "-o", "pid=,command="], { nodeOptions: { maxBuffer: Infinity } });
	const lines = stdout.split("\n");
	return lines.filter((line) => line.includes(` ${variable}=`)).map((line) => Number.parseInt(line, 10));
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
		(unless(NOT_VISIBLE, () => readdirSync(`/proc/${pid}/fd`)) ?? []).map((fd) => `/proc/${pid}/fd/${fd}`),
	);
	return new Set(
		links.flatMap((link) => unless(NOT_VISIBLE, () => (lstatSync(link).mode & 0o200 ? readlinkSync(link) : [])) ?? []),
	);
}
