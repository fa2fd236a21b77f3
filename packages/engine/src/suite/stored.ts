import type { Baseline, ExpandedCommand, Role, Sign, Toml } from "@pi-tireless/core/internal";
import type { FileKeeper } from "@pi-tireless/workspace";

export interface Tools {
	keeper: FileKeeper;
	toml: Toml;
	/** Whether `--unprotect` names a path. */
	isFree(path: string): boolean;
}

/** A file's content, as the workspace's keeper names it. */
export type Content = string;

/** The files of one installed package of the runner. */
export interface RunnerPackage {
	version: string;
	files: [path: string, content: Content][];
}

/** What `--tests` knows of a run. It is on disk, to outlast a crash and a pause. */
export interface Guarding {
	run: string;
	/** The value of `--tests`, and the command that it stands for. */
	setting: string;
	command: string;
	unprotect: readonly string[];
	reach: ExpandedCommand;
	/** HEAD when the copies were made. */
	commit: string;
	/** The user's own, since Go takes its flags from one place only. */
	goFlags?: string;
	guarded: Map<string, { role: Role; copy: Content }>;
	/** The other files of code or tests that the user had. Any file beyond these is the model's. */
	others: Map<string, { content: Content; signs: Sign[] }>;
	/** Folders that are named like a build's output, and hold source. */
	sourceFolders: string[];
	/** Guarded files that the suite itself writes. */
	written: string[];
	packages: Map<string, RunnerPackage>;
	/** The programs and start-up files that the dependency folders had. */
	hooks: Map<string, Content>;
	baseline?: Baseline;
	/** Whether the runner wrote a report of the baseline. */
	hasReport?: boolean;
	/** The assertions that the project's own set-up replaces. */
	replaced?: string[];
	/** The baseline of before the user changed these tests, until the new one is taken. */
	former?: { baseline: Baseline; touched: string[] };
	/** While the loop is halted: the files as it left them. */
	left?: Map<string, Content>;
}

const VERSION = 1;
const MAPS = ["guarded", "others", "packages", "hooks", "left"] as const;

export function toStored(guarding: Guarding): unknown {
	return {
		version: VERSION,
		...guarding,
		...Object.fromEntries(MAPS.map((key) => [key, guarding[key] && [...guarding[key]]])),
	};
}

export function fromStored(stored: unknown): Guarding {
	const { version, ...fields } = stored as Record<string, unknown>;
	if (version !== VERSION || !Array.isArray(fields.guarded)) throw new Error(`it is not of version ${VERSION}`);
	const maps = MAPS.map((key) => [key, fields[key] && new Map(fields[key] as [])]);
	return { ...fields, ...Object.fromEntries(maps) };
}
