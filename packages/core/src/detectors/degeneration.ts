import { isBlank } from "./characters.ts";
import { Layout } from "./layout.ts";
import { RecentText } from "./recent-text.ts";
import { exactPeriod } from "./rules/exact-period.ts";
import { recycledLines } from "./rules/recycled-lines.ts";
import { recycledWords } from "./rules/recycled-words.ts";
import type { Degeneration, Finding } from "./rules/rule.ts";
import { fixedFrame, repeatedSentences } from "./rules/sentences.ts";
import { stutteredWords } from "./rules/stuttered-words.ts";
import { sentenceSplitter, wordSplitter } from "./splitters.ts";

export type { Degeneration };

export interface DegenerationDetector {
	/** Takes the next piece of the stream. The verdict is the same however the text is split, and once given it stands. */
	push(delta: string): Degeneration | undefined;
}

/** Several screen widths: more than any padding, yet reached before an even run of blanks counts as a repetition. */
const MAX_BLANKS = 480;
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
	const splitWords = wordSplitter(text);
	const splitSentences = sentenceSplitter(text);
	const [repeated, frame] = [repeatedSentences(layout), fixedFrame(layout)];
	const [stutter, words] = [stutteredWords(layout), recycledWords(layout)];
	const [period, lines] = [exactPeriod(text, layout), recycledLines(text, layout)];
	let lastVisible = 0;

	return detectorOf((code) => {
		text.append(code);
		layout.step(code);
		if (!isBlank(code)) lastVisible = text.length;
		if (text.length - lastVisible >= MAX_BLANKS) return { kind: "whitespace", keep: lastVisible, sample: "" };
		const word = splitWords(code);
		const sentence = splitSentences(code, word);
		const finding =
			(sentence && (repeated(sentence) ?? frame(sentence))) ??
			period(code) ??
			(word && (stutter(word) ?? words(word))) ??
			lines(code);
		return finding && describe(finding, text);
	});
}

/** Feeds `step` one code unit at a time, so that the verdict cannot depend on how the stream was split. */
export function detectorOf(step: (code: number) => Degeneration | undefined): DegenerationDetector {
	let verdict: Degeneration | undefined;
	return {
		push(delta) {
			for (let index = 0; index < delta.length && !verdict; index++) verdict = step(delta.charCodeAt(index));
			return verdict;
		},
	};
}

function describe({ kind, keep: roughKeep, unitLength }: Finding, text: RecentText): Degeneration {
	const keep = finishSentence(roughKeep, unitLength ?? MAX_OVERHANG, text);
	// The kept copy shows the unit from its beginning. If that is no longer held, the latest text has to do.
	const sample = text.sample(unitLength && text.holds(keep - unitLength) ? keep : text.length, unitLength);
	return { kind, keep: text.splitsPair(keep) ? keep - 1 : keep, sample };
}

/** Repetition can begin in mid-sentence, as when the text before a loop happens to end like the unit does. */
function finishSentence(keep: number, unitLength: number, text: RecentText): number {
	if (!text.holds(keep - LOOK_BEHIND) && keep >= LOOK_BEHIND) return keep;
	if (AT_SENTENCE_END.test(text.slice(keep - LOOK_BEHIND, keep))) return keep;
	const limit = Math.min(keep + Math.min(unitLength, MAX_OVERHANG), text.length - 1);
	return keep + text.slice(keep, limit).search(SENTENCE_END) + 1;
}
