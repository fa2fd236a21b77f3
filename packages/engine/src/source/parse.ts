import { createRequire } from "node:module";
import { extname } from "node:path";
import type * as TreeSitter from "@vscode/tree-sitter-wasm";

export type Node = TreeSitter.Node;

const EXTENSIONS = {
	python: [".py"],
	javascript: [".js", ".mjs", ".cjs", ".jsx"],
	typescript: [".ts", ".mts", ".cts"],
	tsx: [".tsx"],
	go: [".go"],
	rust: [".rs"],
	java: [".java"],
	ruby: [".rb"],
};
/** A larger file is generated or vendored, and would take seconds to parse. */
export const MAX_SOURCE_LENGTH = 500_000;

const require = createRequire(import.meta.url);
const parsers = new Map<string, Promise<TreeSitter.Parser>>();
let started: Promise<void> | undefined;

export function languageOf(path: string): string | undefined {
	return Object.entries(EXTENSIONS).find(([, extensions]) => extensions.includes(extname(path).toLowerCase()))?.[0];
}

async function loadParser(language: string): Promise<TreeSitter.Parser> {
	const { Parser, Language }: typeof TreeSitter = require("@vscode/tree-sitter-wasm");
	started ??= Parser.init();
	await started;
	const grammar = await Language.load(require.resolve(`@vscode/tree-sitter-wasm/wasm/tree-sitter-${language}.wasm`));
	return new Parser().setLanguage(grammar);
}

/** Gives the syntax tree to `read`, which must keep no node. Returns nothing for a file that has no parser. */
export async function parse<T>(path: string, text: string, read: (root: Node) => T): Promise<T | undefined> {
	const language = languageOf(path);
	if (!language || text.length > MAX_SOURCE_LENGTH) return undefined;
	if (!parsers.has(language)) parsers.set(language, loadParser(language));
	const tree = (await parsers.get(language))?.parse(text);
	try {
		return tree ? read(tree.rootNode) : undefined;
	} finally {
		tree?.delete();
	}
}

export const childrenOf = (node: Node | null | undefined): Node[] =>
	(node?.namedChildren ?? []).filter((child): child is Node => child !== null && !child.type.endsWith("comment"));
