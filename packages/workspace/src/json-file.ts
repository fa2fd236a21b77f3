import { mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";

/** A crash leaves the old content or the new, never half. */
export function writeJson(path: string, value: unknown): void {
	mkdirSync(dirname(path), { recursive: true });
	const temporary = `${path}.${process.pid}.tmp`;
	writeFileSync(temporary, JSON.stringify(value), { mode: 0o600 });
	renameSync(temporary, path);
}

/** Undefined if the file is missing or damaged. */
export function readJson<T>(path: string): Partial<T> | undefined {
	try {
		return JSON.parse(readFileSync(path, "utf8")) ?? undefined;
	} catch {
		return undefined;
	}
}
