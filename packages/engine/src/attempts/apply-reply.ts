import { posix } from "node:path";
import { type Block, splitBlocks, withoutThinking } from "@pi-tireless/core/internal";
import { type Definition, flatten, identifiersIn, outlineOf } from "../source/outline.ts";
import type { Focus, Sources } from "./focus.ts";

interface Splice {
	start: number;
	end: number;
	text: string;
}

/** A path alone on a line, perhaps as a heading, a comment or code. */
const PATH_LINE = /^[\s#/*`]*(?:file(?:name)?: *`?)?(\w[\w./-]*\.\w+)[\s:*`]*$/i;
const NOT_SOURCE = /^(?:sh|bash|shell|console|diff|output|plaintext)$/;
const STARTS_AS_CODE = /^\s*(?:def|class|from|import|export|function|const|package|func|use|pub|fn) /;
/** What a model writes in place of code that it means to keep. */
const ELIDED =
	/^\s*(?:\.\.\.|…)\s*$|(?:#|\/[/*]) *(?:\.\.\.|…|\(?(?:unchanged|same as before|existing code|rest of the (?:code|function)))/im;

/** Returns the new text of each file that the code in a reply changes. */
export async function applyReply(
	reply: string,
	focus: Focus,
	sources: Sources,
	isCutOff = false,
): Promise<Map<string, string>> {
	const changed = new Map<string, string>();
	const blocks = blocksOf(withoutThinking(reply));
	// Half a function may well parse.
	if (isCutOff) blocks.pop();
	const needed = identifiersIn(focus.test?.text ?? "");
	for (const [at, { language, lines }] of blocks.entries()) {
		// A reply without a fence may be nothing but code.
		if (language === undefined && blocks.length > 1) continue;
		const heading = blocks[at - 1]?.lines.findLast((line) => line.trim()) ?? "";
		const named = (PATH_LINE.exec(heading) ?? PATH_LINE.exec(lines[0] ?? ""))?.[1];
		if (!named && NOT_SOURCE.test(language ?? "")) continue;
		const code = `${dedent(lines).join("\n").trimEnd()}\n`;
		const shown = focus.code.map(({ path }) => path);
		const meant = named && (shown.find((path) => `/${path}`.endsWith(`/${named}`)) ?? posix.normalize(named));
		const paths = (meant ? [meant] : shown).filter(
			(path) => !/^(?:\.\.|\/)|(?:^|\/)\.git\//i.test(path) && !sources.isTest(path),
		);

		// A definition is added to a file only if no file has it already.
		search: for (const mayAdd of [false, true]) {
			for (const path of paths) {
				const old = changed.get(path) ?? (await sources.read(path));
				const isNew = old === undefined && !sources.paths.includes(path);
				const isWhole = isNew || focus.code.some((file) => file.path === path && file.text === old?.trimEnd());
				const mayReplace = mayAdd && isWhole && language !== undefined && !changed.has(path);
				const text = await merge(path, old ?? "", code, mayAdd ? needed : [], mayReplace);
				if (text === undefined) continue;
				changed.set(path, old?.includes("\r\n") ? text.replace(/\r?\n/g, "\r\n") : text);
				break search;
			}
		}
	}
	return changed;
}

/** Small models may start with the code at once, and then close a fence that they never opened. */
function blocksOf(reply: string): Block[] {
	const blocks = splitBlocks(reply);
	const [first, second] = blocks;
	const lacksFence = second?.language === "" && STARTS_AS_CODE.test(first?.lines.join("\n") ?? "");
	return lacksFence ? splitBlocks(`\`\`\`\n${reply}`) : blocks;
}

/**
 * Puts the definitions of `code` in the place of those with the same name, and adds the ones that they or the test need.
 * The rest is left out, because models add examples and tests of their own. A file with no definitions is replaced whole.
 */
async function merge(
	path: string,
	old: string,
	code: string,
	needed: string[],
	mayReplace: boolean,
): Promise<string | undefined> {
	const [present, offered] = [await outlineOf(path, old), await outlineOf(path, code)];
	if (!present || !offered || present.definitions.length === 0) return mayReplace ? code : undefined;
	const existing = flatten(present.definitions);
	const splices: Splice[] = [];
	const additions: { definition: Definition; after?: Definition }[] = [];

	const isElided = ({ start, end }: Definition, target?: Definition): boolean =>
		ELIDED.test(code.slice(start, end)) && !(target && ELIDED.test(old.slice(target.start, target.end)));
	const place = (definition: Definition, parent?: Definition): void => {
		const namesakes = existing.filter(({ name }) => name === definition.name);
		const alike = namesakes.filter(({ owner }) => owner === definition.owner);
		const isContainer = definition.members.length > 0;
		const target =
			alike.find(({ members }) => members.length > 0 === isContainer) ??
			alike[0] ??
			(definition.owner ? undefined : namesakes[0]);
		// The model may have seen only some members of a class, so the others stay.
		if (isContainer && target?.members.length) for (const member of definition.members) place(member, target);
		else if (definition.isBroken || isElided(definition, target)) return;
		else if (!target) additions.push({ definition, after: parent?.members.at(-1) });
		else if (!splices.some(({ start, end }) => start < target.end && end > target.start))
			splices.push(replacement(old, target, code, definition));
	};
	// Of two versions of a function, the later one is the model's correction.
	for (const definition of offered.definitions.toReversed()) place(definition);

	const top = present.definitions.find(({ end }) => splices.some(({ start }) => start < end));
	const used = new Set([...needed, ...splices.flatMap(({ text }) => identifiersIn(text))]);
	const added = new Set<Definition>();
	for (const name of used) {
		const definition = additions.find((addition) => addition.definition.name === name)?.definition;
		if (!definition) continue;
		added.add(definition);
		for (const next of identifiersIn(code.slice(definition.start, definition.end))) used.add(next);
	}
	for (const { definition, after } of additions.filter((addition) => added.has(addition.definition)).reverse()) {
		const indent = after ? indentAt(old, after.start) : "";
		const text = moved(code, definition.start, definition.end, indent);
		const at = after?.end ?? top?.leadStart ?? old.trimEnd().length;
		splices.push({ start: at, end: at, text: after || !top ? `\n\n${indent}${text}` : `${text}\n\n` });
	}
	if (splices.length === 0) return undefined;

	const known = new Set(present.imports.flatMap(({ start, end }) => identifiersIn(old.slice(start, end))));
	const ownName = posix.parse(path).name;
	const imports = offered.imports
		.map(({ start, end }) => code.slice(start, end))
		.filter((line) => {
			const names = identifiersIn(line.replace(/^(?:from\s+\S+\s+)?(?:import|use|package)\b|\b(?:from|as)\b/g, ""));
			return !identifiersIn(line).includes(ownName) && names.some((name) => used.has(name) && !known.has(name));
		});
	const lastImport = present.imports.at(-1)?.end;
	const at = lastImport ?? present.definitions[0]?.leadStart ?? 0;
	if (imports.length > 0)
		splices.unshift({ start: at, end: at, text: lastImport ? `\n${imports.join("\n")}` : `${imports.join("\n")}\n\n` });
	const ordered = splices.toSorted((a, b) => a.start - b.start || a.end - b.end);
	return ordered.reduceRight((text, splice) => text.slice(0, splice.start) + splice.text + text.slice(splice.end), old);
}

/** What the model leaves out stays as it was: `export`, `pub`, decorators and the docstring. */
function replacement(old: string, target: Definition, code: string, definition: Definition): Splice {
	const start = definition.start < definition.bareStart ? target.start : target.bareStart;
	const indent = indentAt(old, start);
	let text = moved(code, definition.start, definition.end, indent);
	const { opening } = definition;
	if (opening && !opening.docstring && target.opening?.docstring) {
		const head = moved(code, definition.start, opening.start, indent);
		const bodyIndent = /\n([ \t]+)$/.exec(head)?.[1];
		if (bodyIndent) text = `${head}${target.opening.docstring}\n${bodyIndent}${text.slice(head.length)}`;
	}
	const visibility = text.startsWith("pub") ? "" : (/^pub(?:\(\w+\))? /.exec(old.slice(start, target.end))?.[0] ?? "");
	return { start, end: target.end, text: visibility + text };
}

function indentAt(text: string, offset: number): string {
	return /^[ \t]*/.exec(text.slice(text.lastIndexOf("\n", offset) + 1, offset))?.[0] ?? "";
}

/** A stretch of code, with its later lines indented for a new place. */
function moved(code: string, start: number, end: number, indent: string): string {
	return code.slice(start, end).replace(new RegExp(`\n${indentAt(code, start)}(?!\n)`, "g"), `\n${indent}`);
}

function dedent(lines: string[]): string[] {
	const indent = /^[ \t]*/.exec(lines.find((line) => line.trim()) ?? "")?.[0] ?? "";
	return lines.map((line) => (line.startsWith(indent) ? line.slice(indent.length) : line));
}
