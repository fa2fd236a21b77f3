// What the extensions of this repository use. It may change in any release, so they depend on an exact version.

export { createArgumentsDetector } from "../detectors/arguments.ts";
export { scriptOf } from "../loop/check-script.ts";
export { type CheckpointName, findCheckpoint, surplusCheckpoints } from "../loop/checkpoints.ts";
export type { Flag } from "../loop/command/flags.ts";
export { type Command, flagsOf, parseCommand, type Subcommand } from "../loop/command/parse.ts";
export type { Problem, ValueKind } from "../loop/command/problem.ts";
export { chooseSummary, countOutputsToDrop, createFillerFilter, isSmallWindow } from "../loop/context.ts";
export type { Brief, Directive, Effect, Job, Notice, Refusal, StuckCause } from "../loop/effects.ts";
export type { CheckResult, Happening, LoopEvent, Measurement, Outcome, RequestSize, Spend } from "../loop/events.ts";
export { exitCodeOf } from "../loop/limits.ts";
export { nextTickIn } from "../loop/machine/schedule.ts";
export { type Step, step } from "../loop/machine/step.ts";
export { isFileCheckDue } from "../loop/machine/turn.ts";
export {
	type HistoryItem,
	hasRoom,
	NO_TRIM,
	planTrim,
	replyRoom,
	type Trim,
	trimmedSizes,
	windowOf,
} from "../loop/room.ts";
export { penaltiesFor } from "../loop/sampling.ts";
export type { Settings, Setup } from "../loop/settings.ts";
export { optionalSetting } from "../loop/settings.ts";
export type { Cut } from "../loop/state.ts";
export {
	type HaltReason,
	isRunning,
	type Limit,
	type Loop,
	statusOf,
	type Verdict,
	type WaitReason,
} from "../loop/state.ts";
export { type LogLine, parseLog } from "../loop/stored/log.ts";
export { type BranchItem, fromEntries, type Restored, type SavedEntry, toEntries } from "../loop/stored/saved.ts";
export { type RunStats, summariseRuns } from "../loop/stored/stats.ts";
export { createTurnRecorder, type TurnRecorder } from "../loop/turn-recorder.ts";
export { withoutThinking } from "../reply/thinking.ts";
export { estimateTokens } from "../text/tokens.ts";
