import { mkdirSync, readlinkSync, rmdirSync, symlinkSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { attempt, statsOf } from "../../files.ts";
import { isWithin, isWithinAny, landingOf, placeOf } from "./places.ts";

/**
 * A path that commands cannot change. Only what exists can be made read-only, so for one that is missing:
 * - `folder`: an empty folder stands in while a command runs. Git does not see it.
 * - `lasting_folder`, `lasting_file`: an empty one is made and stays, since other runs may rely on it.
 * - otherwise, whatever a command puts there is set aside when it ends.
 */
export interface Seal {
	path: string;
	standIn?: "folder" | "lasting_folder" | "lasting_file";
}

export function sealAll(paths: readonly string[], standIn?: Seal["standIn"]): Seal[] {
	return paths.map((path) => ({ path, standIn }));
}

/** Holds seals for as long as commands run, where a read-only mount alone cannot. */
export class Seals {
	readonly standIns: string[] = [];
	readonly #setAside: (path: string) => void;
	readonly #missing = new Set<string>();
	/** A mount lands on a link's target, so the link itself can be replaced. */
	readonly #links = new Map<string, string>();

	constructor(setAside: (path: string) => void) {
		this.#setAside = setAside;
	}

	/** Returns the paths to mount read-only. */
	apply(seals: readonly Seal[], writable: readonly string[]): string[] {
		const landings = new Map([["/", "/"]]);
		// Seals share most of their folders, so each folder is looked at once.
		const follow = (path: string): string => {
			const known = landings.get(path);
			if (known) return known;
			const place = join(follow(dirname(path)), basename(path));
			const isLink = statsOf(place)?.isSymbolicLink();
			if (isLink && isWithinAny(place, writable) && !this.#links.has(place))
				this.#links.set(place, readlinkSync(place));
			const landing = isLink ? landingOf(place) : place;
			landings.set(path, landing);
			return landing;
		};
		const mounts = seals.flatMap(({ path, standIn }) => {
			const landing = follow(resolve(path));
			if (!isWithinAny(landing, writable) && !writable.some((folder) => isWithin(folder, landing))) return [];
			if (!statsOf(landing)) attempt(() => this.#makeStandIn(landing, standIn));
			if (statsOf(landing)) return landing;
			this.#missing.add(landing);
			return [];
		});
		return [...new Set(mounts)];
	}

	/** Undoes what commands did to links and missing paths. */
	enforce(): void {
		for (const [path, target] of this.#links) {
			if (attempt(() => readlinkSync(path)) === target) continue;
			if (statsOf(path)) this.#setAside(path);
			attempt(() => symlinkSync(target, path));
		}
		for (const path of this.#missing) {
			// A link on the way may lead out of the project, and what is there is not ours to move.
			let step = path;
			while (placeOf(step) !== step) step = dirname(step);
			if (statsOf(path)) this.#setAside(step);
		}
	}

	/** Call when no command is running. */
	lift(): void {
		for (const folder of this.standIns.splice(0).reverse()) attempt(() => rmdirSync(folder));
		this.#missing.clear();
		this.#links.clear();
	}

	#makeStandIn(path: string, standIn: Seal["standIn"]): void {
		if (standIn === "lasting_file") writeFileSync(path, "", { flag: "wx" });
		else if (standIn === "lasting_folder") mkdirSync(path, { recursive: true });
		else if (standIn === "folder") {
			if (!statsOf(dirname(path))) this.#makeStandIn(dirname(path), standIn);
			mkdirSync(path);
			this.standIns.push(path);
		}
	}
}
