const TOKENS_PER = { letter: 0.22, digit: 0.8, symbol: 0.55, other: 1 };

const ASCII_WEIGHTS = Array.from({ length: 128 }, (_, code) => {
	const character = String.fromCharCode(code);
	if (/[a-z ]/i.test(character)) return TOKENS_PER.letter;
	return /\d/.test(character) ? TOKENS_PER.digit : TOKENS_PER.symbol;
});

/** Four characters a token holds for English prose. Numbers, code and other scripts take up to four times as many. */
export function estimateTokens(text: string): number {
	let tokens = 0;
	for (let at = 0; at < text.length; at++) tokens += ASCII_WEIGHTS[text.charCodeAt(at)] ?? TOKENS_PER.other;
	return Math.ceil(tokens);
}
