import { Layout } from "./layout.ts";
import { RecentText } from "./recent-text.ts";
import { EndlessWhitespace } from "./rules/endless-whitespace.ts";
import { ExactPeriod } from "./rules/exact-period.ts";
import { FixedFrame } from "./rules/fixed-frame.ts";
import { RecycledLines } from "./rules/recycled-lines.ts";
import { RecycledWords } from "./rules/recycled-words.ts";
import { RepeatedSentences } from "./rules/repeated-sentences.ts";
import type { Degeneration, Finding, Rule } from "./rules/rule.ts";
import { StutteredWords } from "./rules/stuttered-words.ts";
import { WordSplitter } from "./word-splitter.ts";

export type { Degeneration };

export interface DegenerationDetector {
	/** Takes the next piece of the stream. The verdict is the same however the text is split, and once given it stands. */
	push(delta: string): Degeneration | undefined;
}

const SAMPLE_LENGTH = 80;
/** How much more may be kept so as to end on a whole sentence. */
const MAX_OVERHANG = 120;
/** Enough to see a stop behind the blanks that follow it. */
const LOOK_BEHIND = 8;
const SENTENCE_END = /[.!?](?=\s)|[。！？\n]/;
const AT_SENTENCE_END = /[.!?。！？\n]\s*$/;

/** Watches one block of text or thinking for runaway generation, in linear time and bounded memory. */
export function createDegenerationDetector(): DegenerationDetector {
	const text = new RecentText();
	const layout = new Layout(text);
	const splitter = new WordSplitter(text);
	const whitespace: Rule = new EndlessWhitespace(text);
	const sentences: Rule = new RepeatedSentences(text, layout);
	const period: Rule = new ExactPeriod(text, layout);
	const frame: Rule = new FixedFrame(text, layout);
	const stutter: Rule = new StutteredWords(layout);
	const words: Rule = new RecycledWords(layout);
	const lines: Rule = new RecycledLines(text, layout);
	let verdict: Degeneration | undefined;

	return {
		push(delta: string): Degeneration | undefined {
			for (let index = 0; index < delta.length && !verdict; index++) {
				const code = delta.charCodeAt(index);
				text.append(code);
				layout.step(code);
				const word = splitter.step(code);
				// Spelled out, because the engine cannot inline the calls of a loop over rules.
				const finding =
					whitespace.step(code, word) ??
					sentences.step(code, word) ??
					period.step(code, word) ??
					frame.step(code, word) ??
					stutter.step(code, word) ??
					words.step(code, word) ??
					lines.step(code, word);
				if (finding) verdict = describe(finding, text);
			}
			return verdict;
		},
	};
}

function describe({ kind, keep: roughKeep, unitLength }: Finding, text: RecentText): Degeneration {
	const keep = kind === "whitespace" ? roughKeep : finishSentence(roughKeep, unitLength ?? MAX_OVERHANG, text);
	// The kept copy shows the unit from its beginning. Without one at hand, the latest text has to do.
	const length = unitLength ?? SAMPLE_LENGTH;
	const start = (unitLength && text.holds(keep - unitLength) ? keep : text.length) - length;
	const excerpt = text.slice(start, start + Math.min(length, SAMPLE_LENGTH));
	return {
		kind,
		keep: text.splitsPair(keep) ? keep - 1 : keep,
		sample: excerpt.replace(/\p{Surrogate}/gu, "").trim(),
	};
}

/** Repetition can begin in mid-sentence, as when the text before a loop happens to end like the unit does. */
function finishSentence(keep: number, unitLength: number, text: RecentText): number {
	if (!text.holds(keep - LOOK_BEHIND) && keep >= LOOK_BEHIND) return keep;
	if (AT_SENTENCE_END.test(text.slice(keep - LOOK_BEHIND, keep))) return keep;
	const limit = Math.min(keep + Math.min(unitLength, MAX_OVERHANG), text.length - 1);
	return keep + text.slice(keep, limit).search(SENTENCE_END) + 1;
}
