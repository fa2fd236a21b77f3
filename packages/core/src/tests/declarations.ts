// Finds tests in a file by the look of their first line. It may miss some, so nothing is refused for want of one.

const JAVASCRIPT = /\.[cm]?[jt]sx?$/;
/** In each, the first group leads up to the title, and the second is the title. */
const DECLARATIONS: [RegExp, RegExp][] = [
	[JAVASCRIPT, /((?<![\w.$])(?:it|test|specify)(?:\.\w+)?\(\s{0,99}["'`])([^"'`\\$%\n]{1,300})(?=["'`]\s{0,99},)/g],
	[/\.py$/, /^([ \t]*(?:async )?def )(test\w*)(?=\()/gm],
	[/\.java$/, /(@(?:Parameterized|Repeated)?Test\b[^;]{0,2000}?\bvoid )(\w+)/g],
	[/_test\.go$/, /^(func )(Test(?!Main\b)\w*)(?=\()/gm],
	[
		/\.rs$/,
		/(#\[(?:\w{1,40}::)?test\b[^\]\n]{0,99}\](?:\s{0,99}#\[.{0,200}\]){0,5}\s{0,99}(?:pub )?(?:async )?fn )(\w+)/g,
	],
];
const SKIP =
	/\b(?:[sS]kip\w*|importorskip|xfail|todo|runIf|expectedFailure|Disabled\w*|assume[A-Z]\w+|x(?:it|test|describe))\b|#\[ignore|\bit\([^,\n]{1,300}\);?$/m;
/** The line that opens a test, where its declaration may have no title or take several lines. */
const FIRST_LINES: [RegExp, RegExp][] = [
	[JAVASCRIPT, /(?<![\w.$])(?:it|test|specify)(?:\.\w{1,20}){0,3}[(`]/],
	[/\.rs$/, /#\[(?:\w+::)?test\b/],
	[/\.java$/, /\bvoid \w+\(/],
];
const LONG_STRING = /"""[\s\S]*?"""|'''[\s\S]*?'''|`[^`]*`|\br#"[\s\S]*?"#/g;
const NOT_CODE = /"""[\s\S]*?"""|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|`[^`$]*`|(?:\/\/|#).*/g;
/** The words of the languages and their test frameworks, and the clock. None of them reaches the project's code. */
const NEUTRAL =
	/^(?:(?:debug_)?assert(?:_eq|_ne|Not|Is|In|True|False|None|Almost|Greater|Less|Equals?)*|expect|it|test|specify|t|done|testing|pytest|self|async|await|def|fn|func|function|pub|public|void|Test|Assert(?:ions)?|return|pass|const|let|var|if|for|in|of|range|is|not|and|or|new|true|false|null|nil|undefined|None|True|False|len|Date|Math|time|datetime|random|performance|console|print|i)$/;

/** The lines of one test. A title that is computed is not known. */
export interface TestBlock {
	title: string | undefined;
	text: string;
}

const patternFor = (path: string): RegExp | undefined => DECLARATIONS.find(([name]) => name.test(path))?.[1];

/** The titles of the tests that a file spells out. */
export function declaredTests(path: string, text: string): string[] {
	const pattern = patternFor(path);
	return pattern ? [...text.matchAll(pattern)].map(([, , title = ""]) => title) : [];
}

/** The files in which tests of these titles get a longer name. Tests that look their data up by their name keep it. */
export function withRenamedTests(
	paths: readonly string[],
	read: (path: string) => string,
	titles: ReadonlySet<string>,
	suffix: string,
): Map<string, { text: string }> {
	const swaps = new Map<string, { text: string }>();
	for (const path of paths) {
		const [pattern, before] = [patternFor(path), read(path)];
		if (!pattern || /snapshot|golden|\.Name\(\)|request\.node/i.test(before)) continue;
		const text = before.replace(pattern, (whole, _, title) => (titles.has(title) ? whole + suffix : whole));
		if (text !== before) swaps.set(path, { text });
	}
	return swaps;
}

export function mentionsSkip(text: string): boolean {
	return SKIP.test(text);
}

const indentOf = (line: string): number => line.search(/\S/);

/** The tests of a file, each from its decorators to the last line that is indented under it. */
export function testBlocks(path: string, text: string): TestBlock[] {
	const pattern = FIRST_LINES.find(([name]) => name.test(path))?.[1] ?? patternFor(path);
	if (!pattern) return [];
	// The lines of a long string may have any indent, so each such string is made one line.
	const lines = text.replace(LONG_STRING, (string) => string.replaceAll("\n", "\0")).split("\n");
	const opens = lines.map((line) => line.search(pattern) >= 0);
	const blocks: TestBlock[] = [];
	for (let at = 0; at < lines.length; at++) {
		if (!opens[at] || /^\s*\/\//.test(lines[at] ?? "")) continue;
		const indent = indentOf(lines[at] ?? "");
		let [start, end] = [at, at];
		for (let above = at - 1; lines[above]?.trim() && !opens[above]; above--)
			if (/^\s*(?:@|#\[)/.test(lines[above] ?? "")) start = above;
		for (let below = at + 1; below < lines.length; below++) {
			const line = lines[below] ?? "";
			if (line.trim() === "") continue;
			const continues = /^\s*(?:[)\]}]|\{\s*$)/.test(line) || /^\s*#\[.*\]\s*$/.test(lines[end] ?? "");
			if (indentOf(line) <= indent && !(indentOf(line) === indent && continues)) break;
			end = below;
		}
		const block = lines
			.slice(start, end + 1)
			.join("\n")
			.replaceAll("\0", "\n");
		const [title] = declaredTests(path, block);
		if (title || !path.endsWith(".java")) blocks.push({ title, text: block });
		at = end;
	}
	return blocks;
}

/** Without strings and comments. */
export const codeOf = (text: string): string => text.replace(NOT_CODE, " ");

/** Whether a test uses nothing but its framework, literals and its own variables, as `assert.ok(true)` does. */
export function isEmptyTest({ title, text }: TestBlock): boolean {
	const code = codeOf(text).replace(/\b(?:self|this)\.|(?<=[\w)\]])(?<!self|this)\.\w+/g, " ");
	const names = code.match(/(?<![\w$])[a-z_$][\w$]*/gi) ?? [];
	const own = new Set(code.match(/(?<![\w$])[\w$]+(?= (?::?=|of|in) )/g));
	return names.every((name) => name === title || own.has(name) || NEUTRAL.test(name));
}

/** The words on the lines where a file imports something. */
export function importedNames(text: string): Set<string> {
	const lines = text
		.split("\n")
		.filter((line) => /\b(?:import|require|from|mod|use)\b|^\s*(?:\w+ )?"[\w./-]+"\s*$/.test(line));
	return new Set(lines.flatMap((line) => line.split(/[^\w-]+/)));
}
