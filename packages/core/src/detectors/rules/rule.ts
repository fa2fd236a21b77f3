export interface Degeneration {
	/**
	 * - `sentence`: one sentence dominates.
	 * - `repetition`: a character, phrase or paragraph comes round letter for letter.
	 * - `variation`: the same words or lines come round in another order, with a counter, or stuttered.
	 * - `whitespace`: nothing but blanks.
	 */
	kind: "sentence" | "repetition" | "variation" | "whitespace";
	/**
	 * Characters from the start of the stream up to the end of the first repetition (one copy of the repeated unit is
	 * kept): what is worth keeping. That much never counts as degenerate itself, and never splits a surrogate pair.
	 */
	keep: number;
	/** A short excerpt of what repeats, at most 80 characters. */
	sample: string;
}

export interface Finding {
	kind: Degeneration["kind"];
	/** Must lie before the character that raised the finding, so that the kept text passes. */
	keep: number;
	/** The length of the unit that ends at `keep`, if the rule knows one. */
	unitLength?: number;
}

/** One way to see a runaway. It takes the next code unit, word or sentence, in amortised constant time. */
export type Rule<Piece> = (piece: Piece) => Finding | undefined;
