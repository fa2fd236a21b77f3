import { isBlank, isDigit } from "./characters.ts";
import type { Degeneration, DegenerationDetector } from "./degeneration.ts";
import { JsonUnescaper } from "./json-unescaper.ts";
import { PeriodTracker } from "./period-tracker.ts";
import { RecentText } from "./recent-text.ts";

// Files repeat far more than prose does, so these limits, in characters, are far above those for a reply.
const MAX_BLANKS = 8_000;
/** Hundreds of identical lines, or an array of some thousand zeros, stay below this. */
const MAX_REPEATED = 48_000;
/** A thousand numbered rows or test cases stay below this. */
const MAX_COUNTED = 160_000;
const SAMPLE_LENGTH = 80;

/** Watches the raw JSON of a tool call's arguments for runaway generation. `keep` counts characters of that JSON. */
export function createArgumentsDetector(): DegenerationDetector {
	const unescaper = new JsonUnescaper();
	const text = new RecentText();
	const exact = new PeriodTracker();
	const counted = new PeriodTracker();
	let position = 0;
	let lastVisible = 0;
	let verdict: Degeneration | undefined;

	function step(code: number): Degeneration | undefined {
		text.append(code);
		if (!isBlank(code)) lastVisible = position;
		if (position - lastVisible >= MAX_BLANKS) return { kind: "whitespace", keep: lastVisible, sample: "" };
		if (exact.step(code, position) >= MAX_REPEATED) return describe("repetition", exact.start);
		if (!isDigit(code) && counted.step(code, position) >= MAX_COUNTED) return describe("variation", counted.start);
		return undefined;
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
