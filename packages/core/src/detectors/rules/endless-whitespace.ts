import { isBlank } from "../characters.ts";
import type { Layout } from "../layout.ts";
import type { RecentText } from "../recent-text.ts";
import type { Finding, Rule } from "./rule.ts";

/** Several screen widths: more than any padding or indentation. */
const MAX_BLANKS = 400;

/** Blanks in any mix, which need have no period. */
export class EndlessWhitespace implements Rule {
	private readonly text: RecentText;
	private readonly layout: Layout;
	private lastVisibleEnd = 0;
	private blanks = 0;

	constructor(text: RecentText, layout: Layout) {
		this.text = text;
		this.layout = layout;
	}

	step(code: number): Finding | undefined {
		if (isBlank(code)) {
			this.blanks += this.layout.weight;
			return this.blanks >= MAX_BLANKS ? { kind: "whitespace", keep: this.lastVisibleEnd } : undefined;
		}
		this.lastVisibleEnd = this.text.length;
		this.blanks = 0;
		return undefined;
	}
}
