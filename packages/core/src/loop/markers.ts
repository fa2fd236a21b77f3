export type Marker = "LOOP_DONE" | "LOOP_BLOCKED" | "GOAL_READY";

/** With more backticks on the line it is inline code, which opens no block. */
const FENCE = /^ {0,3}(`{3,}(?=[^`]*$)|~{3,})/;
/** Emphasis and headings are allowed. Backticks, quotes and `>` only cite a marker. */
const MARKER_LINE = /^ {0,3}(?:#{1,6} +)?[*_]{0,3}(LOOP\\?_DONE|LOOP\\?_BLOCKED|GOAL\\?_READY)[*_]{0,3} ?[:：](.*)/i;

/** The last marker that starts a line outside a code block, with the rest of that line. */
export function findMarker(reply: string): { marker: Marker; text: string } | undefined {
	let found: RegExpExecArray | null = null;
	let openFence: string | undefined;
	for (const line of reply.split("\n")) {
		const fence = FENCE.exec(line)?.[1];
		if (openFence) openFence = fence?.startsWith(openFence) ? undefined : openFence;
		else if (fence) openFence = fence;
		else found = MARKER_LINE.exec(line) ?? found;
	}
	if (!found) return undefined;
	const [, name = "", text = ""] = found;
	return {
		marker: name.replace("\\", "").toUpperCase() as Marker,
		text: text.trim().replace(/^[*_\s]+|\*{1,3}$/g, ""),
	};
}
