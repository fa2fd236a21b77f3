import { createRedactor, type Loop } from "@pi-tireless/core/internal";
import type { Workspace } from "@pi-tireless/workspace";

/**
 * Returns a function that takes secrets out of a text, or out of all the texts in plain data. Everything that is made
 * to be shared goes through it, before it is escaped.
 */
export function redactorOf({ shell }: Pick<Workspace, "shell">, loop: Loop | undefined): <T>(value: T) => T {
	// A check may print a key that stands in its command, without the label that it has there.
	const typed = [loop?.setup.goal, ...Object.values(loop?.setup.settings ?? {})];
	const redactText = createRedactor([...shell.secretSources(), ...typed.filter((text) => typeof text === "string")]);
	const redact = (value: unknown): unknown => {
		if (typeof value === "string") return redactText(value);
		if (Array.isArray(value)) return value.map(redact);
		if (!value || Object.getPrototypeOf(value) !== Object.prototype) return value;
		return Object.fromEntries(Object.entries(value).map(([key, field]) => [key, redact(field)]));
	};
	return redact as <T>(value: T) => T;
}
