import { type Part, splitAtLines } from "./parts.ts";

const VARIABLE = /^(?:(?:override|define) +)?([\w.-]+) *(?:[:+?!]*=|$)/;
/** These change what every recipe does. */
const GLOBAL =
	/^(?:SHELL|MAKEFLAGS|PATH|\.SHELLFLAGS|\.IGNORE|\.ONESHELL|\.DEFAULT_GOAL|export|-?include|ifn?(?:eq|def)|else|endif)$/;
/** A recipe that compiles the tests names the project's sources too, and those may grow. */
const BUILD_INPUT = /^(?!.*TEST).*(?:SRC|SOURCE|OBJ|LIBS|HEADERS)/;
const ABOUT_TESTS = /test|check|spec/i;

function keyOf(line: string): string | undefined {
	if (line.startsWith("\t")) return undefined;
	const text = line.trim();
	if (text === "" || text.startsWith("#")) return undefined;
	return (
		/^(?:export|-?include|ifn?(?:eq|def))\b/.exec(text)?.[0] ?? VARIABLE.exec(text)?.[1] ?? text.split(":")[0]?.trim()
	);
}

const wordsOf = (text: string): string[] => text.split(/[^\w./%-]+/);

function split(text: string, isGuarded: (key: string) => boolean): Part[] {
	// The comments and blank lines after a rule are not part of it.
	return splitAtLines(text, keyOf, isGuarded).flatMap((part) => {
		const lines = part.text.split(/(?<=\n)/);
		const end = lines.findLastIndex((line) => !/^(?:#|\s*$)/.test(line)) + 1;
		return [
			{ ...part, text: lines.slice(0, end).join("") },
			{ key: "", text: lines.slice(end).join(""), guarded: false },
		];
	});
}

/** Gives a function that cuts any version of this Makefile into the parts that run the tests, and the rest. */
export function makefileSplitter(original: string, commands: string): (text: string) => Part[] {
	const parts = split(original, () => false).filter(({ key }) => key !== "");
	const calls = commands.split(/[\n;&|]/).filter((command) => /\bmake\b/.test(command));
	const reached = new Set(calls.flatMap(wordsOf));
	const isReached = (key: string): boolean => key.split(/\s+/).some((name) => reached.has(name));
	const first = parts.find(({ key, text }) => !key.startsWith(".") && !GLOBAL.test(key) && !VARIABLE.test(text));
	if (first && !parts.some(({ key }) => isReached(key))) reached.add(first.key);
	for (let size = 0; size !== reached.size; ) {
		size = reached.size;
		for (const { text } of parts.filter(({ key }) => isReached(key))) {
			for (const [, name = ""] of text.matchAll(/\$[({]([\w.-]+)/g)) if (!BUILD_INPUT.test(name)) reached.add(name);
			for (const word of wordsOf(text)) if (ABOUT_TESTS.test(word)) reached.add(word);
		}
	}
	return (text) => split(text, (key) => GLOBAL.test(key) || isReached(key));
}
