import { type Dirent, readdirSync } from "node:fs";
import { attempt, isYoung, statsOf } from "../../files.ts";

interface Listing {
	stamp: string;
	folders: string[];
	found: string[];
}

/** Finds entries by name in a tree, again and again. A folder is read anew only if it has changed. */
export class FolderIndex {
	readonly #wants: (entry: Dirent) => boolean;
	readonly #skips: (name: string) => boolean;
	#listings = new Map<string, Listing>();

	constructor(wants: (entry: Dirent) => boolean, skips: (name: string) => boolean) {
		this.#wants = wants;
		this.#skips = skips;
	}

	find(root: string): string[] {
		const listings = new Map<string, Listing>();
		const pending = [root];
		for (const folder of pending) {
			const listing = this.#list(folder);
			listings.set(folder, listing);
			for (const child of listing.folders) pending.push(child);
		}
		this.#listings = listings;
		return [...listings.values()].flatMap(({ found }) => found);
	}

	#list(folder: string): Listing {
		const stats = statsOf(folder);
		const stamp = `${stats?.ino} ${stats?.ctimeMs}`;
		const known = this.#listings.get(folder);
		if (known?.stamp === stamp) return known;
		const entries = attempt(() => readdirSync(folder, { withFileTypes: true })) ?? [];
		const pathOf = ({ name }: Dirent): string => `${folder}/${name}`;
		return {
			stamp: stats && !isYoung(stats) ? stamp : "",
			folders: entries.filter((entry) => entry.isDirectory() && !this.#skips(entry.name)).map(pathOf),
			found: entries.filter(this.#wants).map(pathOf),
		};
	}
}
