import type { Layout } from "../layout.ts";
import { MAX_WORDS, type Sentence, type Word } from "../splitters.ts";
import type { Finding, Rule } from "./rule.ts";

const REMEMBERED_SENTENCES = 48;
const DOMINANT_COPIES = 6;
/** The part of the text from its first to its last copy that the sentence must fill. A refrain fills about half. */
const DOMINANT_SHARE = 0.75;
/** Shorter ones, such as "Yes." or "Passed.", are values in a list rather than statements. */
const MIN_DOMINANT_SIZE = 8;
/** Fewer sentences than this can be a chorus, or a column of verdicts. Half as many will do if they fill the span. */
const SHUFFLE = { sentences: 24, span: 500 };
/** How often the sentences of a shuffle must be said, on average, and then some. */
const SHUFFLE_ROUNDS = 3;

/** One sentence that dominates, or a small stock of them in any order. */
export function repeatedSentences(layout: Layout): Rule<Sentence> {
	let sentences: Sentence[] = [];
	return (sentence) => {
		// The same remark under another heading is a new statement.
		const earlier = sentence.followsHeading ? [] : sentences.slice(1 - REMEMBERED_SENTENCES);
		if (sentences.at(-1) !== sentence) sentences = [...earlier, sentence];
		const copies = sentences.filter(({ hash }) => hash === sentence.hash);
		if (copies.length < SHUFFLE_ROUNDS) return undefined;
		if (!layout.isOnStructuredLine()) return findDominant(copies, sentences) ?? findShuffle(sentences, sentence.end);
		sentences = [];
		return undefined;
	};
}

function findDominant(copies: readonly Sentence[], sentences: readonly Sentence[]): Finding | undefined {
	const first = copies.at(-DOMINANT_COPIES);
	if (!first || first.size < MIN_DOMINANT_SIZE) return undefined;
	const total = sentences.slice(sentences.indexOf(first)).reduce((sum, { size }) => sum + size, 0);
	if (first.size * DOMINANT_COPIES < total * DOMINANT_SHARE) return undefined;
	return { kind: "sentence", keep: first.end, unitLength: first.end - first.start };
}

/** Looks for a tail in which nearly every sentence comes more than once. */
function findShuffle(sentences: readonly Sentence[], end: number): Finding | undefined {
	const counts = new Map<number, number>();
	for (const [index, { hash, start }] of sentences.toReversed().entries()) {
		counts.set(hash, (counts.get(hash) ?? 0) + 1);
		const length = index + 1;
		const isLong = length >= SHUFFLE.sentences / (end - start >= SHUFFLE.span ? 2 : 1);
		if (!isLong || length <= counts.size * SHUFFLE_ROUNDS) continue;
		// A template that names something new in each round says at least this many things only once.
		if ([...counts.values()].filter((count) => count === 1).length >= SHUFFLE_ROUNDS) continue;
		const tail = sentences.slice(-length);
		const firstRepeat = tail.findIndex((one, at) => tail.findIndex((other) => other.hash === one.hash) < at);
		return { kind: "variation", keep: tail[firstRepeat - 1]?.end ?? end };
	}
	return undefined;
}

/** A sentence whose only number goes up in even steps tells nothing. A trace or a report has more than one number. */
const COUNTER = { sentences: 12, characters: 480 };
/** A new word may be a real item, but nobody reports this many of them in whole sentences and without a list. */
const NEW_WORD = { sentences: 64, characters: 3000 };
/** Anything shorter is a label with a value, as in "Test 4 passed." */
const MIN_WORDS = 4;

/** One sentence over and over, with nothing in between, in which a single word or number changes. */
export function fixedFrame(layout: Layout): Rule<Sentence> {
	let previous: Sentence | undefined;
	let latest: Sentence | undefined;
	let run = { sentences: 0, firstEnd: 0, step: 0, evenSteps: 0 };
	return (next) => {
		// A sentence is only known to be whole when the next one has come.
		if (next === latest) return undefined;
		const [before, sentence] = [previous?.words ?? [], latest ?? next];
		[previous, latest] = [latest, next];
		const { words, start, end } = sentence;
		// A sentence that does not start with a word is an item of a list.
		const isPlain = words[0]?.start === start && !sentence.followsHeading && !layout.isInStructure;
		const slot = isPlain && words.length >= MIN_WORDS && words.length < MAX_WORDS && findSlot(words, before);
		if (!slot) {
			run = { sentences: 1, firstEnd: end, step: 0, evenSteps: 0 };
			return undefined;
		}
		const isCounting = slot.type === "number" && words.every((word) => word === slot || word.type !== "number");
		const step = slot.value - (before[words.indexOf(slot)]?.value ?? 0);
		run.evenSteps = isCounting && step === run.step ? run.evenSteps + 1 : 0;
		run.step = step;
		run.sentences++;
		const [limit, count] = slot.type === "number" ? [COUNTER, run.evenSteps + 2] : [NEW_WORD, run.sentences];
		const isOver = count >= limit.sentences && end - run.firstEnd >= limit.characters;
		return isOver ? { kind: "variation", keep: run.firstEnd } : undefined;
	};
}

/** The one word in which a sentence differs from the one before, if there is exactly one. */
function findSlot(words: readonly Word[], previous: readonly Word[]): Word | undefined {
	const changed = words.filter((word, index) => word.value !== previous[index]?.value);
	return words.length === previous.length && changed.length === 1 ? changed[0] : undefined;
}
