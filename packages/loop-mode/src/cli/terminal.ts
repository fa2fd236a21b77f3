import { oneLine, plainText } from "@pi-tireless/core/internal";

const ERASE_LINE = "\r\u001b[2K";

/** What a command was asked for goes to stdout, and all else to stderr. */
export function print(text: string): void {
	process.stdout.write(`${plainText(text)}\n`);
}

export function printJson(value: unknown): void {
	process.stdout.write(`${JSON.stringify(value, undefined, 2)}\n`);
}

export function complain(text: string): void {
	process.stderr.write(`${plainText(text)}\n`);
}

/** Lines of progress. On a terminal, a footer stays below them. */
export class ProgressView {
	readonly #stream: NodeJS.WriteStream;
	readonly #isLive: boolean;
	#footer = "";

	constructor(stream: NodeJS.WriteStream) {
		this.#stream = stream;
		this.#isLive = stream.isTTY && process.env.TERM !== "dumb";
	}

	say(text: string): void {
		this.#stream.write(`${this.#footer && ERASE_LINE}${plainText(text)}\n${this.#footer}`);
	}

	showFooter(text = ""): void {
		// A footer that wrapped could not be erased.
		const footer = this.#isLive ? oneLine(text, (this.#stream.columns || 80) - 1) : "";
		if (footer !== this.#footer) this.#stream.write(`${ERASE_LINE}${footer}`);
		this.#footer = footer;
	}
}
