import { onlyAddsTests } from "./declarations.ts";
import { examplesIn, inlineTestsOf, isDocumentation } from "./inline-tests.ts";
import { admitManifest, type Toml } from "./manifests.ts";
import { byKey, endLine, isSameText, type Part } from "./parts.ts";
import type { Role } from "./roles.ts";

export interface Edit {
	path: string;
	role: Role;
	before: string;
	after: string;
}

/** What may stay of an edit to a guarded file: `after` if all of it may, and `before` if none. */
export function allowedText({ path, role, before, after }: Edit, commands: string, toml: Toml): string {
	switch (role) {
		case "setup":
			return before;
		case "manifest":
			return admitManifest(path, before, after, commands, toml);
		case "test":
			return onlyAddsTests(path, before, after) ? after : before;
		case "inline":
			return withInlineTests(path, before, after, (old, now) => onlyAddsTests(path, old, now));
	}
}

/** The file without the tests that were added to it. */
export function withoutAddedTests({ path, role, before, after }: Edit): string {
	if (role === "inline") return withInlineTests(path, before, after, () => false);
	return role === "test" ? before : after;
}

function withInlineTests(
	path: string,
	before: string,
	after: string,
	mayStay: (old: string, now: string) => boolean,
): string {
	const old = byKey(inlineTestsOf(path, before));
	const parts = inlineTestsOf(path, after);
	const now = byKey(parts.length > 0 ? parts : [{ key: "", text: after, guarded: false }]);
	const examplesNow = new Set(parts.filter(isDocumentation).flatMap(({ text }) => examplesIn(text)));
	const isIntact = (original: Part, { text }: Part): boolean =>
		isDocumentation(original)
			? examplesIn(original.text).every((example) => examplesNow.has(example))
			: isSameText(original.text, text) || mayStay(original.text, text);
	const kept = [...now].map(([key, part]) => {
		const original = old.get(key);
		return original?.guarded && !isIntact(original, part) ? original.text : part.text;
	});
	// An example has no place without its function. If it has not moved along with it, the run shows it missing.
	const lost = [...old].filter(([key, part]) => part.guarded && !now.has(key) && !isDocumentation(part));
	return lost.reduce((text, [, part]) => `${endLine(text)}\n${endLine(part.text)}`, kept.join(""));
}
