/** A power of two, so that a mask finds the slot. */
const HISTORY = 1 << 16;
const MAX_PERIOD = HISTORY / 2 - 1;
const SLOT_BITS = 16;
/** So many tokens are hashed that a line which recurs within the unit suggests no period of its own. */
const CONTEXT = 4096;
const BASE = 0x01000193;
/** What a token has been multiplied by when it leaves the context. */
const LEAVING_FACTOR = Array.from({ length: CONTEXT }).reduce<number>((factor) => Math.imul(factor, BASE), 1);
/** A file may well hold a few copies of a long section. */
const MIN_COPIES = 5;

/**
 * Measures for how long a stream of tokens has been periodic. The last place where the latest tokens occurred
 * suggests a period, which is followed for as long as it holds. A token may carry a number, which has to stay the same
 * from one copy to the next or move in even steps.
 */
export class PeriodTracker {
	/** The position at which the repetition was taken up. */
	start = 0;
	/** Whether more than one number changes in each copy. */
	hasSeveralCounters = false;
	private readonly tokens = new Int32Array(HISTORY);
	private readonly numbers = new Int32Array(HISTORY);
	private readonly lastSeen = new Uint32Array(1 << SLOT_BITS);
	/** Tells a collision apart, which could suggest a multiple of the period and so hide a single counter. */
	private readonly lastHash = new Int32Array(1 << SLOT_BITS);
	private count = 0;
	private hash = 0;
	/** Zero while there is none to follow. */
	private period = 0;
	private repeated = 0;
	private lastCounter = 0;

	/** Takes the token that ends at `position`, and returns how far the repetition reaches back from there. */
	step(token: number, position: number, number = 0): number {
		const { count, period } = this;
		this.tokens[count & (HISTORY - 1)] = token;
		this.numbers[count & (HISTORY - 1)] = number;
		const leaving = Math.imul(at(this.tokens, count - CONTEXT), LEAVING_FACTOR);
		this.hash = (Math.imul(this.hash, BASE) + token - leaving) | 0;
		const slot = Math.imul(this.hash, 0x9e3779b1) >>> (32 - SLOT_BITS);

		if (period === 0 || at(this.tokens, count - period) !== token) {
			const distance = count - (this.lastSeen[slot] ?? 0);
			this.period = this.lastHash[slot] === this.hash && distance <= MAX_PERIOD ? distance : 0;
			this.restart(position);
		} else if (!this.countsEvenly(number)) {
			this.restart(position);
		}
		this.lastHash[slot] = this.hash;
		this.lastSeen[slot] = this.count++;
		return ++this.repeated > this.period * (MIN_COPIES - 1) ? position - this.start : 0;
	}

	private countsEvenly(number: number): boolean {
		const { count, period } = this;
		const previous = at(this.numbers, count - period);
		if (number !== previous) {
			this.hasSeveralCounters = count - this.lastCounter < period;
			this.lastCounter = count;
		}
		return number - previous === previous - at(this.numbers, count - period * 2);
	}

	private restart(position: number): void {
		this.start = position;
		this.repeated = 0;
		this.hasSeveralCounters = false;
	}
}

function at(ring: Int32Array, index: number): number {
	return ring[index & (HISTORY - 1)] ?? 0;
}
