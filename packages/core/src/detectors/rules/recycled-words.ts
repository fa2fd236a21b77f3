import { mix } from "../characters.ts";
import type { Layout } from "../layout.ts";
import { RecentMap } from "../recent-map.ts";
import { FRESH, Staleness, type StalenessLimits } from "../staleness.ts";
import type { Word } from "../word-splitter.ts";
import type { Finding, Rule } from "./rule.ts";

/** A handful of words and nothing else. Anything fresh, even a counter, starts the count again. */
const BABBLE: StalenessLimits = { reach: 250, budget: 500, credit: Number.POSITIVE_INFINITY };
/** Phrases recombined or counted up. One fresh word or figure pays for a long line. */
const DRIFT: StalenessLimits = { reach: 2400, budget: 2500, credit: 150 };
/** The same over more phrases, or in a long line of code. By now, new figures in a sentence are no excuse. */
const LONG_DRIFT: StalenessLimits = { reach: 4000, budget: 4200, credit: 100 };
/** Whole trains of thought that start over in nearly the same words. */
const RETELLING: StalenessLimits = { reach: 12_000, budget: 12_500, credit: 100 };
/** A small vocabulary makes new pairs for a long time, so a pair of words that have each come this often is no news. */
const WORN_USES = 3;
/** An emoji is short, but takes as many tokens as a word. */
const EMOJI_COST = 4;
/** Covers the longest reach, unless most of that text was fresh anyway. */
const REMEMBERED_PAIRS = 4096;
/** Enough for the few figures that a model wavers between. */
const REMEMBERED_NUMBERS = 32;
/** Stands for every number in a pair of words. */
const ANY_NUMBER = 1;

/**
 * Running text that has stopped bringing new pairs of neighbouring words. Pairs end with the clause, as shuffling
 * clauses would otherwise make new ones for a long time.
 */
export class RecycledWords implements Rule {
	private readonly layout: Layout;
	private readonly uses = new RecentMap<{ count: number; end: number }>(DRIFT.reach / 2);
	private readonly lastSeen = new RecentMap<number>(REMEMBERED_PAIRS);
	private readonly numbers = new RecentMap<true>(REMEMBERED_NUMBERS);
	private readonly series = new RecentMap<{ value: number; step: number }>(REMEMBERED_NUMBERS);
	private readonly babble = new Staleness(BABBLE);
	private readonly drift = new Staleness(DRIFT);
	private readonly longDrift = new Staleness(LONG_DRIFT);
	private readonly retelling = new Staleness(RETELLING);
	private previous: Word | undefined;
	private previousPair = 0;
	private isPreviousWorn = false;

	constructor(layout: Layout) {
		this.layout = layout;
	}

	step(_code: number, word: Word | undefined): Finding | undefined {
		if (!word) return undefined;
		const keep = this.weigh(word, this.previous ?? word);
		this.previous = word;
		return keep === undefined ? undefined : { kind: "variation", keep };
	}

	private weigh(word: Word, previous: Word): number | undefined {
		const isPaired = !word.opensClause && word.type !== "emoji";
		const pair = mix(mix(0, isPaired ? masked(previous) : 0), masked(word));
		const lastEnd = this.lastSeen.swap(pair, word.end);
		// Rows are judged as whole lines, by another rule.
		const { isInRows } = this.layout;
		const pairDistance = lastEnd === undefined || isInRows ? FRESH : word.end - lastEnd;
		const isWorn = this.countUse(word) >= WORN_USES;
		const distance = isWorn && this.isPreviousWorn && !isInRows ? 0 : pairDistance;
		this.isPreviousWorn = isWorn;

		const isNumber = word.type === "number";
		const isNewFigure = isNumber && this.isNewFigure(word.value, mix(this.previousPair, pair));
		this.previousPair = pair;
		const isInSentence = isPaired && previous.type !== "number" && word.start - previous.end <= 1;
		const isData = isNewFigure && !isInSentence;

		const { start } = isPaired ? previous : word;
		const cost = word.type === "emoji" ? EMOJI_COST : word.end - previous.end;
		return (
			this.babble.add(start, isNumber ? FRESH : pairDistance, cost * this.layout.weight) ??
			this.drift.add(start, isNewFigure || this.layout.isInStructure ? FRESH : distance, cost) ??
			this.longDrift.add(start, isData ? FRESH : distance, cost) ??
			this.retelling.add(start, isData ? FRESH : distance, cost)
		);
	}

	/** How often a word has come without a long break, this time included. */
	private countUse(word: Word): number {
		const last = this.uses.get(masked(word));
		const count = last && word.end - last.end <= DRIFT.reach ? last.count + 1 : 1;
		this.uses.swap(masked(word), { count, end: word.end });
		return count;
	}

	/** A number tells something, unless it was just mentioned or continues a count in even steps. */
	private isNewFigure(value: number, place: number): boolean {
		const wasMentioned = this.numbers.swap(value, true);
		const last = this.series.get(place);
		const step = value - (last?.value ?? 0);
		this.series.swap(place, { value, step });
		return !wasMentioned && step !== last?.step;
	}
}

function masked({ type, value }: Word): number {
	return type === "number" ? ANY_NUMBER : value;
}
