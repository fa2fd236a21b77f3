import { flatten, identifiersIn, outlineOf } from "../source/outline.ts";
import type { Excerpt, Focus } from "./focus.ts";

/** A function taken apart, so that a request can leave out what a small model would only copy. */
export interface Documented {
	name: string;
	signature: string;
	/** Its docstring, or the comment above it, as plain text. */
	description: string;
	isStub: boolean;
	/** The focus's code without that description, and without the whole function. */
	bare: Excerpt[];
	rest: Excerpt[];
}

const COMMENT_LINE = /^\s*(?:\/[/*]|\*)/;
const COMMENT_MARKS = /^[ \t]*(?:\/\/[/!]?|\/\*\*?|\*(?!\/)) ?|[ \t]*\*\/$/gm;
const STUB = /^\W*(?:pass|.*(?:not ?implemented|unimplemented|\btodo\b).*)?\W*$/i;

/** The documented function that the failing test calls. Undefined if there is none. */
export async function documentedIn({ test, code: [file, ...others] }: Focus): Promise<Documented | undefined> {
	if (!file || !test) return undefined;
	const { text, path } = file;
	const called = identifiersIn(test.text);
	const without = (from: number, to: number): Excerpt[] => {
		const left = (text.slice(0, from) + text.slice(to)).trim();
		return left ? [{ path, text: left }, ...others] : others;
	};
	const definitions = flatten((await outlineOf(path, text))?.definitions ?? []);
	for (const { name, start, bareStart, end, members, opening, braceStart } of definitions) {
		if (members.length > 0 || !called.includes(name)) continue;
		const lineStart = text.lastIndexOf("\n", start - 1) + 1;
		if (opening?.docstring) {
			const [headEnd, docEnd] = [
				text.slice(0, opening.start).trimEnd().length,
				opening.start + opening.docstring.length,
			];
			const indent = /[ \t]*$/.exec(text.slice(headEnd, opening.start))?.[0];
			return {
				name,
				signature: text.slice(bareStart, headEnd).replace(/:$/, ""),
				description: opening.docstring
					.replace(/^\w*["']+|["']{3}$/g, "")
					.replaceAll(`\n${indent}`, "\n")
					.trim(),
				isStub: STUB.test(text.slice(docEnd, end)),
				bare: without(headEnd, docEnd),
				rest: without(lineStart, end),
			};
		}
		const above = text.slice(0, lineStart).split("\n").slice(0, -1);
		const comment = above.slice(above.findLastIndex((line) => !COMMENT_LINE.test(line)) + 1).join("\n");
		if (!comment || !braceStart) continue;
		const commentStart = lineStart - comment.length - 1;
		return {
			name,
			signature: text.slice(bareStart, braceStart).trim(),
			description: comment.replace(COMMENT_MARKS, "").trim(),
			isStub: STUB.test(text.slice(braceStart, end)),
			bare: without(commentStart, lineStart),
			rest: without(commentStart, end),
		};
	}
	return undefined;
}
