import type { Layout } from "../layout.ts";
import { RECENT_LENGTH, type RecentText } from "../recent-text.ts";
import type { Finding, Rule } from "./rule.ts";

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
export class ExactPeriod implements Rule {
	private readonly text: RecentText;
	private readonly layout: Layout;
	/** A collision only suggests a wrong period, which the next characters refute. */
	private readonly lastSeen = new Uint32Array(1 << SLOT_BITS);
	private hash = 0;
	/** Zero while there is none to follow. */
	private period = 0;
	private secondCopyStart = 0;

	constructor(text: RecentText, layout: Layout) {
		this.text = text;
		this.layout = layout;
	}

	step(code: number): Finding | undefined {
		const end = this.text.length;
		this.hash = ((this.hash << HASH_SHIFT) + code) | 0;
		const slot = Math.imul(this.hash, 0x9e3779b1) >>> (32 - SLOT_BITS);
		const previousEnd = this.lastSeen[slot] ?? 0;
		this.lastSeen[slot] = end;

		if (this.period === 0 || !this.repeatsAt(end - 1)) {
			this.follow(previousEnd === 0 ? 0 : end - previousEnd);
			return undefined;
		}
		const length = end - this.secondCopyStart + this.period;
		if (length < this.period * MIN_COPIES || length * this.layout.weight < MIN_RUN_LENGTH) return undefined;
		return { kind: "repetition", keep: this.firstCopyEnd(), unitLength: this.period };
	}

	private follow(period: number): void {
		const end = this.text.length;
		this.period = period < RECENT_LENGTH ? period : 0;
		if (this.period === 0) return;
		let start = end;
		while (end - start < HASHED_LENGTH * 2 && this.repeatsAt(start - 1)) start--;
		if (start === end) this.period = 0;
		this.secondCopyStart = start;
	}

	/** The period may have been picked up late, while a wrong one still held. */
	private firstCopyEnd(): number {
		let end = this.secondCopyStart;
		while (this.repeatsAt(end - 1)) end--;
		return end;
	}

	private repeatsAt(position: number): boolean {
		const earlier = position - this.period;
		return this.text.holds(earlier) && this.text.at(earlier) === this.text.at(position);
	}
}
