export type Marker = "LOOP_DONE" | "LOOP_BLOCKED" | "GOAL_READY";

const FENCE = /^ {0,3}(?:```|~~~)/;
/** Emphasis and headings are allowed. Backticks, quotes and `>` only cite a marker. */
const MARKER_LINE = /^ {0,3}(?:#{1,6} +)?[*_]{0,3}(LOOP\\?_DONE|LOOP\\?_BLOCKED|GOAL\\?_READY)[*_]{0,3} ?[:：](.*)/i;

/** The last marker that starts a line outside a code block, with the rest of that line. */
export function findMarker(reply: string): { marker: Marker; text: string } | undefined {
	let found: RegExpExecArray | null = null;
	let inCode = false;
	for (const line of reply.split("\n")) {
		if (FENCE.test(line)) inCode = !inCode;
		else if (!inCode) found = MARKER_LINE.exec(line) ?? found;
	}
	if (!found) return undefined;
	const [, name = "", text = ""] = found;
	return { marker: name.replace("\\", "").toUpperCase() as Marker, text: text.replace(/^[*_\s]+/, "").trim() };
}
