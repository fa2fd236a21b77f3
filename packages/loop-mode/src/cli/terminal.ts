import { oneLine, plainText } from "@pi-tireless/core/internal";
import { tellStarter } from "./background.ts";

const ERASE_LINE = "\r\u001b[2K";

let footer = "";

function write(stream: "stdout" | "stderr", line: string): void {
	const text = `${line}\n`;
	if (footer) process.stderr.write(ERASE_LINE);
	process[stream].write(text);
	if (footer) process.stderr.write(footer);
	tellStarter({ stream, text });
}

/** What a command was asked for goes to stdout, and all else to stderr. */
export const print = (text: string): void => write("stdout", plainText(text));
export const printJson = (value: unknown): void => write("stdout", JSON.stringify(value, undefined, 2));
export const printError = (text: string): void => write("stderr", plainText(text));

/** On a terminal, keeps a line below all that is printed. Without a text, it removes that line. */
export function showFooter(text = ""): void {
	const { stderr, env } = process;
	// A footer that wrapped could not be erased.
	const line = stderr.isTTY && env.TERM !== "dumb" ? oneLine(text, (stderr.columns || 80) - 1) : "";
	if (line !== footer) stderr.write(`${ERASE_LINE}${line}`);
	footer = line;
}
