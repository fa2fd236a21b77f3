const MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];

const SAME_CLAUSE = String.raw`[^.,;{}\d]{0,40}(?:(?<=mon|tue|wed|thu|fri|sat|sun|day), )?`;
/** Error bodies also say when they were sent, so a time counts only just after words about the limit's end. */
const LEAD_IN = `(?:(?<!connection )reset|renew|refresh|regain|try again|retry|until|available|将[在于])${SAME_CLAUSE}`;
const MONTH_NAME = `(?<month>${MONTHS.join("|")})[a-z]{0,6}`;
const DATES = [
	String.raw`(?<year>\d{4})[-/](?<month>\d\d)[-/](?<day>\d\d)`,
	String.raw`(?<day>\d\d?) ${MONTH_NAME},? (?<year>\d{4})`,
	String.raw`${MONTH_NAME} (?<day>\d\d?)(?:st|nd|rd|th)?,? (?<year>\d{4})`,
];
const TIME = String.raw`(?<hour>\d\d?):(?<minute>\d\d)(?::(?<second>\d\d(?:\.\d{1,9})?))?(?: ?(?<half>am|pm))?`;
const OFFSET = String.raw`(?<sign>[+-])(?<offsetHours>\d\d?)(?::?(?<offsetMinutes>\d\d))?(?![\d:])`;
// No other abbreviations: CST alone is Chicago, Havana or Shanghai.
const ZONE = String.raw` ?\(?(?:(?:utc|gmt)? ?${OFFSET}|(?:z|utc|gmt)\b)`;

const ZONED_TIMES = DATES.map((date) => new RegExp(`${LEAD_IN}${date}(?:t|,? at |,? )${TIME}${ZONE}`));
const EPOCH_STAMP =
	/(?:(?:resets?(?:[ _-]?(?:at|time))?|retry[ _-]?after)["':= ]{1,5}|limit reached\|)([12]\d{9})(\d{3})?(?!\w)/;

type TimeFields = Partial<Record<string, string>>;

/** When a limit lifts, in epoch milliseconds, if the message pins it to one instant. Takes cleaned text. */
export function readResetTime(text: string): number | undefined {
	const [, seconds, milliseconds = "000"] = EPOCH_STAMP.exec(text) ?? [];
	if (seconds) return Number(seconds + milliseconds);
	const fields = ZONED_TIMES.map((pattern) => pattern.exec(text)?.groups).find(Boolean);
	return fields && toInstant(fields);
}

function toInstant(fields: TimeFields): number | undefined {
	const numberOf = (name: string): number => Number(fields[name] ?? 0);
	const month = (numberOf("month") || MONTHS.indexOf(fields.month ?? "") + 1) - 1;
	const hour = fields.half ? (numberOf("hour") % 12) + (fields.half === "pm" ? 12 : 0) : numberOf("hour");
	const wallClock = new Date(Date.UTC(numberOf("year"), month, numberOf("day"), hour, numberOf("minute")));
	// Date.UTC rolls an impossible date, such as 30 February, over into a possible one.
	if (wallClock.getUTCMonth() !== month || wallClock.getUTCHours() !== hour) return undefined;
	const offsetMinutes = (numberOf("offsetHours") * 60 + numberOf("offsetMinutes")) * (fields.sign === "-" ? -1 : 1);
	return wallClock.getTime() + Math.round(numberOf("second") * 1000) - offsetMinutes * 60_000;
}
