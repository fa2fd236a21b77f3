import { oneLine } from "../text/format.ts";
import { splitBlocks } from "./blocks.ts";

const LENGTH = 160;
const LINES_READ = 40;
const LEAD = /^(?:[#>*_\s-]{0,12}LOOP\\?_[A-Z]+[*_]{0,3} ?[:：][*_]{0,3}|(?:[#>*\s✅•-]|\d{1,2}[.)] ){1,12})/u;
/** "Done. Added the parser" and "Summary: added the parser" begin with words that say nothing. */
const OPENER = /^(?:(?:all )?done|perfect|great|excellent|ok(?:ay)?|summary(?: of changes)?|changes)[.!:,]\s+/i;
/** Headings, and what only reports on the tests or on being done. */
const SAYS_LITTLE =
	/^(?:\S+(?: \S+)?|.*:|(?:here(?:'s| is| are) )?(?:a |the )?(?:\w+ )?(?:summary|overview|changes)(?: of (?:the |my )?\w+)?(?: made)?\W*|what (?:i|was) \w+\W*|(?:all )?(?:the )?(?:\d+ )?(?:tests?|checks?) (?:now |still )?(?:pass|are pass|is pass|are green).{0,20}|(?:the )?(?:goal|task|work) (?:is|has been) (?:now )?\w+\W*)$/i;

export const saysWhatChanged = (line: string): boolean => !SAYS_LITTLE.test(line);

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
