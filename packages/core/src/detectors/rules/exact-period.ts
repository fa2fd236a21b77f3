import type { Layout } from "../layout.ts";
import type { RecentText } from "../recent-text.ts";
import type { Rule } from "./rule.ts";

/** Up to three copies are a refrain or a placeholder, so the fourth has to be under way. */
const MIN_COPIES = 3.2;
/** Longer than any divider, padding or test string that is written out on purpose. */
const MIN_RUN_LENGTH = 500;
/** Each character shifts the hash by this much, so it covers the last 32 / 2 = 16 characters. */
const HASH_SHIFT = 2;
const HASHED_LENGTH = 32 / HASH_SHIFT;
const SLOT_BITS = 13;

/**
 * A unit of any length that comes round letter for letter. The last place where the latest characters occurred suggests
 * a period, which is followed for as long as it holds.
 */
export function exactPeriod(text: RecentText, layout: Layout): Rule<number> {
	/** A collision only suggests a wrong period, which the next characters refute. */
	const lastSeen = new Uint32Array(1 << SLOT_BITS);
	let hash = 0;
	/** Zero while there is none to follow. */
	let period = 0;
	let secondCopyStart = 0;
	const repeatsAt = (at: number): boolean =>
		period > 0 && text.holds(at - period) && text.at(at - period) === text.at(at);

	return (code) => {
		const end = text.length;
		hash = ((hash << HASH_SHIFT) + code) | 0;
		const slot = Math.imul(hash, 0x9e3779b1) >>> (32 - SLOT_BITS);
		const previousEnd = lastSeen[slot] || end;
		lastSeen[slot] = end;

		if (!repeatsAt(end - 1)) {
			period = end - previousEnd;
			secondCopyStart = end;
			while (end - secondCopyStart < HASHED_LENGTH * 2 && repeatsAt(secondCopyStart - 1)) secondCopyStart--;
			if (secondCopyStart === end) period = 0;
			return undefined;
		}
		const length = end - secondCopyStart + period;
		if (length < period * MIN_COPIES || length * layout.weight < MIN_RUN_LENGTH) return undefined;
		// The period may have been picked up late, while a wrong one still held.
		while (repeatsAt(secondCopyStart - 1)) secondCopyStart--;
		return { kind: "repetition", keep: secondCopyStart, unitLength: period };
	};
}
