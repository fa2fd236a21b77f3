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
	for (const { name, leadStart, comment, start, bareStart, end, members, opening, braceStart } of definitions) {
		if (members.length > 0 || !called.includes(name)) continue;
		const [leadLine = 0, line = 0] = [leadStart, start].map((at) => text.lastIndexOf("\n", at - 1) + 1);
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
				rest: without(leadLine, end),
			};
		}
		if (!comment || !braceStart) continue;
		return {
			name,
			signature: text.slice(bareStart, braceStart).trim(),
			description: comment.replace(COMMENT_MARKS, "").trim(),
			isStub: STUB.test(text.slice(braceStart, end)),
			bare: without(leadLine, line),
			rest: without(leadLine, end),
		};
	}
	return undefined;
}
