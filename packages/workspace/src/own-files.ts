import { fstatSync, type Stats } from "node:fs";
import { realPathOf, statsOf } from "./files.ts";
import { pathInside } from "./paths.ts";

/** The files in the working folder that belong to the tooling, and not to the project. */
export class OwnFiles {
	/** A file or folder whose name starts with this is the caller's. */
	readonly prefix: string;
	readonly #cwd: string;
	readonly paths: string[];
	/**
	 * With `> run.log` or nohup, this process's output grows inside the working folder. Without `bigint`, the stats of a
	 * pipe would make Node stop following links in the next import.
	 */
	readonly #outputs = [1, 2].map((output) => fstatSync(output, { bigint: true })).filter((stats) => stats.isFile());

	constructor(cwd: string, prefix: string, paths: readonly string[]) {
		this.#cwd = cwd;
		this.prefix = prefix;
		// Only what lies inside counts. A folder that holds the whole project would hide all of it.
		this.paths = paths.flatMap((path) => pathInside(cwd, path) || pathInside(realPathOf(cwd), realPathOf(path)) || []);
	}

	/** `stats` saves a second look at the file. */
	has(path: string, stats?: Stats): boolean {
		if (path.startsWith(this.prefix) || path.includes(`/${this.prefix}`)) return true;
		return this.paths.some((own) => path === own || path.startsWith(`${own}/`)) || this.#isOutput(path, stats);
	}

	#isOutput(path: string, known: Stats | undefined): boolean {
		const stats = this.#outputs.length > 0 ? (known ?? statsOf(`${this.#cwd}/${path}`)) : undefined;
		return this.#outputs.some(({ ino, dev }) => Number(ino) === stats?.ino && Number(dev) === stats.dev);
	}
}
