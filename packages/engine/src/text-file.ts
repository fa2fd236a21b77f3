import { isUtf8 } from "node:buffer";

/** Throws unless the file is UTF-8. Read as anything else, a command in it would become another command. */
export function utf8Text(content: Uint8Array, name: string): string {
	// UTF-16 without a byte order mark is valid UTF-8, but for its zero bytes.
	if (!isUtf8(content) || content.includes(0)) throw new Error(`${name} is not UTF-8 text. Save it as UTF-8.`);
	return new TextDecoder().decode(content);
}
