/** The distance to the last occurrence of something that has had none. */
export const FRESH = Number.POSITIVE_INFINITY;

/** All in characters. */
export interface StalenessLimits {
	/** A piece of text is stale when it last occurred at most this far back. */
	reach: number;
	/** How much stale text makes a runaway. Larger than `reach`, so that quoting something once is never enough. */
	budget: number;
	/** How much stale text one fresh piece makes up for. */
	credit: number;
}

/**
 * A cumulative sum that rises with stale text and falls with fresh text. A list that names something new in every row
 * stays at zero however long it is, while a loop gets there even if it changes a word now and then.
 */
export class Staleness {
	private readonly limits: StalenessLimits;
	private level = 0;
	private riseStart = 0;
	private unbrokenLevel = 0;
	private unbrokenStart = 0;

	constructor(limits: StalenessLimits) {
		this.limits = limits;
	}

	/** Records the piece at `start`. Once the budget is spent, returns where the stale text began. */
	add(start: number, distance: number, cost: number): number | undefined {
		const { reach, budget, credit } = this.limits;
		if (distance > reach) {
			this.level = Math.max(0, this.level - credit);
			this.unbrokenLevel = 0;
			return undefined;
		}
		if (this.level === 0) this.riseStart = start;
		if (this.unbrokenLevel === 0) this.unbrokenStart = start;
		this.level += cost;
		this.unbrokenLevel += cost;
		if (this.level < budget) return undefined;
		// When one unbroken stretch did most of it, what came before was merely repetitive and is worth keeping.
		return this.unbrokenLevel * 2 > budget ? this.unbrokenStart : this.riseStart;
	}
}
