/** The clock that stamps files runs up to one kernel tick behind. */
export const CLOCK_SLACK_MS = 10;
const MAX_PERIODS = 2000;

/** The times at which some work, such as a tool, was under way. Several may overlap. */
export class Periods {
	#periods: { start: number; end: number }[] = [];
	#open = 0;

	begin(): void {
		if (this.#open++ > 0) return;
		if (this.#periods.length === MAX_PERIODS) this.#periods.shift();
		this.#periods.push({ start: Date.now() - CLOCK_SLACK_MS, end: Number.POSITIVE_INFINITY });
	}

	end(): void {
		this.#open = Math.max(0, this.#open - 1);
		const last = this.#periods.at(-1);
		if (last && this.#open === 0) last.end = Date.now() + 1;
	}

	/** A tool that was blocked or aborted may never report its end. */
	endAll(): void {
		while (this.#open > 0) this.end();
	}

	includes(time: number): boolean {
		return this.#periods.findLast(({ start, end }) => start <= time && time <= end) !== undefined;
	}
}
