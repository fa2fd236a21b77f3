import type { TestEdit, TextChange } from "../admit/tests.ts";
import type { TestEdits } from "./edits.ts";

/** A value that ends on its line, with its brackets closed. */
const VALUE = String.raw`(?:[^,;(){}[\]\n]|\([^()\n]*\)|\{[^{}\n]*\}|\[[^[\]\n]*\]){1,200}`;
/** To an assertion, these say how far a result may be off. */
const TOLERANCE = /^(?:abs|rel|places|delta|epsilon|precision|\w*tol(?:erance)?)$/i;
/** New tests bring their imports and suites with them, and replace to-do entries. */
const SCAFFOLD =
	/^[ \t]*(?:import |from \S+ import |describe\(|\w+\.todo\(|class Test|(?:const|let) .{1,200} = require\().*/gm;

const wordsIn = (text = ""): string[] => text.match(/\b[a-z_]\w*/gi) ?? [];

/**
 * Whether the edits do no more for a test than to supply what the new code reads: a field of a fixture, a method of a
 * mock, or an argument, under a name that the changed source did not have. Such a test checks all that it did, although
 * it passes on the starting code too.
 */
export function onlySuppliesInputs(name: string, edits: TestEdits, sources: readonly TextChange[]): boolean {
	const old = new Set(sources.flatMap(({ before }) => wordsIn(before)));
	const now = new Set(sources.flatMap(({ after }) => wordsIn(after)));
	const names = [...now].filter((word) => !old.has(word) && !TOLERANCE.test(word));
	if (names.length === 0) return false;
	const input = new RegExp(
		String.raw`(?<![\w.])(?:\w+\.){0,3}["']?(?:${names.join("|")})["']? ?[:=](?!=)${VALUE}`,
		"g",
	);
	const textOf = (edit: TestEdit, side: "before" | "after"): string =>
		edits.textFor(name, edit, side).replace(SCAFFOLD, "");
	const gistOf = (text: string): string => text.replace(/[\s,;(){}]/g, "");
	const changed = edits.guarded
		.filter(({ before }) => before !== undefined)
		.map((edit) => [textOf(edit, "before"), textOf(edit, "after")] as const)
		.filter(([before, after]) => gistOf(before) !== gistOf(after));
	return changed.length > 0 && changed.every(([before, after]) => gistOf(before) === gistOf(after.replace(input, "")));
}
