import { attempt } from "../files.ts";
import { readJson, writeJson } from "../json-file.ts";
import type { Change } from "./scanner.ts";

/** So that `run-17.log` and `run-18.log` are one output of the check. */
const shapeOf = (path: string): string => path.replace(/\d+/g, "0");

/** Where a run keeps what is certain, since after a restart an output looks like any other new file. */
export interface OutputsMemory {
	file: string;
	run: string;
}

/** Learns which files the check writes, and tells its reports from source files that it only formats. */
export class CheckOutputs {
	readonly #memory: OutputsMemory | undefined;
	readonly #certain: Set<string>;
	/** Files that a check has changed, and every check has written. They may be either. */
	#likely: Set<string> | undefined;
	readonly #changedSinceCheck = new Set<string>();

	constructor(memory?: OutputsMemory) {
		const stored = memory && readJson<{ version: 1; run: string; shapes: string[] }>(memory.file);
		this.#memory = memory;
		this.#certain = new Set(stored?.version === 1 && stored.run === memory?.run ? stored.shapes : []);
	}

	isCertain(path: string): boolean {
		return this.#certain.has(shapeOf(path));
	}

	isLikely(path: string): boolean {
		return this.#likely?.has(path) ?? false;
	}

	noteOtherChanges(changes: readonly Change[]): void {
		if (this.#likely) for (const { path } of changes) this.#changedSinceCheck.add(path);
	}

	noteCheck(changes: readonly Change[]): void {
		const [earlier, known] = [this.#likely, this.#certain.size];
		for (const { path, from, to } of changes) {
			// A formatter creates no files, and finds nothing to do in one that nobody has touched since its last run.
			const isUnprovoked = earlier !== undefined && from !== to && !this.#changedSinceCheck.has(path);
			if (from === undefined || isUnprovoked) this.#certain.add(shapeOf(path));
		}
		this.#likely = new Set(
			changes.filter(({ path, from, to }) => earlier?.has(path) ?? from !== to).map(({ path }) => path),
		);
		this.#changedSinceCheck.clear();
		const memory = this.#memory;
		if (memory && this.#certain.size > known)
			attempt(() => writeJson(memory.file, { version: 1, run: memory.run, shapes: [...this.#certain] }));
	}
}
