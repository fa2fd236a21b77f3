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

/** How far a stream has been periodic. */
interface Repetition {
	/** The position at which the repetition was taken up. */
	start: number;
	/** Whether more than one number changes in each copy. */
	hasSeveralCounters: boolean;
}

/**
 * Follows a stream of tokens, and tells of a repetition once it has enough copies. The last place where the latest
 * tokens occurred suggests a period, which is followed for as long as it holds. A token may carry a number, which has
 * to stay the same from one copy to the next or move in even steps.
 */
export function periodTracker(): (token: number, position: number, number?: number) => Repetition | undefined {
	const [tokens, numbers] = [new Int32Array(HISTORY), new Int32Array(HISTORY)];
	// The hash tells a collision apart, which could suggest a multiple of the period and so hide a single counter.
	const [lastSeen, lastHash] = [new Uint32Array(1 << SLOT_BITS), new Int32Array(1 << SLOT_BITS)];
	let count = 0;
	let hash = 0;
	/** A period of zero means that there is none to follow. */
	let run = { period: 0, start: 0, firstToken: 0, lastCounter: 0, hasSeveralCounters: false };

	return (token, position, number = 0) => {
		tokens[count & (HISTORY - 1)] = token;
		numbers[count & (HISTORY - 1)] = number;
		hash = (Math.imul(hash, BASE) + token - Math.imul(at(tokens, count - CONTEXT), LEAVING_FACTOR)) | 0;
		const slot = Math.imul(hash, 0x9e3779b1) >>> (32 - SLOT_BITS);
		const repeats = run.period > 0 && at(tokens, count - run.period) === token;
		const previous = at(numbers, count - run.period);
		if (!repeats || number - previous !== previous - at(numbers, count - run.period * 2)) {
			const distance = count - (lastSeen[slot] ?? 0);
			const period = repeats ? run.period : lastHash[slot] === hash && distance <= MAX_PERIOD ? distance : 0;
			run = { period, start: position, firstToken: count, lastCounter: -HISTORY, hasSeveralCounters: false };
		} else if (number !== previous) {
			run.hasSeveralCounters = count - run.lastCounter < run.period;
			run.lastCounter = count;
		}
		lastHash[slot] = hash;
		lastSeen[slot] = count++;
		return run.period > 0 && count - run.firstToken > run.period * (MIN_COPIES - 1) ? run : undefined;
	};
}

function at(ring: Int32Array, index: number): number {
	return ring[index & (HISTORY - 1)] ?? 0;
}
