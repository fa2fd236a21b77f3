/** A cause stands at the start of a long message or at its end. What lies between is payload. */
const HEAD_LENGTH = 6000;
const TAIL_LENGTH = 2000;

// Matches at every run of backslashes, whatever follows, so a long run is never scanned twice.
const ESCAPE = /\\+(?:u([0-9a-f]{4})|([nrt]))?/gi;
const ODD_SPACING = /\s{2,}|[^\S ]/g;
/** Where a provider starts to quote the model's output, which may be about anything, errors included. */
const QUOTED_OUTPUT = /failed_generation["'] ?:|; data=|\braw=["']|received arguments:|input at pos \d/;
const PAGE_START = /<!doctype html|<html[ >]/;
const PAGE_HEADING = /<(?:title|h1)\b[^<>]{0,200}>([^<]{1,200})/g;
const LINK = /https?:\/\/([\w.-]{1,100})[^ "'<>)]{0,500}/g;

/** Reduces a message to the provider's own words: lower case, unescaped, single-spaced and of bounded length. */
export function cleanMessage(message: string): string {
	const plain = unescapeText(message)
		.toLowerCase()
		.replace(/[‘’`]/g, "'")
		.replace(/[“”]/g, '"')
		.replace(ODD_SPACING, " ");
	const ownWords = summarisePage(dropQuotedOutput(plain));
	// A path such as /settings/billing says where to read on, not what went wrong.
	return clip(ownWords).replace(LINK, "$1").replaceAll("：", ":").trim();
}

/** Undoes JSON escapes at any depth. Parsing would fail on the many bodies that arrive cut off or printed by Python. */
function unescapeText(text: string): string {
	return text.replace(ESCAPE, (_escape, hex?: string, whitespace?: string) => {
		if (hex) return String.fromCharCode(Number.parseInt(hex, 16));
		return whitespace ? " " : "";
	});
}

function dropQuotedOutput(text: string): string {
	const start = text.search(QUOTED_OUTPUT);
	return start > 0 ? text.slice(0, start) : text;
}

/** Keeps only the headings of an HTML page, since its scripts and footer mention billing, logins and much else. */
function summarisePage(text: string): string {
	const start = text.search(PAGE_START);
	if (start < 0) return text;
	const closingTag = text.indexOf("</html>", start);
	const end = closingTag < 0 ? text.length : closingTag;
	const headings = Array.from(text.slice(start, end).matchAll(PAGE_HEADING), ([, heading]) => heading);
	return [text.slice(0, start), ...headings, text.slice(end)].join(" | ");
}

function clip(text: string): string {
	if (text.length <= HEAD_LENGTH + TAIL_LENGTH) return text;
	return `${text.slice(0, HEAD_LENGTH)} … ${text.slice(-TAIL_LENGTH)}`;
}
