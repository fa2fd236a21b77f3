import { readFileSync } from "node:fs";
import { replaceFile } from "./files.ts";

export function writeJson(path: string, value: unknown): void {
	replaceFile(path, JSON.stringify(value));
}

/** Undefined if the file is missing or damaged. */
export function readJson<T>(path: string): Partial<T> | undefined {
	try {
		return JSON.parse(readFileSync(path, "utf8")) ?? undefined;
	} catch {
		return undefined;
	}
}
