import { existsSync, readdirSync, readFileSync, readlinkSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, isAbsolute, join, resolve } from "node:path";
import { MISSING, unless } from "../errors.ts";
import { GENERATED } from "../files.ts";
import type { Places, Role } from "./sandbox.ts";

const MAX_LINKS = 40;
const UNREADABLE = [...MISSING, "EACCES", "EPERM", "ELOOP", "ENAMETOOLONG", "EISDIR", "EINVAL"];

export function isWithin(path: string, ...folders: readonly string[]): boolean {
	return folders.some((folder) => path === folder || join(path, "/").startsWith(join(folder, "/")));
}

/** Resolves a path as a user types it. */
export function absolute(cwd: string, path: string): string {
	return resolve(cwd, path.replace(/^(?:~|\$HOME|\$\{HOME\})(?=\/|$)/, homedir));
}

/** Follows every link in a path, also one whose target does not exist yet. */
export function realPath(path: string, links = 0): string {
	const real = unless(UNREADABLE, () => realpathSync.native(path));
	if (real || path === dirname(path)) return real ?? path;
	const name = join(realPath(dirname(path), links), basename(path));
	const target = links < MAX_LINKS && linkTarget(name);
	return target ? realPath(isAbsolute(target) ? target : `${dirname(name)}/${target}`, links + 1) : name;
}

/** The real paths of those that exist. */
export function existing(paths: readonly (string | undefined)[]): string[] {
	return [...new Set(paths.flatMap((path) => (path && existsSync(path) ? realPath(path) : [])))];
}

/** Undefined if the path is not a link. */
export const linkTarget = (path: string): string | undefined => unless(UNREADABLE, () => readlinkSync(path));

/** Empty if the file cannot be read. */
export const textOf = (path: string): string => unless(UNREADABLE, () => readFileSync(path, "utf8")) ?? "";

/** Absolute paths. There are none if the folder cannot be read. */
export function entriesOf(folder: string, recursive = false): string[] {
	const names = unless(UNREADABLE, () => readdirSync(folder, { recursive, encoding: "utf8" })) ?? [];
	return names.map((name) => join(folder, name));
}

/** Finds files and folders by name at any depth, several times faster than a glob. */
export function findNamed(folder: string, names: readonly string[]): string[] {
	return (unless(UNREADABLE, () => readdirSync(folder, { withFileTypes: true })) ?? []).flatMap((entry) => {
		if (names.includes(entry.name)) return join(folder, entry.name);
		return entry.isDirectory() && !GENERATED.includes(entry.name) ? findNamed(join(folder, entry.name), names) : [];
	});
}

/** The top of the repository that holds a folder, or else the folder itself. */
export function topOf(folder: string, start = folder): string {
	if (existsSync(join(folder, ".git"))) return folder;
	return folder === dirname(folder) ? start : topOf(dirname(folder), start);
}

/** The copies of the project that a command may change. */
export function workFolders({ cwd, clone, cleanFolder }: Places, role: Role): string[] {
	return existing([clone?.top ?? cwd, role === "model" ? undefined : cleanFolder]);
}

/** The variables that say where temporary files go. Without the last, older nyc and tap write theirs into the home folder. */
export function temporaryVariables(folder: string): Record<string, string> {
	return { TMPDIR: folder, TMP: folder, TEMP: folder, SPAWN_WRAP_SHIM_ROOT: folder };
}
