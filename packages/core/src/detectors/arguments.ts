import { appendDigit, isBlank, isDigit, isHighSurrogate } from "./characters.ts";
import type { Degeneration, DegenerationDetector } from "./degeneration.ts";
import { JsonUnescaper } from "./json-unescaper.ts";
import { PeriodTracker } from "./period-tracker.ts";
import { RecentText } from "./recent-text.ts";

// Files repeat far more than prose does, so these limits, in characters, are far above those for a reply.
const MAX_BLANKS = 16_000;
/** Hundreds of identical lines, or an array of ten thousand zeros, stay below this. */
const MAX_REPEATED = 40_000;
/** A thousand lines that differ only in their number stay below this. */
const MAX_COUNTED = 110_000;
/** Rows with several counters are most often fixtures or generated tests. */
const MAX_TABULATED = 310_000;
const SAMPLE_LENGTH = 80;

/**
 * Watches the raw JSON of a tool call's arguments for runaway generation, in linear time and bounded memory. `keep`
 * counts characters of that JSON, and may include the first few kB of the repetition.
 */
export function createArgumentsDetector(): DegenerationDetector {
	const unescaper = new JsonUnescaper();
	const text = new RecentText();
	const exact = new PeriodTracker();
	const counted = new PeriodTracker();
	let position = 0;
	let lastVisible = 0;
	/** The digits since the last other character. They travel with the next one. */
	let number = 0;
	let verdict: Degeneration | undefined;

	function step(code: number): Degeneration | undefined {
		text.append(code);
		// Waiting for the second half keeps a cut from falling inside a pair.
		if (isHighSurrogate(code)) return undefined;
		if (!isBlank(code)) lastVisible = position;
		if (position - lastVisible >= MAX_BLANKS) return { kind: "whitespace", keep: lastVisible, sample: "" };
		if (exact.step(code, position) >= MAX_REPEATED) return describe("repetition", exact.start);
		if (isDigit(code)) {
			number = appendDigit(number, code);
			return undefined;
		}
		const length = counted.step(code, position, number);
		number = 0;
		const limit = counted.hasSeveralCounters ? MAX_TABULATED : MAX_COUNTED;
		return length >= limit ? describe("variation", counted.start) : undefined;
	}

	function describe(kind: Degeneration["kind"], keep: number): Degeneration {
		const sample = text.slice(text.length - SAMPLE_LENGTH, text.length).replace(/\p{Surrogate}/gu, "");
		return { kind, keep, sample: sample.trim() };
	}

	return {
		push(delta: string): Degeneration | undefined {
			for (let index = 0; index < delta.length && !verdict; index++) {
				position++;
				const code = unescaper.step(delta.charCodeAt(index));
				if (code !== undefined) verdict = step(code);
			}
			return verdict;
		},
	};
}
