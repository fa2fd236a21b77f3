import { appendFileSync, existsSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Snapshot } from "../snapshots/snapshots.ts";

/** A snapshot that the user can restore by name. */
export interface Checkpoint {
	run: string;
	label: string;
	subject: string;
	savedAt: number;
	snapshot: Snapshot;
	/** The run's reference then. */
	reference?: Snapshot;
	/** The git branch that was checked out. */
	branch?: string;
}

/** What a run has saved, measured and been given by the user, in the order in which it happened. */
type Line = { version: 1 } & (
	| { checkpoint: Checkpoint }
	| { measured: Snapshot }
	| { edit: { from: Snapshot; to: Snapshot } }
);

/** The file `history.jsonl` of a run. Lines are only ever added, and one that a kill has cut short is passed over. */
export class History {
	readonly #file: string;
	#checkpoints: Map<string, Checkpoint> | undefined;

	constructor(runFolder: string) {
		mkdirSync(runFolder, { recursive: true, mode: 0o700 });
		this.#file = join(runFolder, "history.jsonl");
	}

	/** By label, oldest first. Of two with one label, the later counts. */
	get checkpoints(): ReadonlyMap<string, Checkpoint> {
		this.#checkpoints ??= new Map(
			this.#read().flatMap((line) => ("checkpoint" in line ? [[line.checkpoint.label, line.checkpoint]] : [])),
		);
		return this.#checkpoints;
	}

	/** A label such as `replaced-3` that is still free. */
	nextLabel(kind: string): string {
		let number = 1;
		while (this.checkpoints.has(`${kind}-${number}`)) number++;
		return `${kind}-${number}`;
	}

	addCheckpoint(checkpoint: Checkpoint): void {
		this.#append({ version: 1, checkpoint });
		this.#checkpoints?.set(checkpoint.label, checkpoint);
	}

	addMeasured(measured: Snapshot): void {
		this.#append({ version: 1, measured });
	}

	/** The user's edit is the difference between the two. */
	addEdit(from: Snapshot, to: Snapshot): void {
		this.#append({ version: 1, edit: { from, to } });
	}

	/** The user's edits since a snapshot was last measured or saved. */
	editsSince(snapshot: Snapshot): { from: Snapshot; to: Snapshot }[] {
		const lines = this.#read();
		const start = lines.findLastIndex(
			(line) => ("measured" in line ? line.measured : "checkpoint" in line && line.checkpoint.snapshot) === snapshot,
		);
		return lines.slice(start + 1).flatMap((line) => ("edit" in line ? line.edit : []));
	}

	#append(line: Line): void {
		appendFileSync(this.#file, `\n${JSON.stringify(line)}`);
	}

	#read(): Line[] {
		const lines = existsSync(this.#file) ? readFileSync(this.#file, "utf8").split("\n") : [];
		return lines.flatMap((line) => {
			try {
				return JSON.parse(line) as Line;
			} catch {
				return [];
			}
		});
	}
}
