import { existsSync, mkdirSync, rmdirSync, symlinkSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { MISSING, unless } from "../../errors.ts";
import { isWithin, linkTarget, realPath } from "../paths.ts";

const isThere = (path: string): boolean => existsSync(path) || linkTarget(path) !== undefined;
/** A path, and then each of the folders that it is in. */
const upFrom = (path: string): string[] => (path === dirname(path) ? [] : [path, ...upFrom(dirname(path))]);

/**
 * Keeps paths unchanged while commands run. Only what exists can be mounted read-only. So an empty folder stands in
 * for a missing path that ends in a slash, and whatever a command puts at any other missing path is set aside.
 */
export class Seals {
	readonly standIns: string[] = [];
	readonly #setAside: (path: string) => void;
	readonly #missing = new Set<string>();
	/** A mount lands on a link's target, so a command can replace the link itself. */
	readonly #links = new Map<string, string>();

	constructor(setAside: (path: string) => void) {
		this.#setAside = setAside;
	}

	/** Returns the paths to mount read-only. */
	apply(sealed: readonly string[], writable: readonly string[]): string[] {
		return [...new Set(sealed)].flatMap((path) => {
			for (const step of upFrom(resolve(path)).filter((step) => isWithin(step, ...writable))) {
				const target = linkTarget(step);
				if (target && !this.#links.has(step)) this.#links.set(step, target);
			}
			const real = realPath(resolve(path));
			if (!isWithin(real, ...writable) && !writable.some((folder) => isWithin(folder, real))) return [];
			const absent = path.endsWith("/") ? upFrom(real).filter((step) => !isThere(step)) : [];
			if (absent.length > 0 && unless(["ENOTDIR", "EACCES", "EROFS"], () => mkdirSync(real, { recursive: true })))
				this.standIns.unshift(...absent);
			if (isThere(real)) return real;
			this.#missing.add(real);
			return [];
		});
	}

	/** Undoes what commands did to links and to missing paths. */
	enforce(): void {
		for (const [path, target] of this.#links) {
			if (linkTarget(path) === target) continue;
			if (isThere(path)) this.#setAside(path);
			unless(MISSING, () => symlinkSync(target, path));
		}
		// A new link on the way may lead out of the project. Then the link goes, and not what it leads to.
		for (const path of this.#missing) if (isThere(path)) this.#setAside(upFrom(path).findLast(linkTarget) ?? path);
	}

	/** Call this when no command is running. */
	lift(): void {
		for (const folder of this.standIns.splice(0)) unless([...MISSING, "ENOTEMPTY"], () => rmdirSync(folder));
		this.#missing.clear();
		this.#links.clear();
	}
}
