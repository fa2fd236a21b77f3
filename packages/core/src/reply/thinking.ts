import { anyOf } from "../text/any-of.ts";
import { lineBefore } from "./blocks.ts";

const LEFT = /(?:\\?[<[◁＜‹〈]|&(?:amp;)?(?:lt|#0*60|#x3c);|\\u003c)[\s|｜]{0,4}/.source;
const RIGHT = /[\s|｜]{0,4}(?:\\?[>\]▷＞›〉]|&(?:amp;)?(?:gt|#0*62|#x3e);|\\u003e)/.source;
const SLASH = /(?:\\?\/|\\|&#(?:47|x2f);)[\s|]{0,4}/.source;
const NAME = /(?:\w{1,12}:)?(?:think(?:ing)?|thoughts?|reasoning|reflection|scratch_?pad|inner_monologue)/.source;
const ATTRIBUTES = /(?: [\w-]{1,30}="[^"\n]{0,80}"){0,5}/.source;

const OPENER = anyOf([
	new RegExp(`${LEFT}(?:(?:begin|start)_(?:of_)?)?${NAME}${ATTRIBUTES}${RIGHT}(?![(:]\\S)`),
	new RegExp(`^<${NAME}$`), // the last bracket was lost
	/(?:<\|start\|>assistant)?<\|channel\|> ?analysis(?! to=)/, // harmony
	/<\|channel\|?> ?thought|<unused94>/, // Gemma
	/<details type="reasoning"/, // Open WebUI
]);
const CLOSER = anyOf([
	new RegExp(`${LEFT}(?:${SLASH}|end_(?:of_)?)${NAME}(?:${RIGHT}|$)`),
	/(?:<\|start\|>assistant)?<\|channel\|> ?final ?(?:<\|message\|>)?/,
	/assistantfinal/, // harmony, from a server that drops special tokens
	/<channel\|>|<unused95>|\[BEGIN FINAL RESPONSE\]/,
]);
/** These end other things too, so they say nothing about thinking that had no opener. */
const SHARED_CLOSER = /<\|end\|>|<\/details>/;
const TOKEN = new RegExp(
	[
		/^ {0,3}(?<fence>`{3,}(?!`)(?=[^`\n]*$)|~{3,})/.source,
		`(?<opener>${OPENER.source})`,
		`(?<closer>${CLOSER.source})`,
		SHARED_CLOSER.source,
	].join("|"),
	"gim",
);
const CITED_OPENER = new RegExp(`\\w <${NAME}>[^<]{0,40}$`, "i");
/** What chat templates put around the answer that follows the thinking. */
const ANSWER_WRAPPER =
	/^\s*(?:<answer>|<\|(?:START_RESPONSE|begin_of_solution)\|>)|(?:<\/answer>|<\|(?:return|end|END_RESPONSE|end_of_solution)\|>|\[END FINAL RESPONSE\])\s*$/g;
/** How much of its line is read after a tag. */
const CONTEXT = 200;

/**
 * The reply without the thinking that a server left in it as tags. What follows a block of thinking starts a new line.
 * A reply that holds no thinking comes back unchanged.
 */
export function withoutThinking(text: string): string {
	const answer: string[] = [];
	/** Where the current stretch of the answer began. Undefined inside thinking. */
	let start: number | undefined = 0;
	let openFence: string | undefined;
	/** The end of a closer inside the open fence. If that fence never closes, it was begun in the thinking. */
	let fencedCloser: number | undefined;
	for (const match of text.matchAll(TOKEN)) {
		const { fence, opener, closer } = match.groups ?? {};
		const end = match.index + match[0].length;
		if (fence) {
			if (start === undefined || !fence.startsWith(openFence ?? "")) continue;
			openFence = openFence ? undefined : fence;
			fencedCloser = undefined;
			continue;
		}
		const before = lineBefore(text, match.index);
		const after = text.slice(end, end + CONTEXT).split("\n", 1)[0] ?? "";
		if (isQuoted(before, after)) continue;
		if (start === undefined) {
			if (!opener) start = end;
		} else if (openFence) {
			if (closer) fencedCloser = end;
		} else if (opener && opensThinking(opener, before, after)) {
			answer.push(text.slice(start, match.index));
			start = undefined;
		} else if (closer && closesThinking(before, after)) {
			start = end;
		}
	}
	start = fencedCloser ?? start;
	if (start === 0) return text;
	if (start !== undefined) answer.push(text.slice(start).replace(ANSWER_WRAPPER, ""));
	return answer
		.map((part) => part.trim())
		.filter(Boolean)
		.join("\n");
}

function isQuoted(before: string, after: string): boolean {
	return /(?:^|[\s(=])(?:`{1,2}|["'“‘])$/.test(before) && /^[`"'”’]/.test(after);
}

/** In inline or indented code, or named in a sentence, as in "strips the closing tag". */
function isMentioned(before: string, after: string): boolean {
	const isInlineCode = (before.match(/`+/g)?.length ?? 0) % 2 === 1 && after.includes("`");
	const isIndentedCode = /^(?: {4}|\t).*[=(]/.test(before) && /[);"']\s*$/.test(after);
	const isNamed = /\S/.test(before) && /^ (?:tags?|tokens?|markers?|blocks?|elements?|pairs?)\b/.test(after);
	const isInSentence = /\p{L}[ (]+$/u.test(before) && /^ (?:and|or|is|are|in|from|was)\b|^[,.;)](?:\s|$)/.test(after);
	return isInlineCode || isIndentedCode || isNamed || isInSentence;
}

/** A closer without an opener ends thinking whose opener the template supplied, unless a sentence cites the pair. */
function closesThinking(before: string, after: string): boolean {
	return !isMentioned(before, after) && !CITED_OPENER.test(before);
}

function opensThinking(opener: string, before: string, after: string): boolean {
	// Words in square brackets are everyday labels, links and indexes. Mistral's tag is the only one among them.
	if (/^\\?\[/.test(opener) && (!/think(?!ing)/i.test(opener) || /\w$/.test(before))) return false;
	const isInSentence =
		/[\p{L}(,] ?$/u.test(before) && (/^ \p{Ll}/u.test(after) || /\b(?:an?|the|of|for) $/.test(before));
	return !isInSentence && !isMentioned(before, after);
}
