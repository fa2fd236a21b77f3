import type { ErrorKind } from "./error-kind.ts";
import type { Evidence } from "./evidence.ts";

/** `quota` is a limit of unstated length: a rate limit if the message names a short wait, else a usage limit. */
export type Verdict = ErrorKind | "quota";

export interface Rule {
	verdict: Verdict;
	matches(evidence: Evidence): boolean;
}

/** Matches when a code or type field holds one of the names, which are given in lower case. */
export function code(verdict: Verdict, ...names: string[]): Rule {
	return { verdict, matches: ({ codes }) => codes.some((name) => names.includes(name)) };
}

/**
 * Matches when every pattern is found in the lower-case text. A space in a pattern stands for a space, `_`, `-` or
 * nothing, so `/rate limit/` also finds `rate_limit` and `RateLimitError`.
 *
 * Write a gap as `.{0,40}`. An open-ended `*` or `+` would make the time quadratic.
 */
export function wording(verdict: Verdict, ...patterns: RegExp[]): Rule {
	const loosened = patterns.map(({ source }) => new RegExp(source.replaceAll(" ", " ?")));
	return { verdict, matches: (evidence) => loosened.every((pattern) => pattern.test(evidence.wording)) };
}

/** Matches when the message states one of the HTTP statuses. */
export function status(verdict: Verdict, ...numbers: number[]): Rule {
	return { verdict, matches: ({ statuses }) => statuses.some((number) => numbers.includes(number)) };
}
