import { oneLine } from "../text/format.ts";

const LENGTH = 160;
const LINES_READ = 20;
const LEAD = /^(?:[#>*_\s-]{0,12}LOOP\\?_[A-Z]+[*_]{0,3} ?[:：][*_]{0,3}|[#>*\s-]{1,12})/;

/** The first line of a reply that says something, without its markup. */
export function summaryOf(reply: string): string | undefined {
	const lines = reply.split("\n", LINES_READ).map((line) =>
		oneLine(
			line
				.slice(0, LENGTH * 2)
				.replace(LEAD, "")
				.replaceAll("**", ""),
			LENGTH,
		),
	);
	const prose = lines.filter((line) => line !== "" && !line.startsWith("```"));
	// "Done." and "Changes:" only lead up to it.
	return prose.find((line) => line.length > 12 && !line.endsWith(":")) ?? prose[0];
}
