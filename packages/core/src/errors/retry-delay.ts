import { firstCapture } from "../text/any-of.ts";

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

/** Fields and headers that hold a bare number, by the unit that their name implies. */
const MS_FIELDS = [new RegExp(`(?:retry|resets?) ?(?:after|delay|in) ?ms["':= ]{1,5}(${NUMBER})`)];
const SECONDS_FIELDS = [
	new RegExp(`(?:retry|resets?) ?(?:after|in) ?(?:seconds|secs?)?["':= ]{1,5}(${NUMBER})(?!:|[ .]?\\w)`),
	new RegExp(`retry ?after["']? ?[:=]["' ]{0,3}(${NUMBER})`),
	new RegExp(`retry ?delay["':{ ]{1,6}seconds["': ]{1,4}(${NUMBER})`),
];

/** The wait that a message asks for, in whole milliseconds. Takes `Evidence.wording`. */
export function readRetryDelay(wording: string): number | undefined {
	const text = wording.replace(/\b(?:an?|one) (?=second|minute|hour|day)/g, "1 ");
	const duration = firstCapture(PHRASES, text);
	const [ms, seconds] = [firstCapture(MS_FIELDS, text), firstCapture(SECONDS_FIELDS, text)];
	const delay = duration ? sumTerms(duration) : Number(ms ?? Number(seconds) * SECOND);
	return delay <= LONGEST_DELAY_MS ? Math.round(delay) : undefined;
}

function sumTerms(duration: string): number {
	let total = 0;
	for (const [, amount, unit = ""] of duration.matchAll(TERM)) {
		const [, ms = 0] = UNITS.find(([spelling]) => new RegExp(`^(?:${spelling})$`).test(unit)) ?? [];
		total += Number(amount) * ms;
	}
	return total;
}
