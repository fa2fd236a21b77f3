import { mix } from "../characters.ts";
import type { Layout } from "../layout.ts";
import { RecentMap } from "../recent-map.ts";
import type { Word } from "../splitters.ts";
import { FRESH, type StalenessLimits, staleness } from "../staleness.ts";
import type { Rule } from "./rule.ts";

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
export function recycledWords(layout: Layout): Rule<Word> {
	const uses = new RecentMap<{ count: number; end: number }>(DRIFT.reach / 2);
	const lastSeen = new RecentMap<number>(REMEMBERED_PAIRS);
	const numbers = new RecentMap<true>(REMEMBERED_NUMBERS);
	const series = new RecentMap<{ value: number; step: number }>(REMEMBERED_NUMBERS);
	const [babble, drift] = [staleness(BABBLE), staleness(DRIFT)];
	const [longDrift, retelling] = [staleness(LONG_DRIFT), staleness(RETELLING)];
	let last: { word: Word; pair: number; isWorn: boolean } | undefined;

	/** How often a word has come without a long break, this time included. */
	function countUse(word: Word): number {
		const earlier = uses.get(masked(word));
		const count = earlier && word.end - earlier.end <= DRIFT.reach ? earlier.count + 1 : 1;
		uses.swap(masked(word), { count, end: word.end });
		return count;
	}

	/** A number tells something, unless it was just mentioned or continues a count in even steps. */
	function isNews(value: number, place: number): boolean {
		const wasMentioned = numbers.swap(value, true);
		const step = value - (series.get(place)?.value ?? 0);
		return step !== series.swap(place, { value, step })?.step && !wasMentioned;
	}

	return (word) => {
		const previous = last?.word ?? word;
		const isPaired = !word.opensClause && word.type !== "emoji";
		const pair = mix(mix(0, isPaired ? masked(previous) : 0), masked(word));
		const lastEnd = lastSeen.swap(pair, word.end);
		// Rows are read as whole lines, by another rule.
		const pairDistance = lastEnd === undefined || layout.isInRows ? FRESH : word.end - lastEnd;
		const isWorn = countUse(word) >= WORN_USES;
		const distance = isWorn && last?.isWorn && !layout.isInRows ? 0 : pairDistance;

		const isNumber = word.type === "number";
		const isNewFigure = isNumber && isNews(word.value, mix(last?.pair ?? 0, pair));
		const isInSentence = isPaired && previous.type !== "number" && word.start - previous.end <= 1;
		const isData = isNewFigure && !isInSentence;
		last = { word, pair, isWorn };

		const { start } = isPaired ? previous : word;
		const cost = word.type === "emoji" ? EMOJI_COST : word.end - previous.end;
		const keep =
			babble(start, isNumber ? FRESH : pairDistance, cost * layout.weight) ??
			drift(start, isNewFigure || layout.isInStructure ? FRESH : distance, cost) ??
			longDrift(start, isData ? FRESH : distance, cost) ??
			retelling(start, isData ? FRESH : distance, cost);
		return keep === undefined ? undefined : { kind: "variation", keep };
	};
}

function masked({ type, value }: Word): number {
	return type === "number" ? ANY_NUMBER : value;
}
