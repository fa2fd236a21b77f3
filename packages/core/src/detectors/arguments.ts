import { appendDigit, isBlank, isDigit, isHighSurrogate } from "./characters.ts";
import { type DegenerationDetector, detectorOf } from "./degeneration.ts";
import { periodTracker } from "./period-tracker.ts";
import { RecentText } from "./recent-text.ts";

// Files repeat far more than prose does, so these limits, in characters, are far above those for a reply.
const MAX_BLANKS = 16_000;
/** Hundreds of identical lines, or an array of ten thousand zeros, stay below this. */
const MAX_REPEATED = 40_000;
/** A thousand lines that differ only in their number stay below this. */
const MAX_COUNTED = 110_000;
/** Rows with several counters are most often fixtures or generated tests. */
const MAX_TABULATED = 310_000;
/** Most calls are shorter than this, and are spared the trackers' two megabytes. */
const UNTRACKED = 200;
const BACKSLASH = 0x5c;

/**
 * Watches the raw JSON of a tool call's arguments for runaway generation, in linear time and bounded memory. `keep`
 * counts characters of that JSON, and may include the first few kB of the repetition.
 */
export function createArgumentsDetector(): DegenerationDetector {
	const text = new RecentText();
	let trackers: Record<"exact" | "counted", ReturnType<typeof periodTracker>> | undefined;
	let lastVisible = 0;
	/** The number that is being read. It is tracked together with the character that ends it. */
	let number = 0;

	return detectorOf((code) => {
		text.append(code);
		// Waiting for the second half keeps a cut from falling inside a pair.
		if (isHighSurrogate(code)) return undefined;
		const position = text.length;
		// In JSON, a line break or a tab is an escape.
		if (!isBlank(code) && code !== BACKSLASH && text.at(position - 2) !== BACKSLASH) lastVisible = position;
		if (position - lastVisible >= MAX_BLANKS) return { kind: "whitespace", keep: lastVisible, sample: "" };
		if (position < UNTRACKED) return undefined;
		trackers ??= { exact: periodTracker(), counted: periodTracker() };
		const { start = position } = trackers.exact(code, position) ?? {};
		if (position - start >= MAX_REPEATED) return { kind: "repetition", keep: start, sample: text.sample() };
		if (isDigit(code)) {
			number = appendDigit(number, code);
			return undefined;
		}
		const run = trackers.counted(code, position, number);
		number = 0;
		const isOver = run && position - run.start >= (run.hasSeveralCounters ? MAX_TABULATED : MAX_COUNTED);
		return isOver ? { kind: "variation", keep: run.start, sample: text.sample() } : undefined;
	});
}
