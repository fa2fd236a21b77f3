import { appendDigit, isAlphabetic, isDigit, isIdeographic, isLowSurrogate, mixLetter, NEWLINE } from "./characters.ts";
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

const CLAUSE_ENDS: ReadonlySet<number> = new Set([
	NEWLINE,
	...[...".,;!?。，、！？"].map((mark) => mark.charCodeAt(0)),
]);
const SPACE = 0x20;

/** Finds words in a stream without looking ahead. */
export class WordSplitter {
	private readonly text: RecentText;
	private current: Word | undefined;
	private opensClause = true;

	constructor(text: RecentText) {
		this.text = text;
	}

	/** Returns a word at the first character after it. */
	step(code: number): Word | undefined {
		const type = typeOf(code);
		const end = this.text.length;
		const continues = type === this.current?.type && (type === "letters" || type === "number");
		const finished = continues ? undefined : this.current;
		if (!continues) {
			const start = end - (isLowSurrogate(code) ? 2 : 1);
			this.current = type && { type, value: 0, start, end, opensClause: this.opensClause };
		}
		if (this.current) {
			const { value } = this.current;
			this.current.value = type === "number" ? appendDigit(value, code) : mixLetter(value, code);
			this.current.end = end;
			this.opensClause = false;
		} else if (code !== SPACE && CLAUSE_ENDS.has(code)) {
			this.opensClause = true;
		}
		return finished;
	}
}

function typeOf(code: number): Word["type"] | undefined {
	if (isAlphabetic(code)) return "letters";
	if (isDigit(code)) return "number";
	if (isIdeographic(code)) return "ideograph";
	const isDingbat = code >= 0x2600 && code < 0x27c0;
	return isLowSurrogate(code) || isDingbat ? "emoji" : undefined;
}
