const SYLLABLES = ["ba", "ce", "di", "fo", "gu", "ha", "ji", "ko", "lu", "me", "no", "pa", "ri", "so", "tu", "ve"];

function wordsFrom(seed: number): () => string {
	let state = Math.imul(seed + 1, 0x9e3779b1);
	return () => {
		state = (Math.imul(state, 1_664_525) + 1_013_904_223) | 0;
		return [28, 24, 20].map((shift) => SYLLABLES[(state >>> shift) & 15]).join("");
	};
}

/** Made-up words. Different seeds give texts that no detector finds alike. */
export function distinctWords(seed: number, count = 8): string {
	return Array.from({ length: count }, wordsFrom(seed)).join(" ");
}

/** Sentences that never repeat, of exactly this length. */
export function prose(seed: number, length: number): string {
	const word = wordsFrom(seed);
	const sentences = Array.from(
		{ length: Math.ceil(length / 60) },
		() => `${Array.from({ length: 9 }, word).join(" ")}. `,
	);
	return sentences.join("").slice(0, length);
}
