import { importedNames } from "../tests/declarations.ts";
import { withInlineTestsOf } from "../tests/inline-tests.ts";
import { moduleOf, type TestLayout } from "../tests/layout.ts";
import { admitManifest, type TestFiles, type Toml } from "../tests/manifests.ts";
import { folderOf, governs, isCode, MAKEFILE_NAME, nameOf, type Role, roleOf } from "../tests/roles.ts";
import { signsIn } from "../tests/signs.ts";

/** A file at the start and now. A side without a text has no such file. */
export interface TextChange {
	path: string;
	before: string | undefined;
	after: string | undefined;
}

/** A change to the tests, which stays or goes by what a run shows. */
export interface TestEdit extends TextChange {
	/** The tests lie in a source file. */
	isInline: boolean;
	/** `--unprotect` names the file. */
	isFree: boolean;
}

export interface SetupRefusal {
	path: string;
	kind: "setup" | "manifest" | "added";
	/** What stays of the change, if some of it does. */
	text?: string;
}

const PYTEST_HOOK = /^(?:(?:async )?def pytest_\w+|collect_ignore\w*|pytest_plugins)\b/gm;

function roleAfter(
	{ roles, command, runsTests, sources }: TestLayout,
	{ path, before, after }: TextChange,
): Role | undefined {
	const role = roles.get(path);
	if (role || !runsTests) return role;
	const now = roleOf(path, command, () => after ?? "");
	// Source may gain tests, but does not become one.
	return before !== undefined && now !== "inline" && sources.includes(path) ? undefined : now;
}

const isNewTest = (layout: TestLayout, change: TextChange): boolean =>
	change.before === undefined && isCode(change.path) && roleAfter(layout, change) === "test";

/** The changes that would alter how the tests run. No run could vouch for these. */
export function refuseSetupChanges(layout: TestLayout, changes: readonly TextChange[], toml: Toml): SetupRefusal[] {
	const added = new Set(changes.filter((change) => isNewTest(layout, change)).map(({ path }) => path));
	return changes.flatMap((change): SetupRefusal | [] => {
		const { path, before, after } = change;
		const hooksIn = (text = ""): string => String(text.match(PYTEST_HOOK));
		const changesHooks = layout.runsTests && nameOf(path) === "conftest.py" && hooksIn(before) !== hooksIn(after);
		const role = changesHooks ? "setup" : roleAfter(layout, change);
		if (role !== "setup" && role !== "manifest") return [];
		const isNew = before === undefined;
		if (isNew && !governs(path, layout.folders)) return [];
		// A go.mod takes its folder out of the module above, and make reads only the first Makefile that it finds.
		const displaces = isNew && (nameOf(path) === "go.mod" ? folderOf(path) !== "" : MAKEFILE_NAME.test(nameOf(path)));
		if (role === "setup" || displaces) return { path, kind: isNew ? "added" : "setup" };
		const testFiles: TestFiles = (name) => {
			const file = folderOf(path) + name;
			return added.has(file) ? "new" : layout.roles.get(file) === "test" ? "old" : undefined;
		};
		const text = admitManifest(path, before ?? "", after ?? "", layout.command.commands, toml, testFiles);
		if (text === (after ?? "")) return [];
		const isWhole = after === undefined || text.trim() === (before ?? "").trim();
		return { path, kind: isNew ? "added" : isWhole ? "setup" : "manifest", ...(!isWhole && { text }) };
	});
}

/** Tells the changes to the tests from those to the code that they test. A source file with tests in it may be both. */
export function sortChanges(
	layout: TestLayout,
	changes: readonly TextChange[],
	isFree: (path: string) => boolean,
): { edits: TestEdit[]; sources: TextChange[] } {
	const roles = new Map(changes.map((change) => [change, roleAfter(layout, change)]));
	const withRole = (...wanted: (Role | undefined)[]): TextChange[] =>
		changes.filter((change) => isCode(change.path) && wanted.includes(roles.get(change)));
	const importedBy = (texts: (string | undefined)[]): Set<string> =>
		new Set(texts.flatMap((text) => [...importedNames(text ?? "")]));
	const newOnes = (some: TextChange[]): TextChange[] => some.filter(({ before }) => before === undefined);

	// A new file that uses the test framework for the model's tests is one of them, wherever it lies.
	const byOwnTests = importedBy(withRole("test").map(({ after }) => after));
	for (const change of newOnes(withRole(undefined))) {
		const usesFramework = signsIn(change.after ?? "").includes("patches");
		if (usesFramework && byOwnTests.has(moduleOf(change.path))) roles.set(change, "test");
	}
	// A new file that the source imports is source, whatever its name. So is a helper that the tests were missing.
	const added = newOnes(withRole("test", "setup"));
	const bySource = importedBy(withRole(undefined, "inline").map(({ after }) => after));
	const missing = importedBy(added.length > 0 ? [...layout.texts.values()] : []);
	for (const path of [...layout.sources, ...layout.texts.keys()]) missing.delete(moduleOf(path));
	for (const change of added) {
		const name = moduleOf(change.path);
		const mayBeImported = !/__mocks__\/|_test\.go$|conftest\.py$/.test(change.path);
		const isMarker = change.after?.trim() === "";
		if (isMarker || (mayBeImported && (bySource.has(name) || missing.has(name)))) roles.set(change, undefined);
	}

	const edits = changes.flatMap((change): TestEdit | [] => {
		const role = roles.get(change);
		// The new tests need the script that lists them, and a new package's need its manifest, to run on the starting code.
		const isList = role === "manifest" && !!change.before && added.some(({ path }) => isNamedIn(change, path));
		const isInline = (role === "inline" || isList) && changesInlineTests(change);
		const isNewPackage = nameOf(change.path) === "package.json" && folderOf(change.path) !== "";
		const isEdit = isInline || role === "test" || ((role === "setup" || isNewPackage) && change.before === undefined);
		return isEdit ? { ...change, isInline, isFree: isFree(change.path) } : [];
	});
	return { edits, sources: withRole(undefined, "inline") };
}

const isNamedIn = ({ path, after }: TextChange, file: string): boolean =>
	file.startsWith(folderOf(path)) && !!after?.includes(file.slice(folderOf(path).length));

function changesInlineTests({ path, before = "", after = "" }: TextChange): boolean {
	return withInlineTestsOf(path, after, before) !== after || withInlineTestsOf(path, before, after) !== before;
}
