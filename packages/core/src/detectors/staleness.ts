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

/** Records the piece at `start`. Once the budget is spent, returns where the stale text began. */
type Staleness = (start: number, distance: number, cost: number) => number | undefined;

/**
 * A cumulative sum that rises with stale text and falls with fresh text. A list that names something new in every row
 * stays at zero however long it is, while a loop gets there even if it changes a word now and then.
 */
export function staleness({ reach, budget, credit }: StalenessLimits): Staleness {
	const rise = { level: 0, start: 0 };
	const unbroken = { level: 0, start: 0 };
	return (start, distance, cost) => {
		if (distance > reach) {
			rise.level = Math.max(0, rise.level - credit);
			unbroken.level = 0;
			return undefined;
		}
		if (rise.level === 0) rise.start = start;
		if (unbroken.level === 0) unbroken.start = start;
		rise.level += cost;
		unbroken.level += cost;
		if (rise.level < budget) return undefined;
		// When one unbroken stretch did most of it, what came before was merely repetitive and is worth keeping.
		return unbroken.level * 2 > budget ? unbroken.start : rise.start;
	};
}
