// `@pi-tireless/core/loop`: today's loop, as far as the released types can express it.
import { flagsOf as allFlagsOf, parseCommand as parse } from "../loop/command/parse.ts";
import * as current from "../loop/machine/step.ts";
import { fromEntries as readEntries } from "../loop/stored/saved.ts";
import type * as Released from "./loop-types.ts";

export { scriptOf } from "../loop/check-script.ts";
export { type CheckpointName, findCheckpoint, surplusCheckpoints } from "../loop/checkpoints.ts";
export { chooseSummary, countOutputsToDrop, createFillerFilter, isSmallWindow } from "../loop/context.ts";
export { exitCodeOf } from "../loop/limits.ts";
export { nextTickIn } from "../loop/machine/schedule.ts";
export { penaltiesFor } from "../loop/sampling.ts";
export { isRunning, statusOf } from "../loop/state.ts";
export { type LogLine, parseLog } from "../loop/stored/log.ts";
export { toEntries } from "../loop/stored/saved.ts";
export { type RunStats, summariseRuns } from "../loop/stored/stats.ts";
export { createTurnRecorder, type TurnRecorder } from "../loop/turn-recorder.ts";
export type {
	BranchItem,
	Brief,
	CheckResult,
	Command,
	Directive,
	Effect,
	Flag,
	HaltReason,
	Happening,
	Job,
	Limit,
	Loop,
	LoopEvent,
	Measurement,
	Notice,
	Outcome,
	Problem,
	Refusal,
	Restored,
	SavedEntry,
	Settings,
	Setup,
	Spend,
	Step,
	StuckCause,
	Subcommand,
	ValueKind,
	Verdict,
	WaitReason,
} from "./loop-types.ts";

const FLAGS =
	`--check --check-timeout --until-done --protect --rollback --max --max-cost --max-tokens --max-time --model
	--rescue-model --fallback-model --file --fresh --delay --stall-timeout --tool-timeout --notify`.split(/\s+/);

/** Later effects, notices and halts come only of later settings and event fields, which these types cannot name. */
export const step = current.step as (state: Released.Loop | undefined, event: Released.LoopEvent) => Released.Step;

export const fromEntries = readEntries as (items: readonly Released.BranchItem[]) => Released.Restored | undefined;

export function flagsOf(subcommand: string): readonly Released.Flag[] {
	return allFlagsOf(subcommand).filter(({ name }) => FLAGS.includes(name)) as Released.Flag[];
}

/** Reads what follows `/loop`. `models` are the `provider/id` of each model that Pi can use. */
export function parseCommand(line: string, models: readonly string[]): Released.Command {
	return parse(line, models) as Released.Command;
}
