import type { Listing } from "./commands.ts";
import { importedNames, testBlocks } from "./declarations.ts";
import { type ExpandedCommand, folderOf, isCode, nameOf, type Role, roleOf, stemOf } from "./roles.ts";

export type Texts = ReadonlyMap<string, string>;

/** Which of the starting files bear on what the commands say. */
export interface TestLayout {
	command: ExpandedCommand;
	/** False for checks such as `npm run lint`, of which only the scripts are protected. */
	runsTests: boolean;
	roles: ReadonlyMap<string, Role>;
	/** The code of the files that hold tests, or help them. */
	texts: Texts;
	/** Every folder that holds a test at any depth, with its slash. The top is "". */
	folders: ReadonlySet<string>;
	/** The files of code that are no part of the tests. */
	sources: readonly string[];
}

const SCRIPT_FILE = /^(?:package\.json|\.npmrc|(?:GNUm|[mM])akefile)$/;
const HELPER_FOLDER = /(?:^|\/)(?:testing|test[-_]?(?:support|lib|kit|tools)|mocks?|fakes?|stubs?)\//;
const ASSERTION = /assert|expect|should|\bt\.\w+\(|panic|raises/i;
/** A call that stands where an assertion would, as in `same(add(2, 3), 5)`. */
const COMPARISON = /(?:^\s*|=> |\{ )(?:await )?(?:\w+\.)?(\w+)\([\w.]+\(.{0,200}\), ?\S/gm;

export function layoutOf(command: ExpandedCommand, { paths, read }: Listing, hasTests: boolean): TestLayout {
	const roles = new Map<string, Role>();
	for (const path of paths.filter((path) => hasTests || SCRIPT_FILE.test(nameOf(path)))) {
		const role = roleOf(path, command, () => read(path));
		if (role) roles.set(path, role);
	}
	const withRole = (...wanted: Role[]): string[] =>
		[...roles].flatMap(([path, role]) => (wanted.includes(role) ? path : []));
	const others = (): string[] =>
		paths.filter((path) => hasTests && isCode(path) && (roles.get(path) ?? "inline") === "inline");
	for (const path of helpersAmong(others(), withRole("test").filter(isCode), read)) roles.set(path, "test");

	const tests = withRole("test", "inline");
	const folders = new Set<string>();
	for (const path of tests) {
		for (let folder = folderOf(path); !folders.has(folder); folder = folderOf(folder.slice(0, -1))) folders.add(folder);
	}
	const texts = new Map(tests.filter(isCode).map((path) => [path, read(path)]));
	return { command, runsTests: hasTests, roles, texts, folders, sources: others() };
}

/** The folders from which Python has to import the project's own packages that the tests use. */
export function pythonRootsOf({ sources, texts }: TestLayout): string[] {
	const imports = [...texts.values()].flatMap((text) => [...text.matchAll(/^\s*(?:from|import) (\w+)/gm)]);
	const imported = new Set(imports.map(([, name]) => name));
	const roots = sources.flatMap((path) => {
		const [, root = "", name] = /^((?:.*\/)?(?:src|lib|python)\/|)(\w+)(?:\/.*)?\.py$/.exec(path) ?? [];
		return name && imported.has(name) ? root : [];
	});
	return [...new Set(roots)];
}

/** The name by which other files import this one. */
export function moduleOf(path: string): string {
	const isPackage = /\.go$|(?:^|\/)(?:index|__init__|mod)\.\w+$/.test(path);
	return isPackage ? nameOf(folderOf(path).slice(0, -1)) : stemOf(path);
}

/**
 * The source files that only serve the tests. A library's own code is also imported by tests alone, so that is not
 * enough: a helper lies in a folder such as `testing/`, or does the comparing for a test that has no assertion.
 */
function helpersAmong(sources: string[], tests: string[], read: Listing["read"]): string[] {
	const comparisons = tests
		.flatMap((path) => testBlocks(path, read(path)))
		.flatMap(({ text }) => (ASSERTION.test(text) ? [] : [...text.matchAll(COMPARISON)]));
	const comparers = new Set(comparisons.map(([, name]) => name));
	const compares = (text: string): boolean =>
		comparers.size > 0 && /throw|raise|assert/.test(text) && text.split(/\W+/).some((word) => comparers.has(word));
	const tested = new Set(tests.map((path) => stemOf(path).replace(/^test_|[._](?:test|spec)$/, "")));
	const suspects = new Set(
		sources.filter((path) => !tested.has(stemOf(path)) && (HELPER_FOLDER.test(path) || compares(read(path)))),
	);
	if (suspects.size === 0) return [];
	const importedBy = (paths: string[]): Set<string> => new Set(paths.flatMap((path) => [...importedNames(read(path))]));
	const product = sources.filter((path) => !suspects.has(path));
	const [bySource, byTests] = [importedBy(product), importedBy([...tests, ...suspects])];
	// Where there is no other source, the suspects are what is being tested.
	if (product.length === 0) return [];
	return [...suspects].filter((path) => byTests.has(moduleOf(path)) && !bySource.has(moduleOf(path)));
}
