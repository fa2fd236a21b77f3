import { existsSync } from "node:fs";
import { ignorePatternOf, joinNul, splitNul } from "../paths.ts";
import { stampOfNames } from "./names.ts";
import type { Snapshots } from "./snapshots.ts";

/** Installed packages, caches and what file browsers leave. They are no part of a project, even if it has no `.gitignore` to say so. */
const NEVER_LISTED = ["node_modules", "__pycache__", "*.egg-info", ".DS_Store", "._*", "Thumbs.db"];
/** The files that mark their folder as a virtual environment, or as a cache such as Cargo's `target`. */
export const MARKERS = ["pyvenv.cfg", "CACHEDIR.TAG", "conda-meta/history"];
const MARKER = new RegExp(`^(.+)/(?:${MARKERS.join("|")})$`);
const EMPTY_BLOB = "e69de29bb2d1d6434b8b29ae775ad8c2e48c5391";

export interface ListingOptions {
	top: string;
	/** Where git keeps what it has seen. Each process begins a new one, so that a kill cannot spoil it. */
	index: string;
	/** Patterns to leave out, as in `.gitignore`, and a file that holds more of them. */
	exclude?: readonly string[];
	excludeFile?: string;
}

/** Asks git which files of a folder may have changed. Paths are from the top of that folder. */
export class Listing {
	/** The folders that are git repositories of their own. Their files are listed like any others. */
	readonly #innerRepositories = new Set<string>();
	readonly #snapshots: Snapshots;
	readonly #options: ListingOptions;
	readonly #patterns: string[];
	/** Once git remembers files, its list depends on their content too. */
	#remembers = false;
	#last: { stamp: string; paths: string[] } | undefined;

	constructor(snapshots: Snapshots, options: ListingOptions) {
		this.#snapshots = snapshots;
		this.#options = options;
		this.#patterns = [...NEVER_LISTED, ...(options.exclude ?? [])];
	}

	/** All that is not ignored, but for the files that are still as `remember` found them. */
	async changed(): Promise<string[]> {
		const { top, excludeFile } = this.#options;
		const stamp = (): string | undefined =>
			this.#remembers ? undefined : stampOfNames(top, [".git", ...NEVER_LISTED], excludeFile);
		// In a small project, starting git would be most of what an iteration costs.
		const before = stamp();
		if (before && before === this.#last?.stamp) return this.#last.paths;
		const paths = await this.#list();
		this.#last = before && before === stamp() ? { stamp: before, paths } : undefined;
		return paths;
	}

	async #list(): Promise<string[]> {
		const paths = splitNul(await this.#git(["ls-files", "-z", "--modified", "--others", ...this.#exclusions]));
		const caches = paths.flatMap((path) => MARKER.exec(path)?.[1] ?? []).filter((folder) => this.exclude(folder));
		const repositories = paths
			.flatMap((path) => (path.endsWith("/") ? path.slice(0, -1) : []))
			.filter((folder) => !this.#innerRepositories.has(folder));
		if (caches.length + repositories.length === 0) return paths;
		// Git enters another repository only if its index has a file in there.
		const input = joinNul(repositories.map((folder) => `100644 ${EMPTY_BLOB}\t${folder}/.pi-loop-inner`));
		await this.#git(["update-index", "-z", "--index-info"], input);
		for (const folder of repositories) this.#innerRepositories.add(folder);
		return this.#list();
	}

	/** What is never listed. A folder stands for all that is in it. */
	async ignored(): Promise<string[]> {
		const args = ["ls-files", "-z", "--others", "--ignored", "--directory", ...this.#exclusions];
		return splitNul(await this.#git(args)).map((path) => path.replace(/\/$/, ""));
	}

	async remember(paths: readonly string[]): Promise<void> {
		this.#remembers = true;
		await this.#git(["update-index", "--add", "--remove", "--replace", "--info-only", "-z", "--stdin"], joinNul(paths));
	}

	/** Stops listing a folder. False if that was so already. */
	exclude(folder: string): boolean {
		const pattern = `${ignorePatternOf(folder)}/`;
		this.#last = undefined;
		return !this.#patterns.includes(pattern) && this.#patterns.push(pattern) > 0;
	}

	get #exclusions(): string[] {
		const { excludeFile = "" } = this.#options;
		return [
			"--exclude-standard",
			...this.#patterns.map((pattern) => `--exclude=${pattern}`),
			...(existsSync(excludeFile) ? [`--exclude-from=${excludeFile}`] : []),
		];
	}

	#git(args: readonly string[], input?: Buffer): Promise<Buffer> {
		const { top, index } = this.#options;
		return this.#snapshots.git(args, { cwd: top, input, env: { GIT_WORK_TREE: top, GIT_INDEX_FILE: index } });
	}
}
