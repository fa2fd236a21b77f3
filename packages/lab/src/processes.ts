import { spawnSync } from "node:child_process";

/** A killed process may stay a zombie where nothing reaps orphans. */
export function isAlive(pid: string): boolean {
	const state = spawnSync("ps", ["-o", "stat=", "-p", pid.trim()], { encoding: "utf8" }).stdout.trim();
	return state !== "" && !state.startsWith("Z");
}
