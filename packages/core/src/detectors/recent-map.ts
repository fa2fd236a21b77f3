/** A map that forgets. It holds at least the last `capacity` keys that were set, and at most twice as many. */
export class RecentMap<Value> {
	private readonly capacity: number;
	private young = new Map<number, Value>();
	private old = new Map<number, Value>();

	constructor(capacity: number) {
		this.capacity = capacity;
	}

	get(key: number): Value | undefined {
		return this.young.get(key) ?? this.old.get(key);
	}

	/** Stores a value and returns the one it replaces. */
	swap(key: number, value: Value): Value | undefined {
		const previous = this.get(key);
		this.young.set(key, value);
		if (this.young.size >= this.capacity) {
			this.old = this.young;
			this.young = new Map();
		}
		return previous;
	}
}
