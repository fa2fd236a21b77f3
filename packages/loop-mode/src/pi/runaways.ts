import { createDegenerationDetector } from "@pi-tireless/core";
import { isSigned, type Reply } from "@pi-tireless/host";

type Block = Reply["content"][number];

const CUT_MARK = "\n[cut: the rest repeated this]";

function cutText(text: string): string {
	const runaway = createDegenerationDetector().push(text);
	return runaway ? text.slice(0, runaway.keep).trimEnd() + CUT_MARK : text;
}

function cutBlock(block: Block): Block {
	if (block.type === "toolCall") return block;
	const original = block.type === "text" ? block.text : block.thinking;
	const text = cutText(original);
	if (text === original) return block;
	return block.type === "text" ? { ...block, text } : { ...block, thinking: text };
}

/** Cuts text and thinking after their first repetition. Returns the same message if there is nothing to cut. */
export function cutRunaways(reply: Reply): Reply {
	const content = reply.content.map((block) => (isSigned(block) ? block : cutBlock(block)));
	return content.every((block, index) => block === reply.content[index]) ? reply : { ...reply, content };
}

/** For a reply whose last tool call ran away in its arguments. The call is never run. */
export function withoutLastArguments(reply: Reply): Reply {
	const last = reply.content.findLast(({ type }) => type === "toolCall");
	return { ...reply, content: reply.content.map((block) => (block === last ? { ...block, arguments: {} } : block)) };
}

/** For a summary, where a signed block that ran away can be left out whole. */
export function withoutRunaways(reply: Reply): Reply {
	return cutRunaways({
		...reply,
		content: reply.content.filter((block) => !isSigned(block) || cutBlock(block) === block),
	});
}
