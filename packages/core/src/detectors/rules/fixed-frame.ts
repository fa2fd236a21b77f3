import { isBlank, isStop, isUnspacedStop, NEWLINE } from "../characters.ts";
import type { Layout } from "../layout.ts";
import type { RecentText } from "../recent-text.ts";
import type { Word } from "../word-splitter.ts";
import type { Finding, Rule } from "./rule.ts";

interface Patience {
	sentences: number;
	characters: number;
}

/** A sentence whose only number goes up in even steps tells nothing. A trace or a report has more than one number. */
const COUNTER: Patience = { sentences: 12, characters: 520 };
/** A new word may be a real item, but nobody reports this many of them in whole sentences and without a list. */
const NEW_WORD: Patience = { sentences: 64, characters: 3000 };
/** Anything shorter is a label with a value, as in "Test 4 passed." */
const MIN_WORDS = 4;
/** Bounds the memory. */
const MAX_WORDS = 60;

/** One sentence over and over, with nothing in between, in which a single word or number changes. */
export class FixedFrame implements Rule {
	private readonly text: RecentText;
	private readonly layout: Layout;
	private words: Word[] = [];
	private previous: readonly Word[] = [];
	/** Where the first visible character of the current sentence is. */
	private start: number | undefined;
	private isStopped = false;
	private run = { sentences: 0, firstEnd: 0, step: 0, evenSteps: 0 };

	constructor(text: RecentText, layout: Layout) {
		this.text = text;
		this.layout = layout;
	}

	step(code: number, word: Word | undefined): Finding | undefined {
		if (word && this.words.length <= MAX_WORDS) this.words.push(word);
		if (!isBlank(code)) {
			this.start ??= this.text.length - 1;
			// The dot of a list number ends nothing.
			this.isStopped = isStop(code) && this.words.length > 1;
			return isUnspacedStop(code) ? this.endSentence() : undefined;
		}
		return this.start !== undefined && (this.isStopped || code === NEWLINE) ? this.endSentence() : undefined;
	}

	private endSentence(): Finding | undefined {
		const { words, previous } = this;
		const isPlain = this.isStopped && words[0]?.start === this.start && !this.layout.isInStructure;
		this.previous = isPlain && words.length >= MIN_WORDS && words.length <= MAX_WORDS ? words : [];
		this.words = [];
		this.start = undefined;
		this.isStopped = false;

		const slot = findSlot(this.previous, previous);
		if (!slot) {
			this.run = { sentences: 1, firstEnd: this.text.length, step: 0, evenSteps: 0 };
			return undefined;
		}
		const { run } = this;
		const isCounting = slot.type === "number" && words.every((word) => word === slot || word.type !== "number");
		const step = slot.value - (previous[words.indexOf(slot)]?.value ?? 0);
		run.evenSteps = isCounting && step === run.step ? run.evenSteps + 1 : 0;
		run.step = step;
		run.sentences++;
		const isOver =
			this.exceeds(COUNTER, run.evenSteps + 2) || (slot.type !== "number" && this.exceeds(NEW_WORD, run.sentences));
		return isOver ? { kind: "variation", keep: run.firstEnd } : undefined;
	}

	private exceeds(patience: Patience, sentences: number): boolean {
		return sentences >= patience.sentences && this.text.length - this.run.firstEnd >= patience.characters;
	}
}

/** The one word in which a sentence differs from the one before, if there is exactly one. */
function findSlot(words: readonly Word[], previous: readonly Word[]): Word | undefined {
	if (words.length !== previous.length) return undefined;
	const changed = words.filter((word, index) => word.value !== previous[index]?.value);
	return changed.length === 1 ? changed[0] : undefined;
}
