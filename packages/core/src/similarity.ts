const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}\p{sc=Tibetan}`;
/** In a script without spaces, each character stands for a word. */
const WORD = new RegExp(String.raw`[${UNSPACED}]|(?:(?![${UNSPACED}])[\p{L}\p{M}\p{N}])+`, "gu");

export const NEAR_DUPLICATE = 0.8;

/** How alike two texts are, from 0 to 1: the Jaccard index of their word trigrams, ignoring case and digits. */
export function similarity(left: string, right: string): number {
	return left === right ? 1 : jaccard(trigrams(left), trigrams(right));
}

export function words(text: string): string[] {
	const masked = text
		.normalize("NFKC")
		.toLowerCase()
		.replace(/\p{Nd}+/gu, "0");
	return masked.match(WORD) ?? [];
}

export function trigrams(text: string): Set<string> {
	const all = words(text);
	if (all.length === 0) return new Set();
	// A text of one or two words is its own single gram.
	const count = Math.max(1, all.length - 2);
	return new Set(Array.from({ length: count }, (_, start) => all.slice(start, start + 3).join(" ")));
}

export function jaccard(left: Set<string>, right: Set<string>): number {
	let shared = 0;
	for (const gram of left) if (right.has(gram)) shared++;
	return shared === 0 ? 0 : shared / (left.size + right.size - shared);
}
