import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { CACHE } from "../server/install.ts";

/** Runs a program and returns what it printed. If it fails, the error holds its messages. */
export function run(cwd: string, program: string, ...args: string[]): string {
	return execFileSync(program, args, { cwd, encoding: "utf8", stdio: "pipe", maxBuffer: 2 ** 28 });
}

/**
 * Returns the path of `name` in the cache. The first call has `make` build it in a scratch folder and return its path.
 * Only a finished result gets the name, so an interrupted download is never taken for a whole one.
 */
export function cached(name: string, make: (scratch: string) => string): string {
	const path = join(CACHE, name);
	if (existsSync(path)) return path;
	console.error(`Preparing ${path}. This is done once.`);
	mkdirSync(CACHE, { recursive: true });
	const scratch = mkdtempSync(join(CACHE, "scratch-"));
	try {
		renameSync(make(scratch), path);
		return path;
	} finally {
		rmSync(scratch, { recursive: true, force: true });
	}
}
