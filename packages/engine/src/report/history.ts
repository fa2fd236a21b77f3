import { HALTS, type LogLine, type Result } from "@pi-tireless/core/internal";

/** A log line, with the iteration that it belongs to. */
export interface Entry extends LogLine {
	/** Whether it is the line that closes its iteration. */
	closes: boolean;
	/** Whether the run came to rest in the middle of this turn. */
	cutsTurn: boolean;
	result?: Result;
}

export type Measured = Entry & { result: Result };

const HALT_EVENTS = new Set<string>(Object.values(HALTS).map(({ logEvent }) => logEvent));
const TURN_EVENTS = [
	"tampered",
	"error",
	"tool_timeout",
	"compact",
	"rescue_start",
	"rescue_end",
	"model_switch",
	"task_start",
];

export const isHalt = ({ event }: LogLine): boolean => HALT_EVENTS.has(event);

/** The log counts finished iterations, so a line that was written during a turn belongs to the next one. */
export function entriesOf(lines: readonly LogLine[]): Entry[] {
	let tokensAtRest = lines[0]?.tokens ?? 0;
	let halt: Entry | undefined;
	return lines.map((line) => {
		const { event, tokens = 0 } = line;
		const closes = line.productive !== undefined;
		const cutsTurn = isHalt(line) && !closes && tokens > tokensAtRest;
		if (event === "resume") halt = undefined;
		// Protected files are put back once more after a halt, and that belongs to the turn before it.
		const isInTurn = halt ? halt.cutsTurn : cutsTurn || TURN_EVENTS.includes(event);
		const entry = { ...line, iteration: line.iteration + Number(isInTurn), closes, cutsTurn, result: resultOf(line) };
		if (isHalt(line)) halt = entry;
		if (closes || ["resume", "baseline", "compact"].includes(event)) tokensAtRest = tokens;
		return entry;
	});
}

const resultOf = ({ verdict, score, tests }: LogLine): Result | undefined => verdict && { verdict, score, tests };

export function measured(entries: readonly Entry[]): Measured[] {
	return entries.filter((entry): entry is Measured => entry.result !== undefined);
}

export function withEvent(entries: readonly Entry[], ...events: string[]): Entry[] {
	return entries.filter(({ event }) => events.includes(event));
}

/** The figures and the chart both count with these, so that they cannot disagree. */
export const interventions = (entries: readonly Entry[]): Entry[] => withEvent(entries, "stuck");
export const errors = (entries: readonly Entry[]): Entry[] => withEvent(entries, "error");
export const undone = (entries: readonly Entry[]): Entry[] => withEvent(entries, "tampered", "rollback");

export function groupBy<T>(items: readonly T[], key: (item: T) => number): Map<number, T[]> {
	const groups = new Map<number, T[]>();
	for (const item of items) if (!groups.get(key(item))?.push(item)) groups.set(key(item), [item]);
	return groups;
}
