import { Fingerprinter } from "./fingerprint.ts";
import type { Repository } from "./git.ts";
import type { OwnFiles } from "./own-files.ts";

export interface TurnFingerprints {
	before: string;
	after: string;
}

/** So that `run-17.log` and `run-18.log` are one output of the check. */
const shapeOf = (path: string): string => path.replace(/\d+/g, "0");

/**
 * Gives the workspace's fingerprint before and after each turn.
 * It takes one only when something may have changed, and while the model is busy anyway.
 */
export class Progress {
	readonly #fingerprinter: Fingerprinter;
	readonly #onWritten: (path: string) => void;
	/** What every check so far has written. The model may run the check too, and that is no progress. */
	#checkOutputs: Set<string> | undefined;
	#latest: Promise<string> = Promise.resolve("");
	#isLatestValid = false;
	#waiting = 0;
	#before: Promise<string> | undefined;
	#toolRan = false;

	recentFiles: string[] = [];
	readonly #repository: () => Repository | undefined;
	readonly #whole: Fingerprinter;
	#asked: string | undefined;

	constructor({
		cwd,
		own,
		repository,
		isWorkingFile,
	}: { cwd: string; own: OwnFiles; repository(): Repository | undefined; isWorkingFile(path: string): boolean }) {
		const ignores = (path: string): boolean => own.has(path) || isWorkingFile(path);
		this.#repository = repository;
		this.#whole = new Fingerprinter(cwd, (path) => !own.has(path));
		const counts = (path: string): boolean => !ignores(path) && !this.#checkOutputs?.has(shapeOf(path));
		this.#fingerprinter = new Fingerprinter(cwd, counts);
		this.#onWritten = (path) => counts(path) && this.noteEdit(path);
	}

	noteEdit(path: string): void {
		this.recentFiles = [...this.recentFiles.filter((other) => other !== path), path].slice(-12);
	}

	async hasChanged(): Promise<boolean> {
		const earlier = this.#asked ?? (await this.#before);
		this.#asked = await this.#current();
		return this.#asked !== earlier;
	}

	async digest(): Promise<string> {
		this.#whole.repository = this.#repository();
		return (await this.#whole.take()).digest;
	}

	/** Forgets the turn under way, and what the check writes: a new run may have another. */
	reset(): void {
		this.#before = undefined;
		this.#toolRan = false;
		this.#checkOutputs = undefined;
		this.#fingerprinter.recount();
		this.invalidate();
	}

	invalidate(): void {
		this.#isLatestValid = false;
	}

	/** After a failed turn the earlier fingerprint stays, so that its work is credited to the next. */
	beginTurn(): void {
		this.#asked = undefined;
		this.#before ??= this.#current();
	}

	/** A tool must not change the workspace under the fingerprint that it is to be compared with. */
	async beforeTool(_input: unknown): Promise<void> {
		await this.#before;
	}

	afterTool(): void {
		this.#toolRan = true;
		this.invalidate();
	}

	/** If no further tool runs, the fingerprint is ready when the turn ends. */
	lookAhead(): void {
		if (this.#toolRan && this.#waiting === 0) void this.#current();
	}

	async endTurn(): Promise<TurnFingerprints | undefined> {
		const before = this.#toolRan ? this.#before : undefined;
		this.#before = undefined;
		this.#toolRan = false;
		return before && { before: await before, after: await this.#current() };
	}

	/** Runs the check, and learns what it writes. */
	async aroundCheck<T>(check: () => Promise<T>): Promise<T> {
		await this.#current();
		const result = await check();
		void this.#enqueue(() => this.#takeAfterCheck());
		return result;
	}

	async #takeAfterCheck(): Promise<string> {
		const { digest, written } = await this.#fingerprinter.take();
		const earlier = this.#checkOutputs;
		// A formatter in the check rewrites source files too, but not the same ones every time.
		this.#checkOutputs = new Set(written.map(shapeOf).filter((shape) => earlier?.has(shape) ?? true));
		if (this.#checkOutputs.size === (earlier?.size ?? 0)) return digest;
		this.#fingerprinter.recount();
		return (await this.#fingerprinter.take()).digest;
	}

	#current(): Promise<string> {
		if (this.#isLatestValid) return this.#latest;
		return this.#enqueue(async () => {
			const { digest, written } = await this.#fingerprinter.take();
			written.forEach(this.#onWritten);
			return digest;
		});
	}

	#enqueue(take: () => Promise<string>): Promise<string> {
		this.#fingerprinter.repository = this.#repository();
		this.#waiting++;
		this.#isLatestValid = true;
		// A workspace that cannot be read shows no progress.
		this.#latest = this.#latest
			.then(take)
			.catch(() => "")
			.finally(() => this.#waiting--);
		return this.#latest;
	}
}
