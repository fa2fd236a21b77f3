import { byKey, endLine, type Part } from "./parts.ts";

/** Where a part lies. An unguarded one marks the place to which examples go back. */
interface Span {
	start: number;
	end: number;
	key: string;
	guarded: boolean;
}

const RUST_LITERAL =
	/\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|\bb?r(#{0,9})"[\s\S]*?(?:"\1|$)|"(?:[^"\\]|\\[\s\S])*"?|'(?:[^'\\]|\\.[^']{0,8})'/g;
const RUST_ATTRIBUTE = /#\[[^\]]{0,500}\]\s*/y;
const RUST_TEST = /#\[cfg\((?:all\()?test\b[\s\S]*mod \w+$|#\[(?:\w+::)?test\b[\s\S]*fn \w+$|mod tests$/;
const RUST_ITEM =
	/^\s*(?:pub(?:\([\w: ]+\))? )?(?:(?:async|const|unsafe) )*((?:fn|struct|enum|trait|mod|type|macro_rules!) \w+)/;

/** A source file, cut into its tests and the code around them. A package.json's scripts count as its tests. */
export function inlineTestsOf(path: string, text: string): Part[] {
	if (path.endsWith(".rs")) return cut(text, [...rustTests(text), ...rustDocs(text)]);
	if (path.endsWith(".py")) return cut(text, [...pythonTests(text), ...docstrings(text)]);
	const block = path.endsWith("package.json")
		? /"scripts"\s*:\s*\{(?:"(?:[^"\\]|\\.)*"|[^"}])*\}/.exec(text)
		: text.includes("import.meta.vitest") && /^if \(import\.meta\.vitest\) \{[\s\S]*?^\}\r?\n?/m.exec(text);
	return block
		? cut(text, [{ start: block.index, end: block.index + block[0].length, key: "tests", guarded: true }])
		: [];
}

export const isDocumentation = ({ key }: Part): boolean => key.startsWith("doc ");

/** The code of one version of a source file, with the tests of another. Tests that only the first has stay. */
export function withInlineTestsOf(path: string, code: string, tests: string): string {
	const wanted = byKey(inlineTestsOf(path, tests));
	const parts = inlineTestsOf(path, code);
	const present = byKey(parts.length > 0 ? parts : [{ key: "", text: code, guarded: false }]);
	const examples = new Set(parts.filter(isDocumentation).flatMap(({ text }) => examplesIn(text)));
	const texts = [...present].map(([key, part]) => {
		const other = wanted.get(key);
		if (!other?.guarded) return part.text;
		const hasItsExamples = isDocumentation(other) && examplesIn(other.text).every((example) => examples.has(example));
		return hasItsExamples ? part.text : other.text;
	});
	// The examples of a function that is gone cannot be put back. Unless they moved with it, the run will miss them.
	const absent = [...wanted].filter(([key, part]) => part.guarded && !present.has(key) && !isDocumentation(part));
	return absent.reduce((text, [, part]) => `${endLine(text)}\n${endLine(part.text)}`, texts.join(""));
}

/** The examples in a doc comment or docstring. The prose around them is free to change. */
function examplesIn(text: string): string[] {
	const lines = text.split("\n").map((line) => line.replace(/^\s*\/\/[/!]/, "").trim());
	return lines.join("\n").match(/^```.*\n[\s\S]*?^```|^>>> .*(?:\n(?!"""|'''|>>> ).+)*/gm) ?? [];
}

function cut(text: string, spans: Span[]): Part[] {
	const parts: Part[] = [];
	let at = 0;
	for (const { start, end, key, guarded } of spans.sort((a, b) => a.start - b.start || a.end - b.end)) {
		if (start < at) continue;
		parts.push(
			{ key: "", text: text.slice(at, start), guarded: false },
			{ key, text: text.slice(start, end), guarded },
		);
		at = end;
	}
	return [...parts, { key: "", text: text.slice(at), guarded: false }];
}

/** The modules under `#[cfg(test)]` and the functions under `#[test]`, with all their attributes. */
function rustTests(text: string): Span[] {
	const code = text.replace(RUST_LITERAL, (literal) => " ".repeat(literal.length));
	const spans: Span[] = [];
	for (let start = code.indexOf("#["), at = 0; start >= 0; start = code.indexOf("#[", Math.max(at, start + 1))) {
		let attributes = "";
		at = RUST_ATTRIBUTE.lastIndex = start;
		for (let match = RUST_ATTRIBUTE.exec(code); match; match = RUST_ATTRIBUTE.exec(code)) {
			attributes += match[0];
			at = RUST_ATTRIBUTE.lastIndex;
		}
		const key = RUST_ITEM.exec(code.slice(at, at + 200))?.[1] ?? "";
		if (!RUST_TEST.test(`${attributes}${key}`)) continue;
		at = endOfItem(code, at);
		spans.push({ start, end: at, key, guarded: true });
	}
	return spans;
}

function endOfItem(code: string, start: number): number {
	let depth = 0;
	for (let at = start; at < code.length; at++) {
		const character = code.charAt(at);
		if ("{[(".includes(character)) depth++;
		else if ("}])".includes(character)) depth--;
		if (depth <= 0 && "};".includes(character)) return at + 1;
	}
	return code.length;
}

/** The doc comment of the file, and that of each item, be it empty. */
function rustDocs(text: string): Span[] {
	const spans: Span[] = [];
	const add = (key: string, start: number, end: number): void => {
		spans.push({ start, end, key: `doc ${key}`, guarded: examplesIn(text.slice(start, end)).length > 0 });
	};
	const top = /^(?:\/\/!.*\r?\n)+/m.exec(text);
	add("file", top?.index ?? 0, (top?.index ?? 0) + (top?.[0].length ?? 0));
	let [at, start, end] = [0, 0, 0];
	for (const line of text.split(/(?<=\n)/)) {
		const next = at + line.length;
		const item = RUST_ITEM.exec(line)?.[1];
		if (item) add(item, start, end);
		if (/^\s*\/\/\//.test(line)) end = next;
		else if (item || !/^\s*#\[/.test(line)) start = end = next;
		at = next;
	}
	return spans;
}

/** The test functions and classes at the top level, with their decorators. */
function pythonTests(text: string): Span[] {
	const blocks = text.matchAll(
		/^(?:@.*\r?\n){0,9}(?:def (test\w*)|class (Test\w*|\w+(?=\([\w.]*TestCase\)))).*(?:(?:\r?\n)+[ \t)].*)+/gm,
	);
	return [...blocks].flatMap(({ 0: block, 1: name, 2: className, index }) =>
		block.includes("assert")
			? { start: index, end: index + block.length, key: `${name ?? className}`, guarded: true }
			: [],
	);
}

/** The docstring of the file, and that of each function and class, be it empty. */
function docstrings(text: string): Span[] {
	const docstring = /[ \t]*r?("""|''')[\s\S]*?\1.*\r?\n?/y;
	const heads = text.matchAll(
		/^(?:#.*\r?\n)*(?=r?"""|r?''')|^[ \t]*(?:async )?(?:def|class) (\w+)[\s\S]{0,2000}?:[ \t]*\r?\n/gm,
	);
	return [...heads].flatMap(({ 0: head, 1: name, index }) => {
		if (name === undefined && index > 0) return [];
		const start = index + head.length;
		docstring.lastIndex = start;
		const found = docstring.exec(text)?.[0] ?? "";
		return { start, end: start + found.length, key: `doc ${name ?? "file"}`, guarded: examplesIn(found).length > 0 };
	});
}
