import { basename, dirname } from "node:path";
import { estimateTokens } from "@pi-tireless/core/internal";
import { type Definition, flatten, identifiersIn, outlineOf } from "../source/outline.ts";
import { languageOf } from "../source/parse.ts";

/** The files of a snapshot, without those that are hidden from the model. */
export interface Sources {
	paths: readonly string[];
	/** The paths of the files in a known language that have a line matching this extended regular expression. */
	matching(pattern: string): Promise<string[]>;
	read(path: string): Promise<string | undefined>;
	isTest(path: string): boolean;
}

export interface Failure {
	/** The name of one failing test, as its runner prints it. */
	test?: string;
	/** What was printed about it. */
	output: string;
}

export interface Excerpt {
	path: string;
	text: string;
}

/** What a model must see to work on one failure. */
export interface Focus {
	test?: Excerpt;
	code: Excerpt[];
}

interface Source extends Excerpt {
	definitions: Definition[];
}

const MAX_FILES_PARSED = 12;
const MAX_NAMES_SOUGHT = 100;
/** A file this small is shown whole: its imports and constants cost less than a wrong guess at them. */
const SMALL_FILE_TOKENS = 400;
const INDEX = /^(?:index|__init__|mod)$/;
const DOTS = /(?:require\(|from )["'][./]+["']/;
const DECLARATION = String.raw`(def|fn|func|function\*?|class|const|let|var|struct|enum|type|impl) +(\([^)]*\) *)?`;

const literal = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
const stemOf = (path: string): string => basename(path).replace(/\..*/, "");

/** Picks the failing test's source and the code that it exercises, within `budget` tokens. */
export async function focusOn(failure: Failure, goal: string, sources: Sources, budget: number): Promise<Focus> {
	const found = failure.test === undefined ? undefined : await findTest(failure.test, sources);
	const text = found && sourceOf(found.file, found.test);
	const test = found && text && estimateTokens(text) <= budget / 2 ? { path: found.file.path, text } : undefined;
	const names = identifiersIn([text, goal, failure.output].join("\n")).slice(0, MAX_NAMES_SOUGHT);
	const clues = [goal, failure.output, found?.file.path, found?.file.text].join("\n");
	const files = await filesFor(names, clues, found?.file.path, sources);

	let left = budget - estimateTokens(test?.text ?? "");
	const chosen = new Map<Source, Definition[] | "whole">();
	const fits = (shown: string): boolean => {
		const cost = estimateTokens(shown);
		if (cost > left) return false;
		left -= cost;
		return true;
	};
	const choose = (file: Source, definition: Definition): boolean => {
		const before = chosen.get(file) ?? [];
		if (before === "whole" || before.some((other) => flatten([other]).includes(definition))) return true;
		const isSmall = file.path !== test?.path && before.length === 0 && estimateTokens(file.text) <= SMALL_FILE_TOKENS;
		if (isSmall && fits(file.text)) chosen.set(file, "whole");
		else if (fits(sourceOf(file, definition))) chosen.set(file, [...before, definition]);
		else return false;
		return true;
	};
	// The set grows while it is read, so the code that a function calls follows the code that the test calls.
	const sought = new Set(names);
	for (const name of sought) {
		const isWanted = (definition: Definition): boolean =>
			definition.name === name &&
			!definition.isAlias &&
			!(found && flatten([definition]).some(({ name }) => name === found.test.name));
		const file = files.find(({ definitions }) => flatten(definitions).some(isWanted));
		for (const definition of flatten(file?.definitions ?? []).filter(isWanted)) {
			if (!file || !choose(file, definition)) continue;
			for (const used of identifiersIn(sourceOf(file, definition))) sought.add(used);
		}
	}
	// What the test needs is not written yet, or is not code. The likeliest file is where it belongs.
	const likeliest = chosen.size === 0 && files.find((file) => fits(file.text));
	if (likeliest) chosen.set(likeliest, "whole");
	return { test, code: [...chosen].map(([file, parts]) => ({ path: file.path, text: show(file, parts) })) };
}

async function load(paths: string[], sources: Sources): Promise<Source[]> {
	const files: Source[] = [];
	for (const path of paths.slice(0, MAX_FILES_PARSED)) {
		const text = await sources.read(path);
		if (text !== undefined) files.push({ path, text, definitions: (await outlineOf(path, text))?.definitions ?? [] });
	}
	return files;
}

async function findTest(name: string, sources: Sources): Promise<{ file: Source; test: Definition } | undefined> {
	// Runners put the file and the suites before a test's own name, and parameters or Go's subtests after it.
	const last = name.split(/ [>›] |::/).at(-1) ?? name;
	const titles = [last, /(?:^|[./ ])(Test\w*)\//.exec(last)?.[1], /(\w+)(?:\[.*\])?$/.exec(last)?.[1]];
	for (const title of titles.filter((text) => text !== undefined && text !== "") as string[]) {
		const paths = await sources.matching(literal(title));
		const files = await load(
			byScore(paths, (path) => 2 * Number(name.includes(stemOf(path))) + Number(sources.isTest(path))),
			sources,
		);
		const tests = files.flatMap((file) =>
			flatten(file.definitions).flatMap((test) => (test.name === title ? { file, test } : [])),
		);
		const [best] = byScore(tests, ({ test }) => Number(name.includes(test.owner ?? "")));
		if (best) return best;
	}
	return undefined;
}

/** The files that the clues name or that define one of the names, the likeliest first. */
async function filesFor(
	names: string[],
	clues: string,
	testPath: string | undefined,
	sources: Sources,
): Promise<Source[]> {
	const pattern = `${DECLARATION}(${names.map(literal).join("|")})([^A-Za-z0-9_]|$)`;
	const defining = new Set(names.length > 0 ? await sources.matching(pattern) : []);
	const words = new Set(clues.match(/[\w-]+/g));
	const isNamed = (path: string): boolean => words.has(stemOf(path)) && clues.includes(basename(path));
	// An index file is imported by the name of its folder, which may be only dots.
	const isIndexOfNamed = (path: string): boolean =>
		INDEX.test(stemOf(path)) &&
		(words.has(basename(dirname(path))) || (DOTS.test(clues) && /^(?:src\/|lib\/)?[^/]+$/.test(path)));
	const isImported = (path: string): boolean =>
		(words.has(stemOf(path)) || isIndexOfNamed(path)) && languageOf(path) !== undefined;
	const score = (path: string): number =>
		4 * Number(defining.has(path)) +
		2 * Number(isNamed(path) || isImported(path)) +
		Number(dirname(path) === dirname(testPath ?? ""));
	const paths = sources.paths.filter((path) => score(path) > 1 && !sources.isTest(path));
	const files = await load(byScore(paths, score), sources);
	for (const { path, definitions } of files) {
		const found = flatten(definitions).filter(({ name }) => names.includes(name));
		if (found.length > 0 && found.every(({ isAlias }) => isAlias)) defining.delete(path);
	}
	return byScore(files, ({ path }) => score(path));
}

const byScore = <T>(items: T[], score: (item: T) => number): T[] => items.toSorted((a, b) => score(b) - score(a));

function sourceOf({ text }: Excerpt, { leadStart, end }: Definition): string {
	return text.slice(text.lastIndexOf("\n", leadStart) + 1, end);
}

/** A member is shown under the first line of its class, so that a reply in the same shape can be parsed. */
function show(file: Source, parts: Definition[] | "whole"): string {
	if (parts === "whole") return file.text.trimEnd();
	const within = (definitions: Definition[]): string[] =>
		definitions.flatMap((definition) => {
			if (parts.includes(definition)) return sourceOf(file, definition);
			const members = within(definition.members);
			const [header] = sourceOf(file, { ...definition, leadStart: definition.bareStart }).split("\n");
			const closing = file.text[definition.end - 1] === "}" ? "\n}" : "";
			return members.length > 0 ? `${header}\n${members.join("\n\n")}${closing}` : [];
		});
	return within(file.definitions).join("\n\n");
}
