import { childrenOf, type Node, parse } from "./parse.ts";

/** A function, class, constant or test, by its offsets in the text. */
export interface Definition {
	name: string;
	/** The class, type or suite that it belongs to. */
	owner?: string;
	/** Where the comments and attributes above it start, and the text of those comments. */
	leadStart: number;
	comment: string;
	start: number;
	/** Where it starts without `export` or decorators. */
	bareStart: number;
	end: number;
	/** The first statement of a Python body, and its text if that is a docstring. */
	opening?: { start: number; docstring?: string };
	/** Where the braces of its body open. */
	braceStart?: number;
	members: Definition[];
	isBroken: boolean;
	/** It only names what another module defines, as in `const fs = require("fs")`. */
	isAlias: boolean;
}

export interface Outline {
	definitions: Definition[];
	imports: { start: number; end: number }[];
}

const IMPORT = /^(?:import_|future_import|use_declaration|package_)/;
const ALIAS = /^(?:const|let|var) [^=]{1,200}= ?(?:require|await import)\(/;
const CONTAINER = /^(?:(?:abstract_)?class|impl_item|mod_item|module$)/;
const LEAD = /comment$|^attribute_item$/;
const ABOUT_THE_FILE = /^(?:#|\/\/)!/;
const DECLARES_BY_CHILD = /^(?:lexical|variable|type|const|var)_declaration$/;

export async function outlineOf(path: string, text: string): Promise<Outline | undefined> {
	return parse(path, text, (root) => ({
		definitions: definitionsIn(root),
		imports: childrenOf(root)
			.filter(({ type, hasError }) => IMPORT.test(type) && !hasError)
			.map(({ startIndex, endIndex }) => ({ start: startIndex, end: endIndex })),
	}));
}

export const flatten = (definitions: readonly Definition[]): Definition[] =>
	definitions.flatMap((definition) => [definition, ...flatten(definition.members)]);

export const identifiersIn = (text: string): string[] => [...new Set(text.match(/[\p{L}_$][\p{L}\p{N}_$]*/gu))];

function definitionsIn(parent: Node | null | undefined, owner?: string): Definition[] {
	return childrenOf(parent).flatMap((outer) => {
		const node = outer.childForFieldName("declaration") ?? outer.childForFieldName("definition") ?? outer;
		const test = testCall(node);
		const name = test?.title ?? nameOf(node);
		if (!name || IMPORT.test(node.type)) return [];
		const body = node.childForFieldName("body");
		const [first] = node.type === "function_definition" ? childrenOf(body) : [];
		const lead = leadOf(outer);
		return {
			name,
			owner: node.childForFieldName("receiver")?.descendantsOfType("type_identifier")[0]?.text ?? owner,
			leadStart: (lead[0] ?? outer).startIndex,
			comment: lead.flatMap(({ type, text }) => (type.endsWith("comment") ? text.trimEnd() : [])).join("\n"),
			start: outer.startIndex,
			bareStart: node.startIndex,
			end: outer.endIndex,
			opening: first && {
				start: first.startIndex,
				docstring:
					first.type === "expression_statement" && first.firstChild?.type === "string" ? first.text : undefined,
			},
			braceStart: body?.firstChild?.type === "{" ? body.startIndex : undefined,
			members: definitionsIn(test?.body ?? (CONTAINER.test(node.type) ? body : undefined), name),
			isBroken: outer.hasError,
			isAlias: ALIAS.test(node.text),
		};
	});
}

/** The comments and attributes on the lines right above a node. */
function leadOf(node: Node): Node[] {
	const lead: Node[] = [];
	for (let above = node.previousNamedSibling; above && LEAD.test(above.type); above = above.previousNamedSibling) {
		const isAdjacent = lastRowOf(above) + 1 >= (lead[0] ?? node).startPosition.row;
		const endsOtherLine = above.previousSibling && lastRowOf(above.previousSibling) === above.startPosition.row;
		if (!isAdjacent || endsOtherLine || ABOUT_THE_FILE.test(above.text)) break;
		lead.unshift(above);
	}
	return lead;
}

/** Rust's doc comments and Go's statements end at the start of the next line. */
const lastRowOf = ({ endPosition: { row, column } }: Node): number => (column === 0 ? row - 1 : row);

function nameOf(node: Node): string | undefined {
	const [child] = childrenOf(node);
	if (node.type === "impl_item") return identifiersIn(node.childForFieldName("type")?.text ?? "")[0];
	if (node.type === "expression_statement" && child?.type.startsWith("assignment")) {
		return child.childForFieldName("left")?.text;
	}
	return (DECLARES_BY_CHILD.test(node.type) ? child : node)?.childForFieldName("name")?.text;
}

/** A statement such as `test("title", () => {…})`. */
function testCall(node: Node): { title: string; body: Node | null } | undefined {
	const call = node.type === "expression_statement" ? node.descendantsOfType("call_expression")[0] : undefined;
	const [title, ...rest] = childrenOf(call?.childForFieldName("arguments"));
	const body = rest.at(-1)?.childForFieldName("body");
	return title?.type.endsWith("string") && body ? { title: title.text.slice(1, -1), body } : undefined;
}
