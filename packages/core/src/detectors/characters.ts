// Tests on UTF-16 code units. They run for every streamed character, so they compare ranges and use no regex.

export const NEWLINE = 0x0a;

export function isBlank(code: number): boolean {
	if (code <= 0xa0) return code <= 0x20 || code === 0xa0;
	return (code >= 0x2000 && code <= 0x200c) || code === 0x3000 || code === 0xfeff;
}

export function isDigit(code: number): boolean {
	return code >= 0x30 && code <= 0x39;
}

/** Part of a word in a script that puts spaces between words. */
export function isAlphabetic(code: number): boolean {
	if (code < 0x80) return (code | 0x20) >= 0x61 && (code | 0x20) <= 0x7a;
	return (code >= 0xc0 && code < 0x2000 && code !== 0xd7 && code !== 0xf7) || (code >= 0xac00 && code < 0xd7b0);
}

/** Kana and Han, where no space marks the end of a word. */
export function isIdeographic(code: number): boolean {
	return code >= 0x3040 && code < 0xa000;
}

export function isLetter(code: number): boolean {
	return isAlphabetic(code) || isIdeographic(code);
}

const STOPS: ReadonlySet<number> = new Set([...".!?…।؟。！？"].map((stop) => stop.charCodeAt(0)));

/** A mark that can end a sentence. */
export function isStop(code: number): boolean {
	return (code < 0x40 || code > 0x7f) && STOPS.has(code);
}

/** A stop of a script that puts no space after it. */
export function isUnspacedStop(code: number): boolean {
	return code >= 0x3002 && STOPS.has(code);
}

export function isBase64(code: number): boolean {
	return code < 0x80 && (isAlphabetic(code) || isDigit(code) || code === 0x2b || code === 0x2f);
}

export function isHighSurrogate(code: number): boolean {
	return code >= 0xd800 && code <= 0xdbff;
}

/** The second half of a surrogate pair, which is most often an emoji. */
export function isLowSurrogate(code: number): boolean {
	return code >= 0xdc00 && code <= 0xdfff;
}

/** Extends a running 32-bit hash, which starts at 0, by one value. */
export function mix(hash: number, value: number): number {
	const product = Math.imul(hash ^ value, 0x9e3779b1) + 1;
	return product ^ (product >>> 15);
}

/** Extends a running hash by one letter, ignoring ASCII case. */
export function mixLetter(hash: number, code: number): number {
	return mix(hash, code < 0x80 ? code | 0x20 : code);
}

/** Extends a number by one digit. It wraps at 32 bits, which keeps differences intact. */
export function appendDigit(value: number, code: number): number {
	return (Math.imul(value, 10) + code - 0x30) | 0;
}
