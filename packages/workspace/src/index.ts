export {
	type Checkpoint,
	type CheckpointName,
	type Checkpoints,
	type FileChange,
	MAX_UNTRACKED_MEGABYTES,
	type Obstacle,
	type Restoration,
	RestoreRefused,
	type Saved,
} from "./checkpoints.ts";
export type { CommandOptions, CommandResult, ShellOptions } from "./command.ts";
export { digestOf } from "./digest.ts";
export type { GitState } from "./git.ts";
export { writeJson } from "./json-file.ts";
export type { Acquisition, FolderLock, Holder } from "./lock.ts";
export type { Progress, TurnFingerprints } from "./progress.ts";
export type { Protected, Protection, Tampering } from "./protection.ts";
export { Workspace, type WorkspaceOptions } from "./workspace.ts";
