import { withChanges } from "../command/conflicts.ts";
import type { Directive } from "../directives.ts";
import type { Effect, Notice } from "../effects.ts";
import type { Setup } from "../settings.ts";
import type { Loop, Phase } from "../state.ts";
import type { LogEvent, LogLine } from "../stored/log.ts";

/** One step in the making. `loop` and its groups are copies, free to change; what they hold is not. */
export interface Transition {
	loop: Loop;
	effects: Effect[];
	now: number;
}

export function begin(loop: Loop, now: number): Transition {
	const { run, task, attempt, memory } = loop;
	const groups = { run: { ...run }, task: { ...task }, attempt: { ...attempt }, memory: { ...memory } };
	return { loop: { ...loop, ...groups, clock: now }, effects: [], now };
}

/** Moves to a phase and returns its ticket. */
export function enter({ loop }: Transition, phase: Phase): number {
	loop.phase = phase;
	loop.memory.idleSince = undefined;
	return ++loop.ticket;
}

export function emit({ effects }: Transition, effect: Effect): void {
	effects.push(effect);
}

export function tell(transition: Transition, notice: Notice): void {
	emit(transition, { type: "tell", notice });
}

/** Saves once, before all other effects, so that the log never shows what a crash could take back. */
export function save({ effects }: Transition): void {
	if (effects[0]?.type !== "save") effects.unshift({ type: "save" });
}

export function changeSettings({ loop }: Transition, changes: Partial<Setup["settings"]>): void {
	loop.setup = { ...loop.setup, settings: withChanges(loop.setup.settings, changes) };
}

/** Adds to the next prompt, replacing an earlier directive of the same type. */
export function addDirective({ loop: { memory } }: Transition, directive: Directive): void {
	memory.directives = [...memory.directives.filter(({ type }) => type !== directive.type), directive];
}

const MAX_LOGGED_TEXT = 300;

export function log(transition: Transition, event: LogEvent, fields: Partial<LogLine> = {}): void {
	const { run, attempt, memory } = transition.loop;
	const line: LogLine = {
		ts: new Date(transition.now).toISOString(),
		iteration: run.iteration,
		event,
		stuckStreak: attempt.stuckStreak,
		model: memory.lastModel,
		run: run.id,
		task: run.tasks?.current?.key,
		tokens: run.tokens,
		cost: Number(run.cost.toFixed(6)),
		elapsedMs: run.elapsedMs,
		...fields,
		notice: fields.notice?.slice(0, MAX_LOGGED_TEXT),
	};
	emit(transition, { type: "log", line });
}
