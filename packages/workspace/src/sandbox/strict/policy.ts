import { entriesOf, isWithin, linkTarget, realPath } from "../paths.ts";
import type { SandboxOptions, StrictRules } from "../sandbox.ts";

export interface StrictOptions extends SandboxOptions, StrictRules {
	/** A temporary folder that is removed with the sandbox. */
	root: string;
}

/** What a command may touch. All paths are real ones. */
export interface Policy {
	writable: string[];
	/** These are read-only, even inside `writable`. */
	sealed: string[];
	hidden: string[];
	/** Exceptions inside `hidden`, as the `writable` ones are too. */
	readable: string[];
}

export function isHidden({ hidden, readable, writable }: Policy, path: string): boolean {
	const real = realPath(path);
	// A command has its own /proc and /dev. A file tool would see Pi's, and so Pi's environment.
	if (isWithin(real, "/proc", "/dev") || isWithin(path, "/proc")) return true;
	const exceptions = [...readable, ...writable].filter((folder) => isWithin(real, folder));
	return hidden.some((folder) => isWithin(real, folder) && !exceptions.some((open) => isWithin(open, folder)));
}

/** Lists a folder without the holes in it, because a mount of the whole folder would cover them. */
export function around(folder: string, holes: readonly string[]): string[] {
	if (isWithin(folder, ...holes) || linkTarget(folder)) return [];
	if (!holes.some((hole) => isWithin(hole, folder))) return [folder];
	return entriesOf(folder).flatMap((entry) => around(entry, holes));
}
