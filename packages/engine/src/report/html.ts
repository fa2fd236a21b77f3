/** Markup that is safe to put in a page. */
export class Html {
	readonly text: string;

	constructor(text: string) {
		this.text = text;
	}
}

type Value = Html | string | number | false | undefined | readonly Value[];

function render(value: Value): string {
	if (value instanceof Html) return value.text;
	if (Array.isArray(value)) return value.map(render).join("");
	return value === undefined || value === false
		? ""
		: String(value).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** A template that escapes every value, except what another such template made. */
export function html(parts: TemplateStringsArray, ...values: Value[]): Html {
	return new Html(parts.map((part, index) => part + render(values[index])).join(""));
}
