/** A `Clock` that stands still until it is moved. */
export class ManualClock {
	#now = Date.UTC(2026, 0, 1, 22);
	#timers = new Set();

	now() {
		return this.#now;
	}

	setTimer(ms, body) {
		const timer = { at: this.#now + ms, body };
		this.#timers.add(timer);
		return () => void this.#timers.delete(timer);
	}

	/** Moves to the next timer and fires it. False if none is set. */
	next() {
		const [timer] = [...this.#timers].sort((a, b) => a.at - b.at);
		if (!timer) return false;
		this.#timers.delete(timer);
		this.#now = Math.max(this.#now, timer.at);
		timer.body();
		return true;
	}

	/** As when the machine sleeps: time passes, and the timers fire late. */
	jump(ms) {
		this.#now += ms;
	}
}
