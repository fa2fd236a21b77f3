import { folderOf, isCode, nameOf, stemOf } from "@pi-tireless/core/internal";
import { digestOf, type FileKeeper, type FileStamp } from "@pi-tireless/workspace";

const CACHE =
	/^(?:node_modules|__pycache__|\.(?:[\w-]*cache|tox|nox|nyc_output|hypothesis|turbo|next|gradle|yarn|hg|jj))$/;
const OUTPUT_FOLDER = /(?:^|\/)(?:dist|build|coverage|htmlcov)\//;
/** Up to this size, a file that is written again as it was has not changed. */
const SMALL_BYTES = 1e6;

/** The project's files at one moment, ignored ones included, without dependencies and caches. */
export class Survey {
	readonly files: ReadonlyMap<string, FileStamp>;
	/** Each `node_modules` and virtual environment. */
	readonly dependencyFolders: string[];
	readonly #keeper: FileKeeper;
	readonly #skipped: string[];

	/** The `known` folders are entered whatever they look like. */
	constructor(keeper: FileKeeper, known: ReadonlySet<string> = new Set()) {
		const isForeign = (names: string[]): boolean =>
			["pyvenv.cfg", "CACHEDIR.TAG", "conda-meta"].some((name) => names.includes(name));
		const { files, skipped } = keeper.scan(
			"",
			(path, names) => known.has(`${path}/`) || !(CACHE.test(nameOf(path)) || isForeign(names())),
		);
		this.#keeper = keeper;
		this.#skipped = skipped;
		this.files = files;
		this.dependencyFolders = skipped.filter(
			(path) => nameOf(path) === "node_modules" || keeper.look(`${path}/pyvenv.cfg`),
		);
	}

	/** Names the state of the files that `counts` picks. `isKnown` ones go by their content, as code does. */
	digest(counts: (path: string) => boolean, isKnown: (path: string) => boolean): string {
		const lines = [...this.files].flatMap(([path, file]) => {
			const byContent = isKnown(path) || (isCode(path) && file.size < SMALL_BYTES);
			return counts(path) ? `${path} ${byContent ? file.content() : file.stamp}` : [];
		});
		return digestOf(lines.join("\n"));
	}

	differsFrom(earlier: Survey, path: string): boolean {
		return this.files.get(path)?.stamp !== earlier.files.get(path)?.stamp;
	}

	/** Gives a test of whether a build has made a file. */
	generated(sourceFolders: readonly string[]): (path: string) => boolean {
		const typeScript = new Map(
			[...this.files.keys()].filter((path) => /(?<!\.d)\.[cm]?tsx?$/.test(path)).map((path) => [stemOf(path), path]),
		);
		return (path) => {
			const output = outputFolderOf(path);
			// Of such folders, pytest leaves out only two.
			const isCollected = path.endsWith(".py") && !/(?:^|\/)(?:dist|build)\//.test(path);
			if (output && !sourceFolders.includes(output) && !isCollected) return true;
			const origin =
				/(?:^|\/)(?:lib|out)\//.test(path) &&
				typeScript.get(nameOf(path).replace(/\.(?:[cm]?js(?:\.map)?|d\.ts)$/, ""));
			return Boolean(origin) && folderOf(origin || "") !== folderOf(path);
		};
	}

	/**
	 * Python trusts bytecode whose source has the same size and second. That misses a quick edit, and bytecode can be
	 * planted, so only what a run of ours wrote by `trustedUntil`, from the source as it is, stays.
	 */
	dropDoubtfulBytecode(trustedUntil: number): void {
		for (const folder of this.#skipped.filter((path) => nameOf(path) === "__pycache__")) {
			for (const [path, { writtenAt }] of this.#keeper.scan(folder, () => false).files) {
				const source = this.files.get(`${folderOf(folder)}${nameOf(path).split(".")[0]}.py`);
				if (writtenAt > trustedUntil || (source?.writtenAt ?? 0) >= writtenAt) this.#keeper.remove(path);
			}
		}
	}
}

export function outputFolderOf(path: string): string | undefined {
	const match = OUTPUT_FOLDER.exec(path);
	return match ? path.slice(0, match.index + match[0].length) : undefined;
}

/** Every folder that holds one of the paths, at any depth, with its slash. The top is "". */
export function foldersAround(paths: Iterable<string>): Set<string> {
	const folders = new Set([""]);
	for (const path of paths) {
		for (let folder = folderOf(path); !folders.has(folder); folder = folderOf(folder.slice(0, -1))) folders.add(folder);
	}
	return folders;
}
