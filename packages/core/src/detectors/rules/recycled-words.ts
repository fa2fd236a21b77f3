import { appendDigit, isAlphabetic, isDigit, isIdeographic, isLowSurrogate, mix, mixLetter } from "../characters.ts";
import type { Layout } from "../layout.ts";
import { RecentMap } from "../recent-map.ts";
import type { RecentText } from "../recent-text.ts";
import { Staleness, type StalenessLimits } from "../staleness.ts";
import type { Finding, Rule } from "./rule.ts";

/** A handful of words and nothing else: anything fresh, even a number, starts the count again. */
const STUTTER: StalenessLimits = { reach: 250, budget: 500, credit: Number.POSITIVE_INFINITY };
/** Sentences reshuffled or counted up. A fresh word makes two fresh pairs, and so pays for a long line. */
const DRIFT: StalenessLimits = { reach: 2000, budget: 2500, credit: 120 };
/** Whole trains of thought that start over in nearly the same words. */
const RETELLING: StalenessLimits = { reach: 8000, budget: 10_000, credit: 120 };
/** A word and its space take two characters or more, so this covers the longest reach. */
const REMEMBERED_PAIRS = RETELLING.reach / 2;
/** Stands for every number that is part of a sentence. */
const ANY_NUMBER = 1;

type WordType = "letters" | "digits" | "sign";

/** Running text that has stopped bringing new pairs of neighbouring words. Punctuation, spacing and case are ignored. */
export class RecycledWords implements Rule {
	private readonly text: RecentText;
	private readonly layout: Layout;
	private readonly lastSeen = new RecentMap<number>(REMEMBERED_PAIRS);
	private readonly lastNumberAfter = new RecentMap<number>(REMEMBERED_PAIRS);
	private readonly stutter = new Staleness(STUTTER);
	private readonly drift = new Staleness(DRIFT);
	private readonly retelling = new Staleness(RETELLING);
	private type: WordType | undefined;
	private value = 0;
	private start = 0;
	private previousType: WordType | undefined;
	private previousValue = 0;
	private previousStart = 0;
	private previousEnd = 0;

	constructor(text: RecentText, layout: Layout) {
		this.text = text;
		this.layout = layout;
	}

	step(code: number): Finding | undefined {
		const type = typeOf(code);
		let finding: Finding | undefined;
		if (type !== this.type || type === "sign") {
			const position = this.text.length - 1;
			if (this.type) finding = this.endWord(position);
			this.type = type;
			this.value = 0;
			this.start = isLowSurrogate(code) ? position - 1 : position;
		}
		if (type) this.value = type === "digits" ? appendDigit(this.value, code) : mixLetter(this.value, code);
		return finding;
	}

	private endWord(end: number): Finding | undefined {
		const value = this.type === "digits" ? this.identifyNumber() : this.value;
		const lastEnd = this.lastSeen.swap(mix(mix(0, this.previousValue), value), end);
		// Rows are judged as whole lines by another rule. Here they count as fresh.
		const distance = lastEnd === undefined || this.layout.isInRows ? Number.POSITIVE_INFINITY : end - lastEnd;
		const stutterDistance = this.type === "digits" ? Number.POSITIVE_INFINITY : distance;
		const cost = end - this.previousEnd;
		const keep =
			this.stutter.add(this.previousStart, stutterDistance, cost * this.layout.weight) ??
			this.drift.add(this.previousStart, distance, cost) ??
			this.retelling.add(this.previousStart, distance, cost);
		this.previousType = this.type;
		this.previousValue = value;
		this.previousStart = this.start;
		this.previousEnd = end;
		return keep === undefined ? undefined : { kind: "variation", keep };
	}

	/** A number in a sentence is a mere variation. One among symbols is data, unless it goes up in even steps. */
	private identifyNumber(): number {
		if (this.previousType !== "digits" && this.start - this.previousEnd <= 1) return ANY_NUMBER;
		const place = this.previousType === "digits" ? ANY_NUMBER : this.previousValue;
		return (this.value - (this.lastNumberAfter.swap(place, this.value) ?? 0)) | 0;
	}
}

/** An ideograph or an emoji is a sign: a word by itself. */
function typeOf(code: number): WordType | undefined {
	if (isAlphabetic(code)) return "letters";
	if (isDigit(code)) return "digits";
	const isDingbat = code >= 0x2600 && code < 0x27c0;
	return isIdeographic(code) || isLowSurrogate(code) || isDingbat ? "sign" : undefined;
}
