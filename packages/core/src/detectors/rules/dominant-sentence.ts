import { isBlank, isDigit, isIdeographic, isLetter, mixLetter, NEWLINE } from "../characters.ts";
import type { Layout } from "../layout.ts";
import type { RecentText } from "../recent-text.ts";
import type { Finding, Rule } from "./rule.ts";

const REPEATS = 6;
/** The part of the text from its first to its last copy that the sentence must fill. A refrain fills about half. */
const MIN_SHARE = 0.75;
/** Shorter ones, such as "Yes." or "Passed.", are values in a list rather than statements. */
const MIN_LETTERS = 8;
/** An ideograph says about as much as this many letters. */
const IDEOGRAPH_LETTERS = 2;
/** Room for two interjections between any two copies. */
const REMEMBERED_SENTENCES = REPEATS * 3;

const FULL_STOP = 0x2e;
const STOPS: ReadonlySet<number> = new Set([...".!?…。！？।؟"].map((stop) => stop.charCodeAt(0)));
const FIRST_UNSPACED_STOP = 0x3002;

interface Sentence {
	hash: number;
	start: number;
	end: number;
	/** Letters and digits in the stream before it. */
	offset: number;
}

/** One sentence again and again, whatever its spacing and case, even with short interjections in between. */
export class DominantSentence implements Rule {
	private readonly text: RecentText;
	private readonly layout: Layout;
	private sentences: Sentence[] = [];
	private current: Sentence | undefined;
	private offset = 0;
	private hasLetters = false;
	private isStopped = false;

	constructor(text: RecentText, layout: Layout) {
		this.text = text;
		this.layout = layout;
	}

	step(code: number): Finding | undefined {
		if (isBlank(code)) {
			if (this.isStopped || code === NEWLINE) this.endSentence();
			return undefined;
		}
		const position = this.text.length - 1;
		this.current ??= { hash: 0, start: position, end: position, offset: this.offset };
		this.current.end = position + 1;
		if (isLetter(code) || isDigit(code)) {
			this.current.hash = mixLetter(this.current.hash, code);
			this.offset += isIdeographic(code) ? IDEOGRAPH_LETTERS : 1;
			this.hasLetters ||= !isDigit(code);
			this.isStopped = false;
			return undefined;
		}
		if (this.isStopped || !this.isStop(code, position)) return undefined;
		// Judged at the stop rather than at the blank after it, which the last copy may never get.
		this.isStopped = true;
		const finding = this.judge(this.current);
		if (code >= FIRST_UNSPACED_STOP) this.endSentence();
		return finding;
	}

	/** The dots of a list number and of "e.g." end nothing. */
	private isStop(code: number, position: number): boolean {
		return this.hasLetters && STOPS.has(code) && this.text.at(position - 2) !== FULL_STOP;
	}

	private endSentence(): void {
		if (!this.current) return;
		// A line without a stop is a heading or a label: the same remark under another one is a new statement.
		if (!this.isStopped) this.sentences = [];
		else if (this.sentences.push(this.current) > REMEMBERED_SENTENCES) this.sentences.shift();
		this.current = undefined;
		this.hasLetters = false;
		this.isStopped = false;
	}

	private judge({ hash, offset }: Sentence): Finding | undefined {
		const letters = this.offset - offset;
		if (letters < MIN_LETTERS) return undefined;
		const first = this.sentences.filter((sentence) => sentence.hash === hash).at(1 - REPEATS);
		if (!first || letters * REPEATS < (this.offset - first.offset) * MIN_SHARE) return undefined;
		if (this.layout.isOnStructuredLine()) return undefined;
		return { kind: "sentence", keep: first.end, unitLength: first.end - first.start };
	}
}
