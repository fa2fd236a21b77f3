// Finds tests in a file by the look of their first line. It may miss some, so nothing is refused for want of one.

const JAVASCRIPT = /\.[cm]?[jt]sx?$/;
/** In each, the first group leads up to the title, and the second is the title. */
const DECLARATIONS: [RegExp, RegExp][] = [
	[JAVASCRIPT, /((?<![\w.$])(?:it|test|specify)(?:\.\w+)?\(\s{0,99}["'`])([^"'`\\$%\n]{1,300})(?=["'`]\s{0,99},)/g],
	[/\.py$/, /^([ \t]*(?:async )?def )(test\w*)(?=\()/gm],
	[/_test\.go$/, /^(func )(Test(?!Main\b)\w*)(?=\()/gm],
	[
		/\.rs$/,
		/(#\[(?:\w{1,40}::)?test\b[^\]\n]{0,99}\](?:\s{0,99}#\[.{0,200}\]){0,5}\s{0,99}(?:pub )?(?:async )?fn )(\w+)/g,
	],
];
const SKIP =
	/\b(?:[sS]kip\w*|importorskip|xfail|todo|runIf|expectedFailure|x(?:it|test|describe))\b|#\[ignore|\bit\([^,\n]{1,300}\);?$/m;
const FOCUS = /\.only\b|\bonly: ?true|\bf(?:it|describe)\(/;
/** How a block of new lines starts, if it is a test or what one needs. */
const OPENING =
	/^\s*(?:(?:await )?(?:it|test|describe|suite|context)\b|(?:async )?(?:def|fn|func|function|class) |@|#|\/\/|import |from |use |(?:const|let|var) .*require\(|"[\w./-]+"$)/;

const IMPORT_LINE = /^(?:import \{|from \S+ import |(?:const|let|var) \{.*= require\()/;
/** Formatters spread a long list of imported names over several lines. */
const IMPORT_LIST = /^(?:(?:import|const|let|var) \{|from \S{1,200} import \()[\w$\s,]{0,5000}[})]/gm;
const JAVASCRIPT_TEST = /(?<![\w.$])(?:it|test|specify)(?:\.\w{1,20}){0,3}[(`]/g;

const patternFor = (path: string): RegExp | undefined => DECLARATIONS.find(([name]) => name.test(path))?.[1];

/** The titles of the tests that a file spells out. */
export function declaredTests(path: string, text: string): string[] {
	const pattern = patternFor(path);
	return pattern ? [...text.matchAll(pattern)].map(([, , title = ""]) => title) : [];
}

export function renameTests(path: string, text: string, titles: ReadonlySet<string>, suffix: string): string {
	const pattern = patternFor(path);
	return pattern ? text.replace(pattern, (whole, _, title) => (titles.has(title) ? whole + suffix : whole)) : text;
}

export function mentionsSkip(text: string): boolean {
	return SKIP.test(text);
}

/** Whether both lines import from the same place, and the second takes at least as much from it. */
function importsMore(before: string, after: string): boolean {
	if (!IMPORT_LINE.test(before) || !IMPORT_LINE.test(after)) return false;
	const partsOf = (line: string): string[] =>
		line
			.replace(" import ", " import,")
			.split(/[{}(),;]/)
			.flatMap((part) => part.trim() || []);
	const parts = new Set(partsOf(after));
	return partsOf(before).every((part) => parts.has(part));
}

/** In JavaScript a title can be any expression, and may repeat. Elsewhere a second test of a name hides the first. */
function testCount(path: string, text: string): number {
	return JAVASCRIPT.test(path) ? (text.match(JAVASCRIPT_TEST)?.length ?? 0) : new Set(declaredTests(path, text)).size;
}

/** Whether `after` is `before` with whole tests added, and every line of it still there. */
export function onlyAddsTests(path: string, before: string, after: string): boolean {
	const linesOf = (text: string): string[] =>
		text
			.replace(IMPORT_LIST, (list) => list.replace(/\s+/g, " "))
			.split(/\r?\n/)
			.filter((line) => line.trim() !== "");
	const old = linesOf(before);
	const blocks: string[][] = [];
	let matched = 0;
	for (const line of linesOf(after)) {
		if (line === old[matched] || importsMore(old[matched] ?? "", line)) matched++;
		else if (blocks[matched]) blocks[matched]?.push(line);
		else blocks[matched] = [line];
	}
	const isHarmless = (block: string[]): boolean =>
		OPENING.test(block[0] ?? "") &&
		!block.some((line) => FOCUS.test(line) || (/^\s*[@#]/.test(line) && SKIP.test(line)));
	return matched === old.length && blocks.every(isHarmless) && testCount(path, after) > testCount(path, before);
}

/** Whether a file imports a module of this name. */
export function imports(text: string, stem: string): boolean {
	const isImport = (line: string): boolean => /\b(?:import|require|from|mod|use)\b/.test(line);
	return text.split("\n").some((line) => isImport(line) && line.split(/[^\w-]+/).includes(stem));
}
