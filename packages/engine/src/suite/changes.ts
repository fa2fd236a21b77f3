import { imports, isCode, roleOf, signsIn, stemOf, type Texts, withoutAddedTests } from "@pi-tireless/core/internal";
import type { Guarding, Tools } from "./stored.ts";
import type { Survey } from "./survey.ts";

/** A text for each of some files, or nothing for one that is to be away. */
export type Swaps = ReadonlyMap<string, string | undefined>;

/** What the model has done to the code. */
export interface Changes {
	sources: Texts;
	/** The files that it has added tests to, as they are without those. */
	withoutTests: Swaps;
}

export function changesOf({ keeper, isFree }: Tools, state: Guarding, survey: Survey, originals: () => Texts): Changes {
	const { guarded, others, reach } = state;
	const isGenerated = survey.generated(state.sourceFolders);
	const sources = new Map<string, string>();
	const newTests = new Map<string, string>();
	const withoutTests = new Map<string, string | undefined>();
	for (const [path, file] of survey.files) {
		const known = guarded.get(path);
		if (
			!isCode(path) ||
			file.content() === (known?.copy ?? others.get(path)?.content) ||
			isGenerated(path) ||
			isFree(path)
		)
			continue;
		const text = keeper.read(path);
		const role = known?.role ?? (others.has(path) ? undefined : roleOf(path, reach, () => text));
		const plain =
			known && withoutAddedTests({ path, role: known.role, before: keeper.textOf(known.copy), after: text });
		if (known && plain !== text) withoutTests.set(path, plain);
		if (role !== "test" && role !== "setup") sources.set(path, text);
		// An empty __init__.py does nothing but let the tests be imported.
		else if (!known && text.trim() !== "") newTests.set(path, text);
	}

	// A new file that uses the test framework for the model's tests is one of them, wherever it lies.
	const ownTests = [...newTests.values(), ...[...withoutTests.keys()].map((path) => keeper.read(path))];
	for (const [path, text] of sources) {
		if (guarded.has(path) || others.has(path) || !signsIn(text).includes("patches")) continue;
		if (!ownTests.some((test) => imports(test, stemOf(path)))) continue;
		sources.delete(path);
		newTests.set(path, text);
	}

	// A file that the source imports is source, whatever its name. So is a helper that the tests were missing.
	const tests = newTests.size > 0 && state.baseline?.wasBroken ? [...originals().values()] : [];
	const stems = new Set(tests.length > 0 ? [...others.keys(), ...sources.keys()].map(stemOf) : []);
	for (const [path, text] of newTests) {
		const importers = [...sources.values(), ...(stems.has(stemOf(path)) ? [] : tests)];
		if (!path.includes("__mocks__/") && importers.some((other) => imports(other, stemOf(path))))
			sources.set(path, text);
		else withoutTests.set(path, undefined);
	}
	return { sources, withoutTests };
}
