/** One pattern from several alternatives, so that each can have its own line and comment. */
export function anyOf(alternatives: readonly RegExp[], flags = ""): RegExp {
	return new RegExp(alternatives.map((pattern) => pattern.source).join("|"), flags);
}
