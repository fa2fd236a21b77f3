import { isBlank } from "../characters.ts";
import type { RecentText } from "../recent-text.ts";
import type { Finding, Rule } from "./rule.ts";

/** Several screen widths: more than any padding, yet reached before an even run of blanks counts as a repetition. */
const MAX_BLANKS = 480;

/** Blanks in any mix, which need have no period. */
export class EndlessWhitespace implements Rule {
	private readonly text: RecentText;
	private lastVisibleEnd = 0;

	constructor(text: RecentText) {
		this.text = text;
	}

	step(code: number): Finding | undefined {
		if (!isBlank(code)) this.lastVisibleEnd = this.text.length;
		const blanks = this.text.length - this.lastVisibleEnd;
		return blanks >= MAX_BLANKS ? { kind: "whitespace", keep: this.lastVisibleEnd } : undefined;
	}
}
