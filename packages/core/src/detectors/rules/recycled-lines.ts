import { appendDigit, isBlank, isDigit, mix, NEWLINE } from "../characters.ts";
import type { Layout } from "../layout.ts";
import { RecentMap } from "../recent-map.ts";
import type { RecentText } from "../recent-text.ts";
import { FRESH, type StalenessLimits, staleness } from "../staleness.ts";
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
export function recycledLines(text: RecentText, layout: Layout): Rule<number> {
	const lastSeen = new RecentMap<number>(REMEMBERED_LINES);
	const lastChecksum = new RecentMap<number>(REMEMBERED_LINES);
	const addLine = staleness(ROWS);
	/** A hash of the line without its digits and blanks. */
	let shape = 0;
	/** Linear in each number of the line, so even steps in all of them make an even step in the checksum. */
	let checksum = 0;
	let number: number | undefined;
	let previous = { end: 0, length: 0, growth: 0 };

	function endLine(end: number): Finding | undefined {
		const movement = checksum - (lastChecksum.swap(shape, checksum) ?? 0);
		const distance = end - (lastSeen.swap(mix(shape, movement), end) ?? -FRESH);
		const length = end - previous.end;
		const growth = length - previous.length;
		const growsEvenly = growth > 0 && growth === previous.growth;
		const keep = addLine(previous.end, !layout.isInStructure ? FRESH : growsEvenly ? length : distance, length);
		previous = { end, length, growth };
		shape = checksum = 0;
		return keep === undefined ? undefined : { kind: "variation", keep };
	}

	return (code) => {
		if (isDigit(code)) {
			number = appendDigit(number ?? 0, code);
			return undefined;
		}
		if (number !== undefined) checksum = (Math.imul(checksum, 0x01000193) + number) | 0;
		number = undefined;
		if (!isBlank(code)) shape = mix(shape, code);
		return code === NEWLINE && (shape !== 0 || checksum !== 0) ? endLine(text.length) : undefined;
	};
}
