/** One pattern from several alternatives, so that each can have its own line and comment. */
export function anyOf(alternatives: readonly RegExp[], flags = ""): RegExp {
	return new RegExp(alternatives.map((pattern) => pattern.source).join("|"), flags);
}

/** The first group that captures anything, in the first of the patterns that matches. */
export function firstCapture(patterns: readonly RegExp[], text: string): string | undefined {
	const match = patterns.find((pattern) => pattern.test(text))?.exec(text);
	return match?.slice(1).find(Boolean);
}
