import { readdirSync, readlinkSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, isAbsolute, join, resolve } from "node:path";
import { attempt, statsOf } from "../../files.ts";

const MAX_LINKS = 40;

export function isWithin(path: string, folder: string): boolean {
	return path === folder || path.startsWith(folder === "/" ? folder : `${folder}/`);
}

export function isWithinAny(path: string, folders: readonly string[]): boolean {
	return folders.some((folder) => isWithin(path, folder));
}

/** A path as a user types it. */
export function absolute(cwd: string, path: string): string {
	return resolve(cwd, path.replace(/^(?:~|\$HOME|\$\{HOME\})(?=\/|$)/, homedir));
}

/** Where a write to this path would land: through every link, also one whose target is not there yet. */
export function landingOf(path: string, links = 0): string {
	const real = attempt(() => realpathSync.native(path));
	if (real) return real;
	const place = placeOf(path, links);
	const target = links < MAX_LINKS && attempt(() => readlinkSync(place));
	return target ? landingOf(isAbsolute(target) ? target : `${dirname(place)}/${target}`, links + 1) : place;
}

/** Where the name itself is, if it is a link too. */
export function placeOf(path: string, links = 0): string {
	return join(landingOf(dirname(path), links), basename(path));
}

/** Absolute paths. None if it is no folder. */
export function entriesOf(folder: string): string[] {
	return (attempt(() => readdirSync(folder)) ?? []).map((name) => join(folder, name));
}

/** The files and links at any depth. */
export function filesUnder(folder: string): string[] {
	const entries = attempt(() => readdirSync(folder, { withFileTypes: true })) ?? [];
	return entries.flatMap((entry) =>
		entry.isDirectory() ? filesUnder(join(folder, entry.name)) : join(folder, entry.name),
	);
}

/** A folder less the holes in it, as the entries that make it up. A mount of the whole would cover the holes. */
export function around(folder: string, holes: readonly string[]): string[] {
	if (isWithinAny(folder, holes) || statsOf(folder)?.isSymbolicLink()) return [];
	if (!holes.some((hole) => isWithin(hole, folder))) return [folder];
	return entriesOf(folder).flatMap((entry) => around(entry, holes));
}
