export type { Branch, BranchCommit } from "./branch.ts";
export { Checkout } from "./checkout.ts";
export type { Checkpoints, FileChange, Restoration, Saved } from "./checkpoints/checkpoints.ts";
export { MAX_UNTRACKED_MEGABYTES } from "./checkpoints/inventory.ts";
export { type Obstacle, RestoreRefused } from "./checkpoints/obstacles.ts";
export type { Checkpoint, CheckpointName } from "./checkpoints/refs.ts";
export type { FileDiff } from "./diff.ts";
export { digestOf } from "./digest.ts";
export { DISK_FULL, MISSING, unless } from "./errors.ts";
export type { GitState } from "./git.ts";
export { readJson, writeJson } from "./json-file.ts";
export type { FileKeeper, FileStamp, Scan } from "./keeper.ts";
export { type Acquisition, FolderLock, type Holder } from "./lock.ts";
export { type CommandOptions, type CommandResult, runCommand, type ShellOptions } from "./process/command.ts";
export { keepAwake } from "./process/keep-awake.ts";
export { endMarkedProcesses } from "./process/leftovers.ts";
export { isProcessAlive, signalProcess } from "./process/processes.ts";
export { type ModelShell, type RunOptions, Shell } from "./process/shell.ts";
export type { Progress, TurnFingerprints } from "./progress/progress.ts";
export type { Protected, Protection, Tampering } from "./protection.ts";
export { textOf } from "./sandbox/paths.ts";
export type { Access, AgentSecrets, Confinement, Places } from "./sandbox/sandbox.ts";
export { type CheckedOut, Folder } from "./snapshots/folder.ts";
export type { Entry } from "./snapshots/objects.ts";
export {
	type Change,
	type Edit,
	isLink,
	isSameFile,
	NO_FILES,
	type Snapshot,
	Snapshots,
} from "./snapshots/snapshots.ts";
export { Workspace, type WorkspaceOptions } from "./workspace.ts";
