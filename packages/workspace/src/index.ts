export { type BranchChange, Checkout } from "./checkout.ts";
export { clone, ensureRepository, keepingTrackedFiles, relink, unlinkWorktree, unsavedInRepository } from "./clone.ts";
export type { FileDiff } from "./diff.ts";
export { digestOf } from "./digest.ts";
export { DISK_FULL, MISSING, SetUpError, unless } from "./errors.ts";
export { findFiles, pathMatcher, replaceFile, stampOf, statsOf } from "./files.ts";
export { readJson, writeJson } from "./json-file.ts";
export { FolderLock, type Holder } from "./lock.ts";
export { pathInside } from "./paths.ts";
export { type CommandOptions, type CommandResult, runCommand, type ShellOptions } from "./process/command.ts";
export { keepAwake } from "./process/keep-awake.ts";
export { endMarkedProcesses } from "./process/leftovers.ts";
export { isConfined } from "./process/model-command.ts";
export { isProcessAlive, signalProcess } from "./process/processes.ts";
export { type ModelShell, type RunOptions, Shell } from "./process/shell.ts";
export { type Branch, type BranchCommit, obstacleToBranch } from "./run/branch.ts";
export { showsInGit } from "./run/commit.ts";
export { applyUserEdits, putBack, type Restoration, restoreFiles, withUserEdits } from "./run/edit.ts";
export type { Checkpoint } from "./run/history.ts";
export { MAX_UNTRACKED_MEGABYTES } from "./run/left-out.ts";
export { importRun, takePins } from "./run/migrate.ts";
export { openFiles } from "./run/open.ts";
export { originOf } from "./run/origin.ts";
export { restoreCheckpoint } from "./run/restore.ts";
export type { RunFiles } from "./run/run-files.ts";
export { textOf } from "./sandbox/paths.ts";
export type { Access, AgentSecrets, Confinement, Places } from "./sandbox/sandbox.ts";
export { type SetUpStep, setUpSteps } from "./set-up.ts";
export { Folder } from "./snapshots/folder.ts";
export { type Entry, LINK_MODE } from "./snapshots/objects.ts";
export {
	type Change,
	type Edit,
	isLink,
	isSameFile,
	NO_FILES,
	type Snapshot,
	Snapshots,
} from "./snapshots/snapshots.ts";
export { addSurroundings } from "./surroundings.ts";
export { Workspace, type WorkspaceOptions } from "./workspace.ts";
