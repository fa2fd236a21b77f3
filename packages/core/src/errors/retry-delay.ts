const SECOND = 1000;
const MINUTE = 60 * SECOND;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

/** Anything longer is no delay, but an epoch stamp in a field that usually holds one. */
const LONGEST_DELAY_MS = 366 * DAY;

/** Milliseconds stand before minutes, which also start with an "m". */
const UNITS: readonly (readonly [spelling: string, ms: number])[] = [
	["milliseconds?|msecs?|ms|毫秒", 1],
	["seconds?|secs?|s|秒钟?", SECOND],
	["minutes?|mins?|m|分钟?", MINUTE],
	["hours?|hrs?|h|个?小时", HOUR],
	["days?|d|天", DAY],
	["weeks?|w", 7 * DAY],
];

const NUMBER = String.raw`\d{1,13}(?:\.\d{1,12})?`;
const UNIT = `(?:${UNITS.map(([spelling]) => spelling).join("|")})(?![a-z])`;
const DURATION = String.raw`((?:${NUMBER} ?${UNIT}(?:\(s\))?(?:,? and |,? )?){1,5})`;
const TERM = new RegExp(`(${NUMBER}) ?(${UNIT})`, "g");
const LEAD_IN = "(?:try again|retry(?:ing)?|resets?|refresh(?:es|ed)?|renews?|available|come back)";
const ROUGHLY = "(?:~ ?|about |approximately |around |at least |another )?";

/** A duration is a delay only next to such words: "timed out after 30s" asks for no wait. */
const PHRASES: readonly RegExp[] = [
	new RegExp(`${LEAD_IN}(?: (?!fail|timed|gave)[a-z]{1,12}){0,3} (?:in|after):? ${ROUGHLY}${DURATION}`),
	new RegExp(`(?:retry|reset) ?(?:delay|after)["':= ]{1,5}${DURATION}`),
	new RegExp(`\\bwait (?:for )?${ROUGHLY}${DURATION}`),
	new RegExp(`requested ${DURATION}retry delay`),
	new RegExp(`${DURATION}[之以]?后(?!超时)`),
	new RegExp(`等待 ?${DURATION}`),
];

/** Fields and headers that hold a bare number, with the unit that their name implies. */
const FIELDS: readonly (readonly [field: RegExp, ms: number])[] = [
	[new RegExp(`(?:retry|resets?) ?(?:after|delay|in) ?ms["':= ]{1,5}(${NUMBER})`), 1],
	[new RegExp(`(?:retry|resets?) ?(?:after|in) ?(?:seconds|secs?)?["':= ]{1,5}(${NUMBER})(?!:|[ .]?\\w)`), SECOND],
	[new RegExp(`retry ?after["']? ?[:=]["' ]{0,3}(${NUMBER})`), SECOND],
	[new RegExp(`retry ?delay["':{ ]{1,6}seconds["': ]{1,4}(${NUMBER})`), SECOND],
];

/** The wait that a message asks for, in whole milliseconds. Takes `Evidence.wording`. */
export function readRetryDelay(wording: string): number | undefined {
	const delay = readPhrase(wording.replace(/\b(?:an?|one) (?=second|minute|hour|day)/g, "1 ")) ?? readField(wording);
	return delay !== undefined && delay <= LONGEST_DELAY_MS ? Math.round(delay) : undefined;
}

function readPhrase(wording: string): number | undefined {
	for (const phrase of PHRASES) {
		const duration = phrase.exec(wording)?.[1];
		if (duration) return sumTerms(duration);
	}
	return undefined;
}

function readField(wording: string): number | undefined {
	for (const [field, ms] of FIELDS) {
		const amount = field.exec(wording)?.[1];
		if (amount) return Number(amount) * ms;
	}
	return undefined;
}

function sumTerms(duration: string): number {
	let total = 0;
	for (const [, amount, unit = ""] of duration.matchAll(TERM)) {
		const [, ms = 0] = UNITS.find(([spelling]) => new RegExp(`^(?:${spelling})$`).test(unit)) ?? [];
		total += Number(amount) * ms;
	}
	return total;
}
