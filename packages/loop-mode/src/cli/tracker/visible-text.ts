import { plainText } from "@pi-tireless/core/internal";
import { fenced } from "@pi-tireless/engine";
import { Marked, type MarkedToken, type Token } from "marked";

/** Joiners stay, since some scripts and emoji are spelled with them. */
const INVISIBLE = /(?!\u200c|\u200d|\ufe0f)\p{Default_Ignorable_Code_Point}/gu;
/** A comment, a declaration, or a tag's attributes. */
const HIDDEN_HTML = /<!--.*?(?:-->|$)|<[?!].*?(?:>|$)|(?<=<[\w-]{1,40})\s(?:"[^"]*"|'[^']*'|[^>])*/gs;
const HIDING_TAG = /<(\w{1,20})(?= [^<>]{0,200}(?: hidden\b|display: ?none)| hidden\b)/i;
const HIDDEN_ELEMENT = new RegExp(`${HIDING_TAG.source}.*?</\\1>`, "gis");
/** Nesting that would overflow the parser's stack. */
const TOO_DEEP = /^(?: *(?:>|[-*+]\s|\d{1,9}[.)]\s)){30,}/gm;
/** Emphasis hides nothing, and is slow to find in a text that is full of stars. */
const markdown = new Marked({ tokenizer: { emStrong: () => undefined, del: () => undefined } });

/** Markdown without what its page does not show, so that the model reads no more than the user could have read. */
export function visibleText(source: string): string {
	const text = plainText(source.replace(/\r\n?/g, "\n")).replace(INVISIBLE, "").replace(TOO_DEEP, "");
	// A footnote is shown only if something refers to it.
	const used = new Set(text.match(/\[\^[^\]\s]{1,40}\](?!:)/g));
	const shown = text.replace(/^(\[\^[^\]\s]{1,40}\]):.*(?:\n+ {2}.*|\n\w.*)*/gm, (note, mark) =>
		used.has(mark) ? note : "",
	);
	return showAll(markdown.lexer(shown)).trim();
}

function showAll(tokens: readonly Token[] = []): string {
	let [text, closingTag] = ["", ""];
	for (const token of tokens) {
		// Within a line, an element's tags and its content are tokens of their own.
		const name = token.type === "html" && !token.block && !closingTag && HIDING_TAG.exec(token.raw)?.[1];
		if (name && tokens.some(({ raw }) => raw === `</${name}>`)) closingTag = `</${name}>`;
		if (!closingTag) text += show(token as MarkedToken).trimEnd() + token.raw.slice(token.raw.trimEnd().length);
		else if (token.raw === closingTag) closingTag = "";
	}
	return text;
}

function show(token: MarkedToken): string {
	switch (token.type) {
		case "def":
			return "";
		case "image":
			return "(an image)";
		case "html":
			return token.raw.replace(HIDDEN_ELEMENT, "").replace(HIDDEN_HTML, "");
		case "link":
			if (token.text.trim() === "") return "";
			return token.text === token.href ? token.href : `[${showAll(token.tokens)}](${token.href.split(" ")[0]})`;
		case "code":
			return fenced(token.text, /^\w*/.exec(token.lang ?? "")?.[0]);
		case "heading":
			return `${"#".repeat(token.depth)} ${showAll(token.tokens)}`;
		case "blockquote":
			return showAll(token.tokens).trim().replace(/^/gm, "> ");
		case "list": {
			const bullet = (index: number): string => (token.ordered ? `${Number(token.start) + index}.` : "-");
			const items = token.items.map(({ tokens }) => showAll(tokens).trim().replaceAll("\n", "\n  "));
			return items.map((item, index) => `${bullet(index)} ${item}`).join("\n");
		}
		case "table":
			return [token.header, ...token.rows].map((row) => row.map((cell) => showAll(cell.tokens)).join(" | ")).join("\n");
		default:
			return "tokens" in token && token.tokens ? showAll(token.tokens) : token.raw;
	}
}
