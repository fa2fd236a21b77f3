import {
	chmodSync,
	existsSync,
	mkdirSync,
	readFileSync,
	readlinkSync,
	renameSync,
	symlinkSync,
	writeFileSync,
} from "node:fs";
import { dirname } from "node:path";
import { statsOf } from "./files.ts";
import { readJson } from "./json-file.ts";

/** `data` is base64. */
export type Copy = { data: string; mode: number } | { link: string };

/** The pins file. Version 1 has only `pins`. */
export interface StoredCopies {
	version: 1 | 2;
	pins: [path: string, copy: Copy][];
	globs?: readonly string[];
	/** The paths among them that are no part of the check. */
	extras?: readonly string[];
	/** HEAD when the copies were made. Empty before the first commit. */
	commit?: string;
}

export const MAX_MEGABYTES = 50;

export function readCopy(absolute: string): Copy | undefined {
	const stats = statsOf(absolute);
	if (stats?.isSymbolicLink()) return { link: readlinkSync(absolute) };
	if (!stats?.isFile() || stats.size > MAX_MEGABYTES * 1e6) return undefined;
	return { data: readFileSync(absolute, "base64"), mode: stats.mode & 0o777 };
}

export function writeCopy(absolute: string, copy: Copy): void {
	mkdirSync(dirname(absolute), { recursive: true });
	if ("link" in copy) symlinkSync(copy.link, absolute);
	else {
		writeFileSync(absolute, copy.data, { encoding: "base64", mode: 0o600 });
		chmodSync(absolute, copy.mode);
	}
}

/** A damaged file is set aside, so that it is reported once and blocks nothing. */
export function loadCopies(file: string, onWarning: (message: string) => void): StoredCopies | undefined {
	if (!existsSync(file)) return undefined;
	const stored = readJson<StoredCopies>(file);
	if (
		Array.isArray(stored?.pins) &&
		stored.pins.every(isPin) &&
		[stored.globs ?? [], stored.extras ?? []].every(Array.isArray)
	)
		return stored as StoredCopies;
	const kept = `${file}.damaged`;
	renameSync(file, kept);
	onWarning(
		`${file} is damaged, and was moved to ${kept}. It held the copies of the protected files, so they are now protected as they stand. Check that the model has not changed them.`,
	);
	return undefined;
}

function isPin(pin: unknown): boolean {
	const [path, copy] = Array.isArray(pin) ? pin : [];
	const isFile = typeof copy?.data === "string" && Number.isInteger(copy.mode);
	return typeof path === "string" && path !== "" && (isFile || typeof copy?.link === "string");
}
