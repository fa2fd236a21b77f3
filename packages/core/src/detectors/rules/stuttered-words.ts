import type { Layout } from "../layout.ts";
import { RecentMap } from "../recent-map.ts";
import { FRESH, Staleness, type StalenessLimits } from "../staleness.ts";
import type { Word } from "../word-splitter.ts";
import type { Finding, Rule } from "./rule.ts";

/** Counted in words. The sum rises only where more than a third of the words are echoed. */
const ECHOES: StalenessLimits = { reach: 0, budget: 10, credit: 1 / 3 };
/** Only different words count, or a grid of "yes" and "no" would pass for a stutter. */
const REMEMBERED_ECHOES = 8;

/** Text that moves on, but says word after word twice or more. */
export class StutteredWords implements Rule {
	private readonly layout: Layout;
	private readonly echoed = new RecentMap<true>(REMEMBERED_ECHOES);
	private readonly staleness = new Staleness(ECHOES);
	private previous: Word | undefined;

	constructor(layout: Layout) {
		this.layout = layout;
	}

	step(_code: number, word: Word | undefined): Finding | undefined {
		if (!word) return undefined;
		const { previous } = this;
		this.previous = word;
		if (word.value !== previous?.value || this.layout.isInStructure) {
			this.staleness.add(word.start, FRESH, 0);
			return undefined;
		}
		// A line that opens with a word twice is more likely two columns of a list.
		const isEcho = word.type !== "number" && !previous.opensClause && word.start - previous.end <= 1;
		if (!isEcho || this.echoed.swap(word.value, true)) return undefined;
		const keep = this.staleness.add(previous.end, 0, 1);
		return keep === undefined ? undefined : { kind: "variation", keep };
	}
}
