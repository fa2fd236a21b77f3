import { appendFileSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { readJsonLines } from "../json-file.ts";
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

/** A crash may leave the saved state of a loop some measurements behind its history. */
const LATEST_KEPT = 5;

/** The file `history.jsonl` of a run. Lines are only ever added, and one that a kill has cut short is passed over. */
export class History {
	static readonly FILE = "history.jsonl";
	readonly #file: string;
	#checkpoints: Map<string, Checkpoint> | undefined;

	constructor(runFolder: string) {
		mkdirSync(runFolder, { recursive: true, mode: 0o700 });
		this.#file = join(runFolder, History.FILE);
	}

	/** By label, oldest first. Of two with one label, the later counts. */
	get checkpoints(): ReadonlyMap<string, Checkpoint> {
		this.#checkpoints ??= new Map(
			this.#read().flatMap((line) => ("checkpoint" in line ? [[line.checkpoint.label, line.checkpoint]] : [])),
		);
		return this.#checkpoints;
	}

	/** The snapshots that must stay: the checkpoints, what was measured for each, the latest, and the user's edits. */
	get needed(): Snapshot[] {
		const [needed, measured]: [(Snapshot | undefined)[], Snapshot[]] = [[], []];
		for (const line of this.#read()) {
			if ("measured" in line) measured.push(line.measured);
			else if ("edit" in line) needed.push(line.edit.from, line.edit.to);
			else needed.push(line.checkpoint.snapshot, line.checkpoint.reference, measured.at(-1));
		}
		return [...needed.flatMap((id) => id ?? []), ...measured.slice(-LATEST_KEPT)];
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
		return readJsonLines<Line>(this.#file);
	}
}
