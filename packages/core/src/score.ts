export type ScoreTrend = "first" | "best" | "up" | "same" | "down";

export interface ScoreTrack {
	last: number;
	best: number;
	/** How `last` compares with the scores before it. `up` is a rise that does not beat the best. */
	trend: ScoreTrend;
}

// biome-ignore lint/suspicious/noControlCharactersInRegex: colour codes start with ESC
const COLOUR_CODE = /\u001b(?:\[[0-9;:?]*[A-Za-z]|\(B)/g;
const MENTIONS_SCORE = /score/i;
const SCORE = /(?<![\p{L}\p{N}_])score[^\S\r\n]*:[^\S\r\n]*([-+−]?(?:\d+(?:[.,]\d+)*|\.\d+)(?:e[-+]?\d+)?)/giu;
/** A failing test may print an object or a diff with a field `score`. Taken for the best score, it would never be beaten. */
const PRINTED_DATA = /[{}]|^\s*[-+]\s{2}|^\s.*,$|^\s*(?:>\s*)?\d+ ?\|/;
const GROUPED_THOUSANDS = /^[-+]?[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?$/;

/** The number after the last `SCORE:` in a check's output. */
export function parseScore(output: string): number | undefined {
	let score: number | undefined;
	for (const line of output.replace(COLOUR_CODE, "").split(/[\r\n]/)) {
		if (!MENTIONS_SCORE.test(line)) continue;
		const isData = PRINTED_DATA.test(line);
		for (const [match, digits = ""] of line.matchAll(SCORE)) {
			const value = toNumber(digits.replace("−", "-"));
			if (Number.isFinite(value) && (!isData || match.startsWith("SCORE"))) score = value;
		}
	}
	return score;
}

/** `printf` follows the locale, so a comma that groups no thousands is a decimal point. */
function toNumber(digits: string): number {
	return Number(GROUPED_THOUSANDS.test(digits) ? digits.replaceAll(",", "") : digits.replace(",", "."));
}

/** Adds a score to a track. Higher is better. */
export function trackScore(track: ScoreTrack | undefined, score: number): ScoreTrack {
	if (!track) return { last: score, best: score, trend: "first" };
	if (score > track.best) return { last: score, best: score, trend: "best" };
	if (score === track.last) return { ...track, trend: "same" };
	return { last: score, best: track.best, trend: score > track.last ? "up" : "down" };
}
