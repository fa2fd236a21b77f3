import {
	chmodSync,
	existsSync,
	mkdirSync,
	readFileSync,
	readlinkSync,
	realpathSync,
	rmSync,
	statSync,
	symlinkSync,
	writeFileSync,
} from "node:fs";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { digestOf } from "./digest.ts";
import { findFiles, statsOf } from "./files.ts";
import { writeJson } from "./json-file.ts";
import type { OwnFiles } from "./own-files.ts";
import type { Progress } from "./progress.ts";
import { asideFolder, occupantOf, setAside } from "./set-aside.ts";

/** `data` is base64. */
type Pin = { data: string; mode: number } | { link: string };

export interface Protected {
	paths: string[];
	unmatched: string[];
	scripts: string[];
}

export interface Tampering {
	files: string[];
	keptIn: string;
}

const MAX_FILES = 5000;
const MAX_MEGABYTES = 50;

/** Copies of the files that the model must not change. They are also on disk, to outlast a crash. */
export class Protection {
	readonly #cwd: string;
	readonly #file: string;
	readonly #isOwn: (path: string) => boolean;
	#pins: Map<string, Pin> | undefined;
	#digest = "";

	readonly #prefix: string;
	readonly #progress: Progress;

	constructor({
		cwd,
		file,
		own,
		progress,
	}: { cwd: string; file: string; own: OwnFiles; progress: Progress; onWarning(message: string): void }) {
		this.#prefix = own.prefix;
		this.#progress = progress;
		this.#cwd = realpathSync(cwd);
		this.#file = file;
		this.#isOwn = (path) => own.has(path);
	}

	has(path: string): boolean {
		return this.#pins?.has(path) ?? false;
	}

	/** Changes when the command or a protected file does. */
	identify(command: string): string {
		return digestOf(`${this.#digest} ${command}`);
	}

	afterCheck(): void {}

	async protect({
		scripts,
		globs: protect,
	}: {
		scripts: readonly string[];
		globs: readonly string[];
	}): Promise<Protected> {
		const matches = await Promise.all(protect.map((pattern) => findFiles(this.#cwd, [pattern])));
		const found = [...scripts.flatMap((script) => this.#scriptPaths(script)), ...matches.flat()].flatMap(
			(path) => this.#inside(path) ?? [],
		);
		const paths = [...new Set(found)].filter((path) => !this.#isOwn(path)).sort();
		if (paths.length > MAX_FILES) throw new Error(`--protect matches ${paths.length} files; the limit is ${MAX_FILES}`);
		const bytes = paths.reduce((sum, path) => sum + (statsOf(join(this.#cwd, path))?.size ?? 0), 0);
		if (bytes > MAX_MEGABYTES * 1e6)
			throw new Error(`the files to protect hold ${Math.ceil(bytes / 1e6)} MB; the limit is ${MAX_MEGABYTES} MB`);

		const pins = paths.flatMap((path) => {
			const pin = this.#read(path);
			return pin ? [[path, pin] as [string, Pin]] : [];
		});
		this.release();
		if (pins.length > 0) writeJson(this.#file, { version: 1, pins });
		this.#adopt(pins);
		return {
			paths,
			scripts: scripts.filter((script) => this.#scriptPaths(script).some((path) => this.#inside(path))),
			unmatched: protect.filter((_, index) => matches[index]?.length === 0),
		};
	}

	/** Takes up the pins of before a restart. False if there are none. */
	reload(): boolean {
		if (!this.#pins && existsSync(this.#file)) this.#adopt(JSON.parse(readFileSync(this.#file, "utf8")).pins);
		return this.#pins !== undefined;
	}

	release(): void {
		this.#pins = undefined;
		rmSync(this.#file, { force: true });
	}

	/** Puts back what was changed or deleted, and moves the changed copies aside. */
	restore(): Tampering | undefined {
		this.reload();
		const changed = [...(this.#pins ?? [])].filter(([path, pin]) => !this.#isIntact(path, pin));
		if (changed.length === 0) return undefined;
		const keptIn = asideFolder(this.#prefix);
		this.#progress.invalidate();
		for (const [path, pin] of changed) {
			const occupant = occupantOf(this.#cwd, path);
			if (occupant) setAside(this.#cwd, occupant, keptIn);
			const absolute = join(this.#cwd, path);
			mkdirSync(dirname(absolute), { recursive: true });
			if ("link" in pin) symlinkSync(pin.link, absolute);
			else {
				writeFileSync(absolute, pin.data, "base64");
				chmodSync(absolute, pin.mode);
			}
		}
		return { files: changed.map(([path]) => path), keptIn };
	}

	#adopt(pins: [string, Pin][]): void {
		this.#pins = new Map(pins);
		this.#digest = digestOf(JSON.stringify(pins));
	}

	/** The check's script, and the file behind it if it is a link. */
	#scriptPaths(script: string): string[] {
		const path = resolve(this.#cwd, script);
		return existsSync(path) && statSync(path).isFile() ? [path, realpathSync(path)] : [];
	}

	#inside(path: string): string | undefined {
		const absolute = resolve(this.#cwd, path);
		const inside = relative(this.#cwd, join(realpathSync(dirname(absolute)), basename(absolute)));
		return inside.startsWith(`..${sep}`) || isAbsolute(inside) ? undefined : inside.split(sep).join("/");
	}

	#read(path: string): Pin | undefined {
		const absolute = join(this.#cwd, path);
		const stats = statsOf(absolute);
		if (stats?.isSymbolicLink()) return { link: readlinkSync(absolute) };
		if (!stats?.isFile() || stats.size > MAX_MEGABYTES * 1e6) return undefined;
		return { data: readFileSync(absolute, "base64"), mode: stats.mode & 0o777 };
	}

	#isIntact(path: string, pin: Pin): boolean {
		try {
			return JSON.stringify(this.#read(path)) === JSON.stringify(pin);
		} catch {
			return false;
		}
	}
}
