import { resolve } from "node:path";
import { createRedactor, type Loop } from "@pi-tireless/core/internal";
import { textOf, type Workspace } from "@pi-tireless/workspace";

/**
 * Returns a function that takes secrets out of a text, or out of all the texts in plain data. Everything that is made
 * to be shared goes through it, before it is escaped.
 */
export function redactorOf(
	{ shell, cwd }: Pick<Workspace, "shell" | "cwd">,
	loop: Loop | undefined,
): <T>(value: T) => T {
	const sources = shell.secretSources();
	// A check may print a key that stands in its command, without the label that it has there.
	mapTexts(loop?.setup, (text) => sources.push(text));
	if (loop?.setup.settings.tasks) sources.push(textOf(resolve(cwd, loop.setup.settings.tasks)));
	const redact = createRedactor(sources);
	return <T>(value: T) => mapTexts(value, redact) as T;
}

function mapTexts(value: unknown, change: (text: string) => unknown): unknown {
	if (typeof value === "string") return change(value);
	if (Array.isArray(value)) return value.map((item) => mapTexts(item, change));
	if (!value || Object.getPrototypeOf(value) !== Object.prototype) return value;
	return Object.fromEntries(Object.entries(value).map(([key, field]) => [key, mapTexts(field, change)]));
}
