const BACKSLASH = 0x5c;
const UNICODE_ESCAPE_LENGTH = "uXXXX".length;
const CONTROLS: Readonly<Record<string, string>> = { n: "\n", r: "\r", t: "\t", b: "\b", f: "\f" };

/** Undoes the escapes in a stream of JSON, which may be split anywhere and need never become valid. */
export class JsonUnescaper {
	/** What has followed the backslash so far. Undefined outside an escape. */
	private escape: string | undefined;

	/** Returns the code unit that this one completes, if any. */
	step(code: number): number | undefined {
		if (this.escape === undefined) {
			if (code !== BACKSLASH) return code;
			this.escape = "";
			return undefined;
		}
		const sequence = this.escape + String.fromCharCode(code);
		const isUnicode = sequence.startsWith("u");
		this.escape = isUnicode && sequence.length < UNICODE_ESCAPE_LENGTH ? sequence : undefined;
		if (this.escape !== undefined) return undefined;
		return isUnicode ? Number.parseInt(sequence.slice(1), 16) || 0 : (CONTROLS[sequence]?.charCodeAt(0) ?? code);
	}
}
