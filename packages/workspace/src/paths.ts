import { isUtf8 } from "node:buffer";
import { isAbsolute, relative, sep } from "node:path";

// A file name need not be UTF-8. In such a name, each byte past ASCII becomes a lone surrogate, as in Python.
const ESCAPE_BASE = 0xdc00;
const ESCAPED = /[\udc80-\udcff]/u;

export function decodePath(bytes: Buffer): string {
	if (isUtf8(bytes)) return bytes.toString();
	const parts = bytes.toString("latin1").split("/");
	if (parts.length > 1) return parts.map((part) => decodePath(Buffer.from(part, "latin1"))).join("/");
	return String.fromCharCode(...[...bytes].map((byte) => (byte < 0x80 ? byte : ESCAPE_BASE + byte)));
}

export const isEscaped = (text: string): boolean => ESCAPED.test(text);

export function encodePath(text: string): Buffer {
	if (!ESCAPED.test(text)) return Buffer.from(text);
	const encode = (character: string): Buffer =>
		ESCAPED.test(character) ? Buffer.of(character.charCodeAt(0) - ESCAPE_BASE) : Buffer.from(character);
	return Buffer.concat([...text].map(encode));
}

export function splitNul(output: Buffer): string[] {
	if (isUtf8(output)) return output.toString().split("\0").filter(Boolean);
	const fields = output.toString("latin1").split("\0").filter(Boolean);
	return fields.map((field) => decodePath(Buffer.from(field, "latin1")));
}

export function joinNul(fields: readonly string[]): Buffer {
	return Buffer.concat(fields.map((field) => encodePath(`${field}\0`)));
}

/** For `a/b/c`, these are `a` and `a/b`. */
export function foldersOf(path: string): string[] {
	const parts = path.split("/");
	return parts.slice(1).map((_, index) => parts.slice(0, index + 1).join("/"));
}

/** The way from a folder to a path, with forward slashes. Undefined if the path is outside it. */
export function pathInside(folder: string, path: string): string | undefined {
	const way = relative(folder, path);
	return way.split(sep)[0] === ".." || isAbsolute(way) ? undefined : way.split(sep).join("/");
}

/** The line of an ignore file that matches this path from the top, and no other. */
export const ignorePatternOf = (path: string): string => `/${path.replace(/[\\*?[ ]/g, "\\$&")}`;
