import type { Layout } from "../layout.ts";
import { RecentMap } from "../recent-map.ts";
import type { Word } from "../splitters.ts";
import { FRESH, type StalenessLimits, staleness } from "../staleness.ts";
import type { Rule } from "./rule.ts";

/** Counted in words. The sum rises only where more than a third of the words are echoed. */
const ECHOES: StalenessLimits = { reach: 0, budget: 10, credit: 1 / 3 };
/** Only different words count, or a grid of "yes" and "no" would pass for a stutter. */
const REMEMBERED_ECHOES = 8;

/** Text that moves on, but says word after word twice or more. */
export function stutteredWords(layout: Layout): Rule<Word> {
	const echoed = new RecentMap<true>(REMEMBERED_ECHOES);
	const addWord = staleness(ECHOES);
	let latest: Word | undefined;
	return (word) => {
		const previous = latest;
		latest = word;
		if (word.value !== previous?.value || layout.isInStructure) return void addWord(word.start, FRESH, 0);
		// A line that opens with a word twice is more likely two columns of a list.
		const isEcho = word.type !== "number" && !previous.opensClause && word.start - previous.end <= 1;
		const keep = isEcho && !echoed.swap(word.value, true) ? addWord(previous.end, 0, 1) : undefined;
		return keep === undefined ? undefined : { kind: "variation", keep };
	};
}
