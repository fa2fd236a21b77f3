import { isLowSurrogate } from "./characters.ts";

/** How far back a rule can look. A power of two, so that a mask finds the slot. */
const RECENT_LENGTH = 1 << 14;
const SAMPLE_LENGTH = 80;

/** The tail of a stream in a ring buffer. Positions count from the start of the stream. */
export class RecentText {
	/** Characters streamed so far, including those that are no longer held. */
	length = 0;
	private readonly ring = new Uint16Array(RECENT_LENGTH);

	append(code: number): void {
		this.ring[this.length++ & (RECENT_LENGTH - 1)] = code;
	}

	holds(position: number): boolean {
		return position >= 0 && position >= this.length - RECENT_LENGTH;
	}

	/** Only meaningful for a position that is held. */
	at(position: number): number {
		return this.ring[position & (RECENT_LENGTH - 1)] ?? 0;
	}

	slice(start: number, end: number): string {
		const codes: number[] = [];
		for (let position = Math.max(start, 0); position < end; position++) codes.push(this.at(position));
		return String.fromCharCode(...codes);
	}

	/** A short excerpt for a person to read, from the start of the `length` characters before `end`. */
	sample(end = this.length, length = SAMPLE_LENGTH): string {
		const excerpt = this.slice(end - length, end - length + Math.min(length, SAMPLE_LENGTH));
		return excerpt.replace(/\p{Surrogate}/gu, "").trim();
	}

	splitsPair(position: number): boolean {
		return position > 0 && this.holds(position) && isLowSurrogate(this.at(position));
	}
}
