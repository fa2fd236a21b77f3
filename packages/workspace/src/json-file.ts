import { appendFileSync, readFileSync, statSync } from "node:fs";
import { MISSING, unless } from "./errors.ts";
import { readText, replaceFile } from "./files.ts";

const MAX_JOURNAL_BYTES = 100_000;

export function writeJson(path: string, value: unknown): void {
	replaceFile(path, JSON.stringify(value));
}

/** Undefined if the file is missing, unreadable or damaged. */
export function readJson<T>(path: string): Partial<T> | undefined {
	return parse(unless([...MISSING, "EACCES", "EISDIR"], () => readFileSync(path, "utf8")));
}

/** For a value that changes several times in an iteration. Adding a line costs far less than replacing a file. */
export function writeLatest(path: string, value: unknown): void {
	// The break comes first, to end a line that a full disk has cut short.
	const line = `\n${JSON.stringify(value)}`;
	const size = statSync(path, { throwIfNoEntry: false })?.size;
	if (size !== undefined && size < MAX_JOURNAL_BYTES) appendFileSync(path, line);
	else replaceFile(path, line);
}

/** The last value that `writeLatest` has written whole. */
export function readLatest<T>(path: string): Partial<T> | undefined {
	return parse(
		readText(path)
			.split("\n")
			.findLast((line) => parse(line)),
	);
}

/** All the lines of a file that are whole. */
export function readJsonLines<T>(path: string): T[] {
	return readText(path)
		.split("\n")
		.flatMap((line) => (parse<T>(line) as T | undefined) ?? []);
}

function parse<T>(text = ""): Partial<T> | undefined {
	try {
		return JSON.parse(text) ?? undefined;
	} catch {
		return undefined;
	}
}
