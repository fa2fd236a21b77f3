/** The names that the completions, messages and responses APIs give it. */
const FIELDS = ["max_tokens", "max_completion_tokens", "max_output_tokens"];

/**
 * Replaces a request's output limit. Newer Pis keep 4,096 tokens of every window free, which leaves a reply in a
 * small window a single token. The oldest asks for more than fits, which some servers refuse.
 */
export function withOutputLimit<T extends object>(payload: T, tokens: number): T {
	const field = FIELDS.find((name) => name in payload);
	return field ? { ...payload, [field]: tokens } : payload;
}
