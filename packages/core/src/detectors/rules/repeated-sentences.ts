import type { Layout } from "../layout.ts";
import type { RecentText } from "../recent-text.ts";
import { type Sentence, SentenceSplitter } from "../sentence-splitter.ts";
import type { Finding, Rule } from "./rule.ts";

const REMEMBERED_SENTENCES = 48;

const DOMINANT_COPIES = 6;
/** The part of the text from its first to its last copy that the sentence must fill. A refrain fills about half. */
const DOMINANT_SHARE = 0.75;
/** Shorter ones, such as "Yes." or "Passed.", are values in a list rather than statements. */
const MIN_DOMINANT_SIZE = 8;

/** Fewer sentences than this can be a chorus, or a column of verdicts. */
const MIN_SHUFFLE_LENGTH = 24;
/** Half as many will do once they take up this many characters, as verdicts are short. */
const MIN_SHUFFLE_SPAN = 500;
/** How often each sentence of a shuffle must be said, on average, and then some. */
const SHUFFLE_ROUNDS = 3;
/** Fewer than the rounds, so a template that names something new in each round never qualifies. */
const MAX_SAID_ONCE = SHUFFLE_ROUNDS - 1;

/** One sentence that dominates, or a small stock of them in any order. */
export class RepeatedSentences implements Rule {
	private readonly layout: Layout;
	private readonly splitter: SentenceSplitter;
	private sentences: Sentence[] = [];

	constructor(text: RecentText, layout: Layout) {
		this.layout = layout;
		this.splitter = new SentenceSplitter(text);
	}

	step(code: number): Finding | undefined {
		const sentence = this.splitter.step(code);
		if (!sentence) return undefined;
		this.remember(sentence);
		const copies = this.sentences.filter(({ hash }) => hash === sentence.hash);
		if (copies.length < SHUFFLE_ROUNDS) return undefined;
		if (this.layout.isOnStructuredLine()) {
			this.sentences = [];
			return undefined;
		}
		return findDominant(copies, this.sentences) ?? findShuffle(this.sentences);
	}

	private remember(sentence: Sentence): void {
		if (this.sentences.at(-1) === sentence) return;
		// The same remark under another heading is a new statement.
		if (sentence.followsHeading) this.sentences = [];
		if (this.sentences.push(sentence) > REMEMBERED_SENTENCES) this.sentences.shift();
	}
}

function findDominant(copies: readonly Sentence[], sentences: readonly Sentence[]): Finding | undefined {
	const first = copies.at(-DOMINANT_COPIES);
	if (!first || first.size < MIN_DOMINANT_SIZE) return undefined;
	const total = sentences.slice(sentences.indexOf(first)).reduce((sum, { size }) => sum + size, 0);
	if (first.size * DOMINANT_COPIES < total * DOMINANT_SHARE) return undefined;
	return { kind: "sentence", keep: first.end, unitLength: first.end - first.start };
}

/** Looks for a tail in which nearly every sentence comes more than once. */
function findShuffle(sentences: readonly Sentence[]): Finding | undefined {
	const counts = new Map<number, number>();
	let saidOnce = 0;
	let length = 0;
	const end = sentences.at(-1)?.end ?? 0;
	for (const { hash, start } of sentences.toReversed()) {
		const count = (counts.get(hash) ?? 0) + 1;
		counts.set(hash, count);
		if (count === 1) saidOnce++;
		if (count === 2) saidOnce--;
		length++;
		const minLength = end - start >= MIN_SHUFFLE_SPAN ? MIN_SHUFFLE_LENGTH / 2 : MIN_SHUFFLE_LENGTH;
		if (length >= minLength && length > counts.size * SHUFFLE_ROUNDS && saidOnce <= MAX_SAID_ONCE) {
			return { kind: "variation", keep: endOfFirstRound(sentences.slice(-length)) };
		}
	}
	return undefined;
}

function endOfFirstRound(sentences: readonly Sentence[]): number {
	const said = new Set<number>();
	let end = 0;
	for (const sentence of sentences) {
		if (said.has(sentence.hash)) break;
		said.add(sentence.hash);
		end = sentence.end;
	}
	return end;
}
