import { plainText } from "@pi-tireless/core/internal";
import { fenced } from "@pi-tireless/engine";
import { lexer, type MarkedToken, type Token } from "marked";

/** Joiners stay, since some scripts and emoji are spelled with them. */
const INVISIBLE = /(?!\u200c|\u200d|\ufe0f)\p{Default_Ignorable_Code_Point}/gu;
/** A comment, a declaration, or a tag's attributes. */
const HIDDEN_HTML = /<!--.*?(?:-->|$)|<[?!].*?(?:>|$)|(?<=<[\w-]{1,40})\s(?:"[^"]*"|'[^']*'|[^>])*/gs;

/** Markdown without what its page does not show, so that the model reads no more than the user could have read. */
export function visibleText(markdown: string): string {
	return showAll(lexer(plainText(markdown).replace(INVISIBLE, ""))).trim();
}

function showAll(tokens: readonly Token[] = []): string {
	const breaksAfter = ({ raw }: Token): string => raw.slice(raw.trimEnd().length);
	return tokens.map((token) => show(token as MarkedToken).trimEnd() + breaksAfter(token)).join("");
}

function show(token: MarkedToken): string {
	switch (token.type) {
		case "def":
			return "";
		case "image":
			return "(an image)";
		case "html":
			return token.raw.replace(HIDDEN_HTML, "");
		case "link":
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
		case "strong":
		case "em":
		case "del":
			// The marks stay, since the underscores of __init__.py are read as emphasis too.
			return token.raw.replace(token.text, () => showAll(token.tokens));
		default:
			return "tokens" in token && token.tokens ? showAll(token.tokens) : token.raw;
	}
}
