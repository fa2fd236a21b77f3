import { createHash } from "node:crypto";
import {
	chmodSync,
	copyFileSync,
	existsSync,
	mkdirSync,
	readdirSync,
	readFileSync,
	readlinkSync,
	rmSync,
	type Stats,
	symlinkSync,
	writeFileSync,
} from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { attempt, isYoung, stampOf, statsOf } from "./files.ts";
import type { Repository } from "./git.ts";
import { readJson, writeJson } from "./json-file.ts";
import { type OwnFiles, realPathOf } from "./own-files.ts";
import type { Progress } from "./progress/progress.ts";
import { asideFolder, occupantOf, setAside } from "./set-aside.ts";

export interface FileStamp {
	/** Changes when the file is written. */
	stamp: string;
	size: number;
	writtenAt: number;
	/** Names the content and the mode. It reads the file, unless the stamp is one that it has seen. */
	content(): string;
}

export interface Scan {
	files: Map<string, FileStamp>;
	/** The folders that were not entered. */
	skipped: string[];
}

interface Parts {
	cwd: string;
	/** Where the copies and the state are kept, to outlast a crash. */
	folder: string;
	own: OwnFiles;
	progress: Progress;
	repository(): Repository | undefined;
}

/** What was at each path before a swap, and what stood in for it. */
interface Swaps {
	version: 1;
	swaps: [path: string, content: string, standIn: string | null][];
}

const LINK = "link ";
/** Larger files are known by their stamp. */
const MAX_READ_BYTES = 100e6;

/** Looks at files, ignored ones too, keeps copies of them by content, and puts them back. Which ones is the caller's business. */
export class FileKeeper {
	readonly #parts: Parts;
	readonly #seen = new Map<string, { stats: Stats; file: FileStamp }>();

	constructor(parts: Parts) {
		this.#parts = parts;
	}

	/** The files and links under a folder. `enters` is asked about each folder in it, and gets the names in that. */
	scan(folder: string, enters: (path: string, names: () => string[]) => boolean): Scan {
		const scan: Scan = { files: new Map(), skipped: [] };
		const visit = (prefix: string): void => {
			for (const name of this.list(prefix)) {
				const path = prefix + name;
				const stats = name === ".git" ? undefined : statsOf(this.#at(path));
				if (!stats || this.#parts.own.has(path, stats)) continue;
				if (stats.isFile() || stats.isSymbolicLink()) scan.files.set(path, this.#stamp(path, stats));
				else if (stats.isDirectory() && enters(path, () => this.list(path))) visit(`${path}/`);
				else scan.skipped.push(path);
			}
		};
		visit(folder && `${folder}/`);
		return scan;
	}

	list(folder: string): string[] {
		return attempt(() => readdirSync(this.#at(folder))) ?? [];
	}

	/** Of a file, link or folder. */
	look(path: string): FileStamp | undefined {
		const stats = statsOf(this.#at(path));
		return stats && this.#stamp(path, stats);
	}

	/** Empty unless there is a file, or a link to one. */
	read(path: string): string {
		const target = realPathOf(this.#at(path));
		const stats = statsOf(target);
		return (stats?.isFile() && stats.size < MAX_READ_BYTES && attempt(() => readFileSync(target, "utf8"))) || "";
	}

	/** Where a path leads, through any links. Undefined if that is outside the working folder. */
	resolve(path: string): string | undefined {
		const inside = relative(realPathOf(this.#parts.cwd), realPathOf(this.#at(path))).split(sep);
		return inside[0] === ".." ? undefined : inside.join("/");
	}

	/** A folder stands for all that is in it. Undefined outside git. */
	async ignored(): Promise<string[] | undefined> {
		return this.#parts.repository()?.ignored();
	}

	/** Those of the paths that a commit has brought in, and that now differ from it. */
	async committedEdits(paths: ReadonlySet<string>, since: string): Promise<string[]> {
		const repository = paths.size > 0 ? this.#parts.repository() : undefined;
		if (!repository) return [];
		const { commit, paths: differing } = await repository.status();
		const [before, now] = await Promise.all([repository.files(since), repository.files(commit)]);
		return [...new Set(differing)].filter((path) => paths.has(path) && before.get(path)?.id !== now.get(path)?.id);
	}

	/** Empty outside git, and before the first commit. */
	async head(): Promise<string> {
		return (await this.#parts.repository()?.head()) ?? "";
	}

	/** Gives a test of whether a path matches one of the globs, or lies in a folder that does. */
	async matcher(globs: readonly string[]): Promise<(path: string) => boolean> {
		if (globs.length === 0) return () => false;
		const { default: picomatch } = await import("picomatch");
		const plain = globs.map((glob) => glob.replace(`${this.#parts.cwd}/`, "").replace(/^\.\/|\/$/g, ""));
		const matches = picomatch([...plain, ...plain.map((glob) => `${glob}/**`)], { dot: true });
		return (path) => matches(path);
	}

	/** Keeps a copy, and returns the name of its content. Undefined for what is too large, or no file. */
	keep(path: string): string | undefined {
		const content = this.look(path)?.content();
		if (content?.startsWith(LINK)) return content;
		if (!content || !/^\d+ \w+$/.test(content)) return undefined;
		const copy = this.#copyOf(content);
		mkdirSync(dirname(copy), { recursive: true, mode: 0o700 });
		if (!existsSync(copy)) copyFileSync(this.#at(path), copy);
		return content;
	}

	isLink(content: string): boolean {
		return content.startsWith(LINK);
	}

	/** The text of a copy, or where a link points. */
	textOf(content: string): string {
		return this.isLink(content) ? content.slice(LINK.length) : readFileSync(this.#copyOf(content), "utf8");
	}

	/** A new folder's name, for what one round of restoring moves out of its way. */
	asideFolder(): string {
		return asideFolder(this.#parts.own.prefix);
	}

	/** Moves away what is at a path, or stands in place of one of its folders. */
	setAside(path: string, keptIn: string): void {
		const occupant = occupantOf(this.#parts.cwd, path);
		if (occupant) setAside(this.#parts.cwd, occupant, keptIn);
		this.#parts.progress.invalidate();
	}

	/** For caches only. */
	remove(path: string): void {
		rmSync(this.#at(path), { force: true });
	}

	/** Replaces a file with a copy, or with `text` under the copy's mode. */
	putBack(path: string, keptIn: string, content: string, text?: string): void {
		if (!this.isLink(content) && !existsSync(this.#copyOf(content))) throw new Error(`the copy of ${path} is gone`);
		this.setAside(path, keptIn);
		this.#write(path, content, text);
	}

	/** Gives files another text, or takes them away, until `unswap`. That also works after a crash. */
	async swap(texts: ReadonlyMap<string, string | undefined>): Promise<void> {
		await this.#parts.progress.idle();
		const swaps = [...texts].flatMap(([path, text]): Swaps["swaps"] => {
			const content = this.keep(path);
			return content ? [[path, content, text ?? null]] : [];
		});
		writeJson(this.#swapsFile, { version: 1, swaps } satisfies Swaps);
		for (const [path, content, text] of swaps) {
			this.remove(path);
			if (text !== null) this.#write(path, content, text);
		}
	}

	unswap(): void {
		if (!existsSync(this.#swapsFile)) return;
		const keptIn = this.asideFolder();
		for (const [path, content, standIn] of readJson<Swaps>(this.#swapsFile)?.swaps ?? []) {
			if (this.look(path)?.content() === content) continue;
			if (this.read(path) === standIn) this.remove(path);
			this.putBack(path, keptIn, content);
		}
		rmSync(this.#swapsFile);
	}

	/** Stores what the caller needs to make sense of the copies. */
	save(state: unknown): void {
		writeJson(this.#stateFile, state);
	}

	/** Undefined if nothing is stored. Throws if it cannot be read. */
	load(): unknown {
		return existsSync(this.#stateFile) ? JSON.parse(readFileSync(this.#stateFile, "utf8")) : undefined;
	}

	/** Drops the state and all copies. */
	discard(): void {
		this.unswap();
		rmSync(this.#parts.folder, { recursive: true, force: true });
	}

	get #stateFile(): string {
		return join(this.#parts.folder, "state.json");
	}

	get #swapsFile(): string {
		return join(this.#parts.folder, "swaps.json");
	}

	#at(path: string): string {
		return `${this.#parts.cwd}/${path}`;
	}

	#copyOf(content: string): string {
		return join(this.#parts.folder, "copies", content.slice(content.indexOf(" ") + 1));
	}

	#write(path: string, content: string, text: string | undefined): void {
		const absolute = this.#at(path);
		mkdirSync(dirname(absolute), { recursive: true });
		if (this.isLink(content) && text === undefined) symlinkSync(this.textOf(content), absolute);
		else writeFileSync(absolute, text ?? readFileSync(this.#copyOf(content)));
		if (!this.isLink(content)) chmodSync(absolute, Number.parseInt(content, 8));
	}

	#stamp(path: string, stats: Stats): FileStamp {
		// Most files are as they were, and comparing numbers is far cheaper than spelling out a stamp.
		const last = this.#seen.get(path);
		const isSame =
			last?.stats.ctimeMs === stats.ctimeMs &&
			last.stats.ino === stats.ino &&
			last.stats.size === stats.size &&
			last.stats.mtimeMs === stats.mtimeMs;
		if (last && isSame) return last.file;
		const stamp = stampOf(stats);
		let known: string | undefined;
		const content = (): string => {
			known ??= attempt(() => contentOf(this.#at(path), stats)) ?? `unread ${stamp}`;
			return known;
		};
		const file = { stamp, size: stats.size, writtenAt: stats.ctimeMs, content };
		if (!isYoung(stats)) this.#seen.set(path, { stats, file });
		return file;
	}
}

function contentOf(absolute: string, stats: Stats): string | undefined {
	if (stats.isSymbolicLink()) return LINK + readlinkSync(absolute);
	if (!stats.isFile() || stats.size > MAX_READ_BYTES) return undefined;
	return `${(stats.mode & 0o777).toString(8)} ${createHash("sha1").update(readFileSync(absolute)).digest("hex")}`;
}
