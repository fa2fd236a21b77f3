import { mix } from "./characters.ts";

/** The longest unit that is found. A power of two, so that a mask finds the slot. */
const HISTORY = 1 << 15;
const SLOT_BITS = 16;

/**
 * Measures for how long a stream of values has been periodic. The last place where the latest 32 values occurred
 * suggests a period, which is followed for as long as it holds.
 */
export class PeriodTracker {
	/** The position at which the current period was taken up. */
	start = 0;
	private readonly history = new Int32Array(HISTORY);
	private readonly lastSeen = new Uint32Array(1 << SLOT_BITS);
	private count = 0;
	private hash = 0;
	private period = 0;

	/** Takes the value that ends at `position`, and returns how far the repetition reaches back from there. */
	step(value: number, position: number): number {
		const holds = this.period > 0 && this.history[(this.count - this.period) & (HISTORY - 1)] === value;
		this.history[this.count++ & (HISTORY - 1)] = value;
		this.hash = ((this.hash << 1) + mix(0, value)) | 0;
		const slot = Math.imul(this.hash, 0x9e3779b1) >>> (32 - SLOT_BITS);
		if (!holds) {
			const distance = this.count - (this.lastSeen[slot] ?? 0);
			this.period = distance < HISTORY ? distance : 0;
			this.start = position;
		}
		this.lastSeen[slot] = this.count;
		return position - this.start;
	}
}
