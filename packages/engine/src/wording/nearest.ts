import compare from "damerau-levenshtein";

/** No valid word is this long, and comparing costs the product of the lengths. */
const COMPARED_LENGTH = 80;
/** What other tools call `--max`. */
const COUNTS_ITERATIONS = /^--(?:(?:max|num|n)[-_]?)?(?:iter\w*|turns?|loops?|steps?|rounds?|runs?)$/i;

/** The candidate that takes the fewest edits to reach, with or without its provider. A prefix counts as nearest. */
export function nearest(word: string, candidates: readonly string[]): string | undefined {
	const typed = word.toLowerCase().slice(0, COMPARED_LENGTH);
	const costs = candidates.map((candidate) => {
		const name = candidate.toLowerCase();
		const edits = Math.min(compare(typed, name).steps, compare(typed, name.slice(name.indexOf("/") + 1)).steps);
		return name.startsWith(typed) ? Math.min(edits, 1) - 0.5 : edits;
	});
	return candidates[costs.indexOf(Math.min(...costs))];
}

export function flagMeantBy(typed: string, known: readonly { name: string }[]): string | undefined {
	const names = known.map(({ name }) => name);
	return COUNTS_ITERATIONS.test(typed) ? "--max" : nearest(typed, names);
}
