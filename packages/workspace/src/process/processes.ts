import { lstatSync, readdirSync, readFileSync, readlinkSync } from "node:fs";
import { xSync } from "tinyexec";
import { unless } from "../errors.ts";

/** The process has ended, or is another user's, or the system has no `/proc`. */
const NOT_VISIBLE = ["ENOENT", "ESRCH", "EACCES", "EPERM"];

function readProc(path: string): string {
	return unless(NOT_VISIBLE, () => readFileSync(`/proc/${path}`, "latin1")) ?? "";
}

/** macOS has no `/proc`. */
function ps(...args: string[]): string {
	return xSync("/bin/ps", args, { nodeOptions: { env: { LC_ALL: "C", TZ: "UTC" }, maxBuffer: Infinity } }).stdout;
}

/** Undefined if there is no such process, and on any system but Linux. */
export function processStat(pid: number): { isZombie: boolean; session: number; startedAt: string } | undefined {
	const stat = readProc(`${pid}/stat`);
	if (!stat) return undefined;
	const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
	return { isZombie: fields[0] === "Z", session: Number(fields[3]), startedAt: fields[19] ?? "" };
}

/** Tells a process from a later one with the same id. Undefined if the system does not say. */
export function processStart(pid: number): string | undefined {
	return process.platform === "darwin" ? ps("-o", "lstart=", "-p", String(pid)) : processStat(pid)?.startedAt;
}

/** Empty on any system but Linux. */
export function processIds(): number[] {
	return (unless(NOT_VISIBLE, () => readdirSync("/proc")) ?? []).map(Number).filter(Boolean);
}

/** The processes that have this environment variable. On Linux, only `candidates` are looked at. */
export function processesWith(variable: string, candidates = processIds()): number[] {
	if (process.platform !== "darwin")
		return candidates.filter((pid) => readProc(`${pid}/environ`).includes(`${variable}=`));
	const lines = ps("-xEww", "-o", "pid=,command=").split("\n");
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
