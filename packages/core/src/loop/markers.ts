import { splitBlocks } from "../reply/blocks.ts";
import { deniesBlock, deniesSuccess } from "../reply/denial.ts";
import { withoutThinking } from "../reply/thinking.ts";

export type Marker = "LOOP_DONE" | "LOOP_BLOCKED" | "LOOP_WAIT" | "GOAL_READY";

/** Emphasis and headings are allowed. Backticks, quotes and `>` only cite a marker. A claim needs no colon. */
const MARKER_LINE =
	/^ {0,3}(?:#{1,6} +)?[*_]{0,3}(LOOP\\?_DONE|LOOP\\?_BLOCKED|LOOP\\?_WAIT|GOAL\\?_READY)[*_]{0,3}(?: ?[:：]|(?<=DONE[*_]{0,3})(?:[.!]?\s*$| [-–—] ))(.*)/i;

export interface MarkerLine {
	marker: Marker;
	/** The rest of its line. */
	text: string;
}

/** The last marker of a reply. */
export function findMarker(reply: string): MarkerLine | undefined {
	const last = findMarkers(reply).at(-1);
	return last && { marker: last.marker, text: last.text };
}

/**
 * The markers that start a line outside thinking and code blocks: the last of each name, in order. A marker that says
 * no is not one, and takes back the earlier ones of its name. `said` is its text, or the next line if it stands alone.
 */
export function findMarkers(reply: string): (MarkerLine & { said: string })[] {
	const lines = splitBlocks(withoutThinking(reply))
		.flatMap((block) => (block.language === undefined ? block.lines : ["```"]))
		.filter((line) => line.trim());
	const standing = new Map<Marker, MarkerLine & { said: string }>();
	for (const [index, line] of lines.entries()) {
		const [, name, rest = ""] = MARKER_LINE.exec(line) ?? [];
		if (!name) continue;
		const marker = name.replace("\\", "").toUpperCase() as Marker;
		const text = rest.trim().replace(/^[*_\s]+|\*{1,3}$/g, "");
		const denies = marker === "LOOP_BLOCKED" ? deniesBlock : deniesSuccess;
		standing.delete(marker);
		const said = text || (lines[index + 1] ?? "").trim();
		if (!denies(said)) standing.set(marker, { marker, text, said });
	}
	return [...standing.values()];
}
