import { statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readJson, readLatest, writeLatest } from "../json-file.ts";
import { NO_FILES, type Snapshot } from "../snapshots/snapshots.ts";
import type { Activity } from "./authors.ts";

/** Where a run's files stand. With this, a later process can tell what has happened to them since. */
export interface FilesState {
	/** The start of the current task, with the user's edits since. */
	reference: Snapshot;
	/** All the files, as they were last seen. */
	current: Snapshot;
	/** The work, as it was last measured. */
	measured: Snapshot;
	/** The work as the run left it at its last halt, which may have come in the middle of a turn. */
	admitted?: Snapshot;
	/** The user's files that git does not track. Only their names count. */
	untracked: Snapshot;
	/** The files that git commits encrypted. Snapshots have them in plain text. */
	encrypted?: string[];
	/** The path from the top of its snapshots to the working folder. */
	prefix?: string;
	privateFolders?: string[];
	/** HEAD when the run began. */
	commit?: string;
	/** Tells the folder from another that was made in its place. */
	identity?: string;
	/** True until the run halts in good order. */
	isActive?: boolean;
	/** Set for a run of an earlier release, until its reference has been worked out from its checkpoints. */
	isImported?: boolean;
	/** Set while the folder is being changed to this. */
	target?: Snapshot;
	/** Set from the start of a tool or a check until its changes have been seen. */
	activity?: Pick<Activity, "by" | "start"> & { command?: string };
}

/** The files `files.jsonl` and `alive.json` of a run. */
export class SavedFiles {
	state: FilesState;
	/** False until the run has taken its first snapshot. */
	exists: boolean;
	readonly #file: string;
	readonly #aliveFile: string;

	constructor(runFolder: string) {
		this.#file = join(runFolder, "files.jsonl");
		this.#aliveFile = join(runFolder, "alive.json");
		const stored = readLatest<FilesState & { version: 1 }>(this.#file);
		this.exists = stored?.version === 1;
		this.state = { reference: NO_FILES, current: NO_FILES, measured: NO_FILES, untracked: NO_FILES, ...stored };
	}

	/** When the run last showed a sign of life. */
	get aliveAt(): number {
		return Math.max(
			...[this.#file, this.#aliveFile].map((file) => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0),
		);
	}

	/** The run's active time then. */
	get elapsedMs(): number {
		return readJson<{ elapsedMs: number }>(this.#aliveFile)?.elapsedMs ?? 0;
	}

	update(changes: Partial<FilesState>): void {
		const isSame = Object.entries(changes).every(([key, value]) => this.state[key as keyof FilesState] === value);
		if (isSame && this.exists) return;
		this.state = { ...this.state, ...changes };
		this.exists = true;
		writeLatest(this.#file, { version: 1, ...this.state });
	}

	noteAlive(elapsedMs: number): void {
		// Written in place, since that happens every second and need not reach the disk each time.
		const text = JSON.stringify({ version: 1, elapsedMs: Math.round(elapsedMs) }).padEnd(50);
		writeFileSync(this.#aliveFile, text, { flag: statSync(this.#aliveFile, { throwIfNoEntry: false }) ? "r+" : "w" });
	}
}
