/** No valid word is this long, and comparing costs the product of the lengths. */
const COMPARED_LENGTH = 80;

/** The candidate that takes the fewest edits to reach. One that starts with the word wins a tie. */
export function nearest(word: string, candidates: readonly string[]): string | undefined {
	const typed = word.toLowerCase().slice(0, COMPARED_LENGTH);
	const costs = candidates.map((candidate) => {
		const name = candidate.toLowerCase();
		const distance = Math.min(editDistance(typed, name), editDistance(typed, name.slice(name.indexOf("/") + 1)));
		return name.startsWith(typed) ? Math.min(distance, 1) - 0.5 : distance;
	});
	return candidates[costs.indexOf(Math.min(...costs))];
}

/** Levenshtein distance in which swapping two neighbours is one edit. */
function editDistance(from: string, to: string): number {
	let [older, previous]: number[][] = [[], Array.from({ length: to.length + 1 }, (_, index) => index)];
	const at = (row: number[] | undefined, index: number): number => row?.[index] ?? Number.POSITIVE_INFINITY;
	for (let i = 1; i <= from.length; i++) {
		const row = [i];
		for (let j = 1; j <= to.length; j++) {
			const replace = at(previous, j - 1) + (from[i - 1] === to[j - 1] ? 0 : 1);
			const isSwap = from[i - 1] === to[j - 2] && from[i - 2] === to[j - 1];
			row.push(Math.min(replace, at(previous, j) + 1, at(row, j - 1) + 1, isSwap ? at(older, j - 2) + 1 : replace));
		}
		[older, previous] = [previous, row];
	}
	return at(previous, to.length);
}
