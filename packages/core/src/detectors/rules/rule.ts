import type { Degeneration } from "../degeneration.ts";
import type { Word } from "../word-splitter.ts";

export interface Finding {
	kind: Degeneration["kind"];
	/** Must lie before the character that raised the finding, so that the kept text passes. */
	keep: number;
	/** The length of the unit that ends at `keep`, if the rule knows one. */
	unitLength?: number;
}

/** One way to see a runaway. It gets single characters, so it cannot depend on how the stream was split. */
export interface Rule {
	/** Takes the code unit that was just appended to the text, and the word it ended, in amortised constant time. */
	step(code: number, word: Word | undefined): Finding | undefined;
}
