import { isBlank, isDigit, isIdeographic, isLetter, isStop, isUnspacedStop, mixLetter, NEWLINE } from "./characters.ts";
import type { RecentText } from "./recent-text.ts";

export interface Sentence {
	/** Of its letters and digits alone, so spacing, case and punctuation make no difference. */
	hash: number;
	start: number;
	end: number;
	/** Its letters and digits. */
	size: number;
	/** Whether a line without a stop, such as a heading or a label, comes right before it. */
	followsHeading: boolean;
}

/** An ideograph says about as much as this many letters. */
const IDEOGRAPH_SIZE = 2;
const FULL_STOP = 0x2e;

/** Finds sentences in a stream without looking ahead. */
export class SentenceSplitter {
	private readonly text: RecentText;
	private current: Sentence | undefined;
	private hasLetters = false;
	private isStopped = false;
	private followsHeading = false;

	constructor(text: RecentText) {
		this.text = text;
	}

	/**
	 * Returns a sentence at its stop, since the blank that confirms it may never come. If it goes on after all, as in
	 * "config.json", it is returned again with the same `start`.
	 */
	step(code: number): Sentence | undefined {
		if (isBlank(code)) {
			if (this.isStopped || code === NEWLINE) this.close();
			return undefined;
		}
		const position = this.text.length - 1;
		this.current ??= { hash: 0, start: position, end: position, size: 0, followsHeading: this.followsHeading };
		const sentence = this.current;
		sentence.end = position + 1;
		if (isLetter(code) || isDigit(code)) {
			sentence.hash = mixLetter(sentence.hash, code);
			sentence.size += isIdeographic(code) ? IDEOGRAPH_SIZE : 1;
			this.hasLetters ||= !isDigit(code);
			this.isStopped = false;
			return undefined;
		}
		if (this.isStopped || !this.endsSentence(code, position)) return undefined;
		this.isStopped = true;
		if (isUnspacedStop(code)) this.close();
		return sentence;
	}

	/** The dot of a list number ends nothing, and neither does the last one of "e.g.". */
	private endsSentence(code: number, position: number): boolean {
		if (!this.hasLetters || !isStop(code)) return false;
		return this.text.at(position - 2) !== FULL_STOP || isDigit(this.text.at(position - 1));
	}

	private close(): void {
		if (!this.current) return;
		this.followsHeading = !this.isStopped;
		this.current = undefined;
		this.hasLetters = false;
		this.isStopped = false;
	}
}
