/** A stretch of a reply: prose, or the inside of a code fence. */
export interface Block {
	/** The fence's language in lower case, which may be empty. Prose has none. */
	language?: string;
	lines: string[];
}

/** With more backticks on the line it is inline code, which opens no block. */
const FENCE = /^ {0,3}(`{3,}(?!`)(?=[^`]*$)|~{3,})\s*([\w-]*)/;

/** Splits Markdown at its code fences. A fence that is never closed runs to the end. */
export function splitBlocks(text: string): Block[] {
	let block: Block = { lines: [] };
	const blocks = [block];
	let openFence: string | undefined;
	for (const line of text.split(/\r?\n/)) {
		const [, fence, language = ""] = FENCE.exec(line) ?? [];
		if (fence?.startsWith(openFence ?? "")) {
			block = openFence ? { lines: [] } : { language: language.toLowerCase(), lines: [] };
			blocks.push(block);
			openFence = openFence ? undefined : fence;
		} else {
			block.lines.push(line);
		}
	}
	return blocks;
}

/** The part of its line that comes before a position. The bound keeps a long line from costing quadratic time. */
export function lineBefore(text: string, position: number): string {
	const before = text.slice(Math.max(0, position - 300), position);
	return before.slice(before.lastIndexOf("\n") + 1);
}
