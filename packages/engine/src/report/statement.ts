/** Text that is not ours: a name or a command, or what somebody said. */
export type Foreign = { code: string } | { quote: string };
export type Tone = "good" | "warn" | "bad" | "muted";

/** A sentence that the page and the summary each render in their own way. */
export interface Statement {
	tone?: Tone;
	parts: (string | Foreign)[];
}

type Value = string | number | Foreign | Statement | false | undefined;

export const code = (text: string): Foreign => ({ code: text });
export const quote = (text: string): Foreign => ({ quote: text });

function partsOf(value: Value): Statement["parts"] {
	if (value === undefined || value === false) return [];
	if (typeof value !== "object") return [typeof value === "number" ? String(value) : value];
	return "parts" in value ? value.parts : [value];
}

/** A template whose strings are our own words. Anything else goes through `code` or `quote`. */
export function say(strings: TemplateStringsArray, ...values: Value[]): Statement {
	return { parts: strings.flatMap((text, index) => [text, ...partsOf(values[index])]) };
}

export const toned = (tone: Tone | undefined, statement: Statement): Statement => ({ ...statement, tone });

export const times = (count: number): string => (count === 1 ? "once" : `${count} times`);

/** Names the first few, and counts the rest. */
export function names(items: readonly string[], most = 8, mark = code): Statement {
	const parts = items.slice(0, most).flatMap((item, index) => (index > 0 ? [", ", mark(item)] : [mark(item)]));
	return { parts: items.length > most ? [...parts, ` and ${items.length - most} more`] : parts };
}

export function present(...statements: (Statement | false | undefined | "")[]): Statement[] {
	return statements.filter((statement) => typeof statement === "object");
}
