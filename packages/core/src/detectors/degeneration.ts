import { Layout } from "./layout.ts";
import { RecentText } from "./recent-text.ts";
import { DominantSentence } from "./rules/dominant-sentence.ts";
import { EndlessWhitespace } from "./rules/endless-whitespace.ts";
import { ExactPeriod } from "./rules/exact-period.ts";
import { RecycledLines } from "./rules/recycled-lines.ts";
import { RecycledWords } from "./rules/recycled-words.ts";
import type { Finding, Rule } from "./rules/rule.ts";

export interface Degeneration {
	/**
	 * - `sentence`: one sentence dominates.
	 * - `repetition`: a character, phrase or paragraph comes round letter for letter.
	 * - `variation`: the same words or lines come round in another order, or with a counter.
	 * - `whitespace`: nothing but blanks.
	 */
	kind: "sentence" | "repetition" | "variation" | "whitespace";
	/**
	 * Characters from the start of the stream up to the end of the first repetition (one copy of the repeated unit is
	 * kept): what is worth keeping. That much never counts as degenerate itself, and never splits a surrogate pair.
	 */
	keep: number;
	/** A short excerpt of what repeats, at most 80 characters. */
	sample: string;
}

export interface DegenerationDetector {
	/** Takes the next piece of the stream. The verdict is the same however the text is split, and once given it stands. */
	push(delta: string): Degeneration | undefined;
}

const SAMPLE_LENGTH = 80;

/** Watches one block of text or thinking for runaway generation, in linear time and bounded memory. */
export function createDegenerationDetector(): DegenerationDetector {
	const text = new RecentText();
	const layout = new Layout(text);
	const whitespace: Rule = new EndlessWhitespace(text, layout);
	const sentence: Rule = new DominantSentence(text, layout);
	const period: Rule = new ExactPeriod(text, layout);
	const words: Rule = new RecycledWords(text, layout);
	const lines: Rule = new RecycledLines(text, layout);
	let verdict: Degeneration | undefined;

	return {
		push(delta: string): Degeneration | undefined {
			for (let index = 0; index < delta.length && !verdict; index++) {
				const code = delta.charCodeAt(index);
				text.append(code);
				layout.step(code);
				// Spelled out, because the engine cannot inline the calls of a loop over rules.
				const finding =
					whitespace.step(code) ?? sentence.step(code) ?? period.step(code) ?? words.step(code) ?? lines.step(code);
				if (finding) verdict = describe(finding, text);
			}
			return verdict;
		},
	};
}

function describe({ kind, keep, unitLength = SAMPLE_LENGTH }: Finding, text: RecentText): Degeneration {
	// The kept copy shows the unit from its beginning. After a very long loop only the latest copy is still at hand.
	const isKeptCopy = kind !== "variation" && kind !== "whitespace" && text.holds(keep - unitLength);
	const start = (isKeptCopy ? keep : text.length) - unitLength;
	const excerpt = text.slice(start, start + Math.min(unitLength, SAMPLE_LENGTH));
	return {
		kind,
		keep: text.splitsPair(keep) ? keep - 1 : keep,
		sample: excerpt.replace(/\p{Surrogate}/gu, "").trim(),
	};
}
