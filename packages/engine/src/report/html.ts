import type { Statement } from "./statement.ts";

/** Markup that is safe to put in a page. */
export class Html {
	readonly text: string;

	constructor(text: string) {
		this.text = text;
	}
}

type Value = Html | string | number | false | undefined | readonly Value[];

/** Control characters, and those that reorder text, could make a diff read as something that it is not. */
const UNSEEN = /[^\P{Cc}\n\r\t]|\r(?!\n|$)|[\u202a-\u202e\u2066-\u2069]/gu;

function render(value: Value): string {
	if (value instanceof Html) return value.text;
	if (Array.isArray(value)) return value.map(render).join("");
	if (value === undefined || value === false) return "";
	return String(value)
		.replace(UNSEEN, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`)
		.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** A template that escapes every value, except what another such template made. */
export function html(parts: TemplateStringsArray, ...values: Value[]): Html {
	return new Html(parts.map((part, index) => part + render(values[index])).join(""));
}

export function paragraph({ tone, parts }: Statement): Html {
	const content = parts.map((part) => {
		if (typeof part === "string") return part;
		return "code" in part ? html`<code>${part.code}</code>` : html`<q>${part.quote}</q>`;
	});
	return tone ? html`<p class="${tone}">${content}</p>` : html`<p>${content}</p>`;
}

export const aside = (text: Value): Html => html`<p class="muted">${text}</p>`;
