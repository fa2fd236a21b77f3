import { splitBlocks } from "../reply/blocks.ts";
import { deniesBlock, deniesSuccess } from "../reply/denial.ts";
import { withoutThinking } from "../reply/thinking.ts";

export type Marker = "LOOP_DONE" | "LOOP_BLOCKED" | "GOAL_READY";

/** Emphasis and headings are allowed. Backticks, quotes and `>` only cite a marker. */
const MARKER_LINE = /^ {0,3}(?:#{1,6} +)?[*_]{0,3}(LOOP\\?_DONE|LOOP\\?_BLOCKED|GOAL\\?_READY)[*_]{0,3} ?[:：](.*)/i;

/**
 * The last marker that starts a line outside thinking and code blocks, with the rest of that line. A marker that says
 * no is not one, and takes back the earlier ones of its name.
 */
export function findMarker(reply: string): { marker: Marker; text: string } | undefined {
	const lines = splitBlocks(withoutThinking(reply))
		.flatMap((block) => (block.language === undefined ? block.lines : ["```"]))
		.filter((line) => line.trim());
	const standing = new Map<Marker, string>();
	for (const [index, line] of lines.entries()) {
		const [, name, rest = ""] = MARKER_LINE.exec(line) ?? [];
		if (!name) continue;
		const marker = name.replace("\\", "").toUpperCase() as Marker;
		const text = rest.trim().replace(/^[*_\s]+|\*{1,3}$/g, "");
		const denies = marker === "LOOP_BLOCKED" ? deniesBlock : deniesSuccess;
		standing.delete(marker);
		// A marker that stands alone is a heading for the next line.
		if (!denies(text || (lines[index + 1] ?? ""))) standing.set(marker, text);
	}
	const last = [...standing].at(-1);
	return last && { marker: last[0], text: last[1] };
}
