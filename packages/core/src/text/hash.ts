/** A short 53-bit digest, for telling texts apart without keeping them. Not for security. */
export function hashText(text: string): string {
	// Two FNV-style lanes with different multipliers: one alone would collide within a long run.
	let low = 0x811c9dc5;
	let high = text.length;
	for (let index = 0; index < text.length; index++) {
		const code = text.charCodeAt(index);
		low = Math.imul(low ^ code, 0x01000193);
		high = Math.imul(high ^ code, 0x5bd1e995);
		high ^= high >>> 15;
	}
	return ((high >>> 11) * 2 ** 32 + (low >>> 0)).toString(36);
}
