import {
	chmodSync,
	lstatSync,
	mkdirSync,
	mkdtempSync,
	readFileSync,
	realpathSync,
	renameSync,
	rmSync,
	type Stats,
	writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { MISSING, unless } from "./errors.ts";
import { encodePath, isEscaped } from "./paths.ts";

/** Dependencies and caches. Outside git there is no ignore file to name them. */
export const GENERATED = [
	".git",
	"node_modules",
	".venv",
	"venv",
	"__pycache__",
	".pytest_cache",
	".mypy_cache",
	".cache",
	"target",
];

const FILES_PER_BATCH = 500;
const YOUNG_MS = 2000;

/** The files that match, relative to `cwd`. A folder stands for all that is in it. */
export async function findFiles(cwd: string, patterns: readonly string[]): Promise<string[]> {
	// Loaded on first use, to keep it out of Pi's start-up.
	const { glob } = await import("tinyglobby");
	const skipped = GENERATED.filter((name) => !patterns.some((pattern) => pattern.split("/").includes(name)));
	return glob([...patterns], {
		cwd,
		dot: true,
		followSymbolicLinks: false,
		ignore: skipped.map((name) => `**/${name}/**`),
	});
}

/** Gives a test of whether a path matches one of the globs, or lies in a folder that does. */
export async function pathMatcher(cwd: string, globs: readonly string[]): Promise<(path: string) => boolean> {
	if (globs.length === 0) return () => false;
	const { default: picomatch } = await import("picomatch");
	const plain = globs.map((glob) => glob.replace(`${cwd}/`, "").replace(/^\.\/|\/$/g, ""));
	const [negated, wanted] = [true, false].map((isNegated) =>
		plain
			.filter((glob) => glob.startsWith("!") === isNegated)
			.map((glob) => glob.replace(/^!/, ""))
			.flatMap((glob) => [glob, `${glob}/**`]),
	);
	const matches = picomatch(wanted ?? [], { dot: true, ignore: negated });
	return (path) => matches(path);
}

/** Undefined when nothing is there, also because a folder on the way has become a file. */
export function statsOf(path: string): Stats | undefined {
	try {
		return lstatSync(isEscaped(path) ? encodePath(path) : path, { throwIfNoEntry: false });
	} catch {
		return undefined;
	}
}

/** Empty if there is no such file. */
export function readText(path: string): string {
	return unless([...MISSING, "EISDIR"], () => readFileSync(path, "utf8")) ?? "";
}

/** The path as it is, if it cannot be resolved. */
export function realPathOf(path: string): string {
	return unless([...MISSING, "EACCES", "ELOOP", "ENAMETOOLONG"], () => realpathSync.native(path)) ?? path;
}

/** A kill or a full disk leaves the old content or the new, never a part. */
export function replaceFile(path: string, content: Buffer | string, mode = 0o600): void {
	const temporary = encodePath(join(dirname(path), `.pi-loop-${process.pid}.tmp`));
	mkdirSync(encodePath(dirname(path)), { recursive: true });
	try {
		writeFileSync(temporary, content, { mode: 0o600 });
		if (mode !== 0o600) chmodSync(temporary, mode);
		renameSync(temporary, encodePath(path));
	} catch (error) {
		rmSync(temporary, { force: true });
		throw error;
	}
}

/** Changes when the file is written. */
export function stampOf(stats: Stats | undefined): string {
	return stats ? `${stats.ino} ${stats.size} ${stats.mode} ${stats.mtimeMs} ${stats.ctimeMs}` : "";
}

/** A file can be written twice within one tick of its clock, so a young file's stamp proves nothing. */
export function isYoung(stats: Stats): boolean {
	return Date.now() - stats.ctimeMs < YOUNG_MS;
}

/** Lets timers and keys through while it works on a long list. */
export async function forEachInBatches<T>(items: Iterable<T>, work: (item: T) => void): Promise<void> {
	let count = 0;
	for (const item of items) {
		work(item);
		if (++count % FILES_PER_BATCH === 0) await setImmediate();
	}
}

export async function withTemporaryFolder<T>(work: (folder: string) => Promise<T>): Promise<T> {
	const folder = mkdtempSync(join(tmpdir(), "pi-loop-"));
	try {
		return await work(folder);
	} finally {
		rmSync(folder, { recursive: true, force: true });
	}
}
