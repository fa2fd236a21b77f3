export type XmlToken =
	| { type: "open"; name: string; attributes: Record<string, string | undefined> }
	| { type: "close"; name: string }
	| { type: "text"; text: string };

// No part of a tag matches "<", so a tag that is never closed costs only the text up to the next one.
const TOKEN =
	/<!\[CDATA\[(.*?)(?:\]\]>|$)|<!--.*?(?:-->|$)|<(\/?)([\w:.-]+)(?=[\s/>])([^<>"']*(?:(?:"[^"<]*"|'[^'<]*')[^<>"']*){0,64})>|([^<]+)/gs;
const ATTRIBUTE = /\s([\w:.-]+)\s*=\s*(?:"([^"]*)"|'([^']*)')/g;
const ENTITIES = new Map(Object.entries({ lt: "<", gt: ">", amp: "&", quot: '"', apos: "'" }));

/** The tags and text of a report, however malformed. It expands no entity that a document defines. */
export function* xmlTokens(xml: string): Generator<XmlToken> {
	for (const [, cdata, slash, name, rest = "", text] of xml.matchAll(TOKEN)) {
		if (cdata || text) yield { type: "text", text: cdata ?? decode(text ?? "") };
		if (!name) continue;
		if (!slash) {
			const pairs = [...rest.matchAll(ATTRIBUTE)].map(([, key, double, single]) => [
				key,
				decode(double ?? single ?? ""),
			]);
			yield { type: "open", name, attributes: Object.fromEntries(pairs) };
		}
		if (slash || rest.endsWith("/")) yield { type: "close", name };
	}
}

function decode(text: string): string {
	return text.replace(/&(?:#(x[\da-fA-F]{1,5}|\d{1,6})|(\w{2,4}));/g, (entity, code?: string, name = "") =>
		code ? String.fromCodePoint(Number(`0${code}`)) : (ENTITIES.get(name) ?? entity),
	);
}
