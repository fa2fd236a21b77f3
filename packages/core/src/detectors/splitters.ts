// Both splitters take the code unit that was just appended to the text, and never look ahead.
import {
	appendDigit,
	isAlphabetic,
	isBlank,
	isDigit,
	isIdeographic,
	isLowSurrogate,
	isStop,
	isUnspacedStop,
	mix,
	mixLetter,
	NEWLINE,
} from "./characters.ts";
import type { RecentText } from "./recent-text.ts";

export interface Word {
	/** An ideograph or an emoji is a word by itself. */
	type: "letters" | "number" | "ideograph" | "emoji";
	/** The number itself, or else a hash that ignores case. */
	value: number;
	start: number;
	end: number;
	/** Whether it opens a line or follows punctuation that ends a clause. */
	opensClause: boolean;
}

export interface Sentence {
	/** Its first `MAX_WORDS` words. */
	words: Word[];
	/** A hash of its words, so spacing, case and punctuation make no difference. */
	hash: number;
	start: number;
	end: number;
	/** How many letters and digits it has. An ideograph counts as two. */
	size: number;
	/** Whether a line without a stop, such as a heading or a label, comes right before it. */
	followsHeading: boolean;
}

export const MAX_WORDS = 60;
const CLAUSE_ENDS: ReadonlySet<number> = new Set([..."\n.,;!?。，、！？"].map((mark) => mark.charCodeAt(0)));
const FULL_STOP = 0x2e;

/** Gives a word at the first character after it. */
export function wordSplitter(text: RecentText): (code: number) => Word | undefined {
	let current: Word | undefined;
	let opensClause = true;
	return (code) => {
		const type = typeOf(code);
		const end = text.length;
		const continues = type === current?.type && (type === "letters" || type === "number");
		const finished = continues ? undefined : current;
		if (!continues) current = type && { type, value: 0, start: end - (isLowSurrogate(code) ? 2 : 1), end, opensClause };
		if (current) {
			current.value = type === "number" ? appendDigit(current.value, code) : mixLetter(current.value, code);
			current.end = end;
		}
		opensClause = !current && (opensClause || CLAUSE_ENDS.has(code));
		return finished;
	};
}

function typeOf(code: number): Word["type"] | undefined {
	if (isAlphabetic(code)) return "letters";
	if (isDigit(code)) return "number";
	if (isIdeographic(code)) return "ideograph";
	const isDingbat = code >= 0x2600 && code < 0x27c0;
	return isLowSurrogate(code) || isDingbat ? "emoji" : undefined;
}

/**
 * Gives a sentence at its stop, since the blank that confirms the stop may never come. If the sentence goes on after
 * all, as in "config.json", the same object is given again. `word` is the one that this code unit has ended.
 */
export function sentenceSplitter(text: RecentText): (code: number, word: Word | undefined) => Sentence | undefined {
	let current: Sentence | undefined;
	let hasLetters = false;
	let isStopped = false;
	let followsHeading = false;

	function close(): void {
		followsHeading = !isStopped;
		current = undefined;
		hasLetters = isStopped = false;
	}

	return (code, word) => {
		if (current && word && word.type !== "emoji") {
			if (current.words.length < MAX_WORDS) current.words.push(word);
			current.hash = mix(current.hash, word.value);
			current.size += word.type === "ideograph" ? 2 : word.end - word.start;
			hasLetters ||= word.type !== "number";
			isStopped = false;
		}
		if (isBlank(code)) {
			if (current && (isStopped || code === NEWLINE)) close();
			return undefined;
		}
		const end = text.length;
		current ??= { words: [], hash: 0, start: end - 1, end, size: 0, followsHeading };
		const sentence = current;
		sentence.end = end;
		// The dot of a list number ends nothing, and neither does the last one of "e.g.".
		const isAbbreviation = text.at(end - 3) === FULL_STOP && !isDigit(text.at(end - 2));
		if (isStopped || !hasLetters || !isStop(code) || isAbbreviation) return undefined;
		isStopped = true;
		if (isUnspacedStop(code)) close();
		return sentence;
	};
}
