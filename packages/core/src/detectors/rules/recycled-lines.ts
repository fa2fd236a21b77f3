import { appendDigit, isBlank, isDigit, mix, NEWLINE } from "../characters.ts";
import type { Layout } from "../layout.ts";
import { RecentMap } from "../recent-map.ts";
import type { RecentText } from "../recent-text.ts";
import { FRESH, Staleness, type StalenessLimits } from "../staleness.ts";
import type { Finding, Rule } from "./rule.ts";

/** A fresh line pays for a block of boilerplate around it. */
const ROWS: StalenessLimits = { reach: 3000, budget: 5000, credit: 800 };
/** A line and its newline take two characters or more, so this covers the reach. */
const REMEMBERED_LINES = ROWS.reach / 2;

/**
 * Rows that have stopped bringing new lines. A line is known by its shape and by how far its
 * numbers moved since the last line of that shape: a counter moves the same way every time, and measurements do not.
 * Lines that each grow by the same amount are a counter too.
 */
export class RecycledLines implements Rule {
	private readonly text: RecentText;
	private readonly layout: Layout;
	private readonly lastSeen = new RecentMap<number>(REMEMBERED_LINES);
	private readonly lastChecksum = new RecentMap<number>(REMEMBERED_LINES);
	private readonly staleness = new Staleness(ROWS);
	/** A hash of the line without its digits and blanks. */
	private shape = 0;
	/** Linear in each number of the line, so even steps in all of them make an even step in the checksum. */
	private checksum = 0;
	private number: number | undefined;
	private start = 0;
	private previousLength = 0;
	private previousGrowth = 0;

	constructor(text: RecentText, layout: Layout) {
		this.text = text;
		this.layout = layout;
	}

	step(code: number): Finding | undefined {
		if (isDigit(code)) {
			this.number = appendDigit(this.number ?? 0, code);
			return undefined;
		}
		if (this.number !== undefined) this.checksum = (Math.imul(this.checksum, 0x01000193) + this.number) | 0;
		this.number = undefined;
		if (!isBlank(code)) this.shape = mix(this.shape, code);
		return code === NEWLINE && (this.shape !== 0 || this.checksum !== 0) ? this.endLine() : undefined;
	}

	private endLine(): Finding | undefined {
		const end = this.text.length;
		const movement = this.checksum - (this.lastChecksum.swap(this.shape, this.checksum) ?? 0);
		const line = mix(this.shape, movement);
		const lastEnd = this.lastSeen.swap(line, end);
		const length = end - this.start;
		const growth = length - this.previousLength;
		const isSnowballing = growth > 0 && growth === this.previousGrowth;
		const distance = isSnowballing ? length : lastEnd === undefined ? FRESH : end - lastEnd;
		const keep = this.staleness.add(this.start, this.layout.isInStructure ? distance : FRESH, length);
		this.previousGrowth = growth;
		this.previousLength = length;
		this.start = end;
		this.shape = 0;
		this.checksum = 0;
		return keep === undefined ? undefined : { kind: "variation", keep };
	}
}
