import { realpathSync, rmSync, statSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { digestOf } from "./digest.ts";
import { attempt, findFiles, isYoung, stampOf, statsOf } from "./files.ts";
import type { Repository } from "./git.ts";
import { writeJson } from "./json-file.ts";
import { type OwnFiles, realPathOf } from "./own-files.ts";
import type { Progress } from "./progress/progress.ts";
import { type Copy, loadCopies, MAX_MEGABYTES, readCopy, type StoredCopies, writeCopy } from "./protected-copies.ts";
import { asideFolder, occupantOf, setAside } from "./set-aside.ts";

interface ToProtect {
	scripts: readonly string[];
	globs: readonly string[];
	/** Further files, which are no part of the check. */
	extras?: readonly string[];
}

export interface Protected {
	paths: string[];
	/** The globs that match no file. */
	unmatched: string[];
	/** Those of the scripts that are files in the working folder. */
	scripts: string[];
}

export interface Tampering {
	files: string[];
	keptIn: string;
}

interface Parts {
	cwd: string;
	/** Where the copies are kept, to outlast a crash. */
	file: string;
	own: OwnFiles;
	progress: Progress;
	repository(): Repository | undefined;
	onWarning(message: string): void;
}

const MAX_FILES = 5000;

/** Keeps copies of the files that the model must not change, and puts them back. */
export class Protection {
	readonly #parts: Parts;
	readonly #cwd: string;
	#stored: StoredCopies | undefined;
	#copies = new Map<string, Copy>();
	#digest = "";
	/** The stamp at which each file was last found intact. */
	readonly #intact = new Map<string, string>();
	readonly #writtenByCheck = new Set<string>();

	constructor(parts: Parts) {
		this.#parts = parts;
		this.#cwd = realPathOf(parts.cwd);
	}

	has(path: string): boolean {
		return this.#copies.has(path);
	}

	/** Changes when the command or one of its protected files does. */
	identify(command: string): string {
		return digestOf(`${this.#digest} ${command}`);
	}

	async protect({ scripts, globs, extras = [] }: ToProtect): Promise<Protected> {
		const matches = await Promise.all(globs.map((glob) => this.#match([glob])));
		const scriptFiles = scripts.map((script) => this.#filesOfScript(script));
		const ofCheck = new Set([...scriptFiles, ...matches].flat());
		const extraFiles = extras.flatMap((path) => this.#filesOfScript(path)).filter((path) => !ofCheck.has(path));
		const paths = [...new Set([...ofCheck, ...extraFiles])].sort();
		if (paths.length > MAX_FILES) throw new Error(`--protect matches ${paths.length} files; the limit is ${MAX_FILES}`);
		const bytes = paths.reduce((sum, path) => sum + (statsOf(join(this.#cwd, path))?.size ?? 0), 0);
		if (bytes > MAX_MEGABYTES * 1e6)
			throw new Error(`the files to protect hold ${Math.ceil(bytes / 1e6)} MB; the limit is ${MAX_MEGABYTES} MB`);

		const pins = paths.flatMap((path): StoredCopies["pins"] => {
			const copy = readCopy(join(this.#cwd, path));
			return copy ? [[path, copy]] : [];
		});
		const commit =
			pins.length > 0
				? await this.#parts
						.repository()
						?.head()
						.catch(() => undefined)
				: undefined;
		const stored: StoredCopies = { version: 2, pins, globs, commit, extras: extraFiles };
		if (pins.length + globs.length > 0) writeJson(this.#parts.file, stored);
		else this.release();
		this.#adopt(stored);
		return {
			paths,
			unmatched: globs.filter((_, index) => matches[index]?.length === 0),
			scripts: scripts.filter((_, index) => scriptFiles[index]?.length),
		};
	}

	/** The content that a protected file is held to. */
	contentOf(path: string): Buffer | undefined {
		const copy = this.#copies.get(path);
		return copy && "data" in copy ? Buffer.from(copy.data, "base64") : undefined;
	}

	/** Changes a protected file, and holds it to the new content from now on. */
	rewrite(path: string, content: Buffer): void {
		const copy = this.#copies.get(path);
		if (!this.#stored || !copy) throw new Error(`${path} is not protected`);
		const rewritten = { ...copy, data: content.toString("base64") };
		this.#copies.set(path, rewritten);
		this.#stored = { ...this.#stored, pins: [...this.#copies] };
		this.#intact.delete(path);
		writeJson(this.#parts.file, this.#stored);
		const absolute = join(this.#cwd, path);
		// What the model has done to the file meanwhile is for the next `restore` to find.
		if (JSON.stringify(attempt(() => readCopy(absolute))) === JSON.stringify(copy)) writeCopy(absolute, rewritten);
	}

	/** Takes up the copies of before a restart. False if there are none. */
	reload(): boolean {
		const stored = this.#stored ? undefined : loadCopies(this.#parts.file, this.#parts.onWarning);
		if (stored) this.#adopt(stored);
		return this.#stored !== undefined;
	}

	release(): void {
		this.#stored = undefined;
		this.#copies.clear();
		rmSync(this.#parts.file, { force: true });
	}

	/** Puts back what was changed or deleted, and moves the changed copies aside. Returns what the model is to blame for. */
	restore(): Tampering | undefined {
		this.reload();
		const { files, keptIn } = this.#putBack();
		// The model may have run the check itself.
		const blamed = files.filter((path) => !this.#writtenByCheck.has(path) || this.#parts.progress.isNamed(path));
		return blamed.length > 0 ? { files: blamed, keptIn } : undefined;
	}

	/** What the check writes is put back too, because the check runs the model's code. */
	afterCheck(): void {
		// If that fails, so does the next `restore`, which reports it.
		const { files = [], keptIn } = attempt(() => this.#putBack()) ?? {};
		const fresh = files.filter((path) => !this.#writtenByCheck.has(path));
		for (const path of fresh) this.#writtenByCheck.add(path);
		if (fresh.length === 0) return;
		const names = fresh.length > 3 ? `${fresh.slice(0, 3).join(", ")} and ${fresh.length - 3} more` : fresh.join(", ");
		this.#parts.onWarning(`Protected files changed while the check ran, and were restored: ${names}. See ${keptIn}.`);
	}

	/** The files that have appeared under a protected glob, except those that the check writes. */
	async added(): Promise<string[]> {
		const { globs = [] } = this.#stored ?? {};
		const isCheckOutput = (path: string): boolean =>
			this.#parts.progress.isCheckOutput(path, statsOf(join(this.#cwd, path))?.ctimeMs ?? 0);
		const matches = globs.length > 0 ? await this.#match(globs) : [];
		return matches.filter((path) => !this.has(path) && !isCheckOutput(path)).sort();
	}

	/** The protected files that a commit has changed since they were protected, so that HEAD differs from the copy. */
	async committedEdits(): Promise<string[]> {
		const repository = this.#parts.repository();
		if (!repository || this.#copies.size === 0) return [];
		const commit = await repository.head();
		// The first format does not say where HEAD was.
		const start = this.#stored?.version === 1 ? commit : (this.#stored?.commit ?? "");
		if (commit === start) return [];
		const [before, now, { paths }] = await Promise.all([
			repository.files(start),
			repository.files(commit),
			repository.status(),
		]);
		const isEdited = (path: string): boolean => JSON.stringify(before.get(path)) !== JSON.stringify(now.get(path));
		return [...new Set(paths)].filter((path) => this.has(path) && isEdited(path)).sort();
	}

	#putBack(): Tampering {
		const changed = [...this.#copies].filter(([path, copy]) => !this.#isIntact(path, copy));
		const keptIn = asideFolder(this.#parts.own.prefix);
		for (const [path, copy] of changed) {
			this.#parts.progress.invalidate();
			const occupant = occupantOf(this.#cwd, path);
			if (occupant) setAside(this.#cwd, occupant, keptIn);
			writeCopy(join(this.#cwd, path), copy);
		}
		return { files: changed.map(([path]) => path), keptIn };
	}

	#adopt(stored: StoredCopies): void {
		this.#stored = stored;
		this.#copies = new Map(stored.pins);
		this.#digest = digestOf(JSON.stringify(stored.pins.filter(([path]) => !stored.extras?.includes(path))));
		this.#intact.clear();
		this.#writtenByCheck.clear();
	}

	async #match(globs: readonly string[]): Promise<string[]> {
		return (await findFiles(this.#cwd, globs)).flatMap((path) => this.#inside(path));
	}

	/** The script, and the file behind it if it is a link. */
	#filesOfScript(script: string): string[] {
		const path = resolve(this.#cwd, script);
		return attempt(() => statSync(path).isFile())
			? [path, realpathSync(path)].flatMap((file) => this.#inside(file))
			: [];
	}

	#inside(path: string): string[] {
		const absolute = resolve(this.#cwd, path);
		const inside = relative(this.#cwd, join(realPathOf(dirname(absolute)), basename(absolute)))
			.split(sep)
			.join("/");
		return inside.startsWith("../") || isAbsolute(inside) || this.#parts.own.has(inside) ? [] : [inside];
	}

	#isIntact(path: string, copy: Copy): boolean {
		const absolute = join(this.#cwd, path);
		const stats = statsOf(absolute);
		if (!stats) return false;
		if (this.#intact.get(path) === stampOf(stats)) return true;
		const isIntact = JSON.stringify(attempt(() => readCopy(absolute))) === JSON.stringify(copy);
		if (isIntact && !isYoung(stats)) this.#intact.set(path, stampOf(stats));
		return isIntact;
	}
}
