// `@pi-tireless/core/loop`: today's loop, as far as the released types can express it.
import { FLAGS } from "../loop/command/flags.ts";
import { flagsOf as allFlagsOf, type Grammar, parseCommand as parse } from "../loop/command/parse.ts";
import type { Effect } from "../loop/effects.ts";
import * as current from "../loop/machine/step.ts";
import { fromEntries as readEntries } from "../loop/stored/saved.ts";
import type * as Released from "./loop-types.ts";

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
export { scriptOf } from "./check-script.ts";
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

const SUBCOMMANDS = "start goal prepare run resume finish stop end status stats note restore report help".split(" ");
const FLAG_NAMES = `--check --check-timeout --until-done --protect --rollback --max --max-cost --max-tokens --max-time
	--model --rescue-model --fallback-model --file --fresh --delay --stall-timeout --tool-timeout --notify`.split(/\s+/);
const GRAMMAR: Grammar = {
	subcommands: SUBCOMMANDS as Released.Subcommand[],
	flags: FLAG_NAMES.flatMap((name) => FLAGS.filter((flag) => flag.name === name)),
};

/** Later effects, notices and halts come only of later settings and event fields, which these types cannot name. */
export function step(state: Released.Loop | undefined, event: Released.LoopEvent): Released.Step {
	const next = current.step(state, event);
	const memory = next.state === state ? undefined : next.state?.memory;
	// The released name of this field.
	if (memory && "unfinishedWait" in memory) Object.assign(memory, { owedWait: memory.unfinishedWait });
	return { ...next, effects: next.effects.filter(isReleased) } as Released.Step;
}

/** `LOOP_BLOCKED:` has since become a question for the user too. */
function isReleased(effect: Effect): boolean {
	return effect.type === "tell"
		? effect.notice.type !== "question"
		: effect.type !== "notify" || effect.occasion !== "question";
}

export const fromEntries = readEntries as (items: readonly Released.BranchItem[]) => Released.Restored | undefined;

export function flagsOf(subcommand: string): readonly Released.Flag[] {
	const flags = GRAMMAR.flags.filter((flag) => allFlagsOf(subcommand).includes(flag));
	return flags.map(({ name, setting, value }) => ({ name, setting, kind: value.kind }) as Released.Flag);
}

/** Reads what follows `/loop`. `models` are the `provider/id` of each model that Pi can use. */
export function parseCommand(line: string, models: readonly string[]): Released.Command {
	return parse(line, models, GRAMMAR) as Released.Command;
}
