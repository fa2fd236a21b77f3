import { anyOf } from "../text/any-of.ts";
import { oneLine } from "../text/format.ts";
import { splitBlocks } from "./blocks.ts";

const LENGTH = 160;
const LINES_READ = 40;
const LEAD = /^(?:[#>*_\s-]{0,12}LOOP\\?_[A-Z]+[*_]{0,3} ?[:：][*_]{0,3}|(?:[#>*\s✅•-]|\d{1,2}[.)] ){1,12})/u;
/** What only reports on the tests, or on being done. */
const STATUS = anyOf([
	/(?:all )?done|perfect|great|excellent|ok(?:ay)?/,
	/(?:all )?(?:the )?(?:\d+ )?(?:tests?|checks?) (?:now |still )?(?:pass|are (?:now )?pass|is pass|are green)[^.!]{0,20}/,
	/(?:the )?(?:goal|task|work|implementation) (?:is|has been) (?:now )?\w+(?: and [^.!]{0,30})?/,
	/i(?:'ve| have) (?:\w+ )?(?:completed|finished) the (?:goal|task|work|implementation)/,
]).source;
const HEADING = anyOf([
	/(?:here(?:'s| is| are) )?(?:a |the )?(?:\w+ )?(?:summary|overview|changes)(?: of (?:the |my )?\w+)?(?: made)?(?: (?:in )?this \w+)?/,
	/what (?:i|was) \w+/,
]).source;
/** "Done. Added the parser" and "Summary: added the parser" begin with words that say nothing. */
const OPENER = new RegExp(`^(?:(?:${STATUS}|${HEADING})[.!:,]\\s+){1,3}`, "i");
const SAYS_LITTLE = new RegExp(
	`^(?:\\S+(?: \\S+)?|.*:|(?:now,? )?let(?: me|'s) .*|(?:${STATUS}|${HEADING})\\W*)$`,
	"i",
);

export const saysWhatChanged = (line: string): boolean => !SAYS_LITTLE.test(line);

/** As in "Added a failing test for night fares", and not "Added night fares and a test". */
export const isAboutTests = (line: string): boolean =>
	/^(?:(?!and |with )\S+ ){0,5}(?:tests?|specs?|expectations?|snapshots?)\b(?!.* and )/i.test(line);

/** The first line of a reply that says what changed, or else its first line, without the markup. */
export function summaryOf(reply: string): string | undefined {
	const lines = splitBlocks(reply)
		.flatMap((block) => (block.language === undefined ? block.lines : []))
		.slice(0, LINES_READ)
		.map((line) =>
			line
				.slice(0, LENGTH * 2)
				.replace(LEAD, "")
				.replaceAll("**", ""),
		)
		.map((line) => oneLine(line.trim().replace(OPENER, ""), LENGTH))
		.filter(Boolean);
	return lines.find(saysWhatChanged) ?? lines[0];
}
