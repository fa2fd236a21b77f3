import { appendFileSync, existsSync, readFileSync, renameSync, statSync } from "node:fs";
import { join } from "node:path";
import { type LogLine, parseLog } from "@pi-tireless/core/internal";
import { LOG_FILE } from "./files.ts";

const ROTATE_BYTES = 5 * 1024 * 1024;

export class LogFile {
	#hasWritten = false;

	append(cwd: string, line: LogLine): void {
		const path = join(cwd, LOG_FILE);
		const text = `${JSON.stringify(line)}\n`;
		const size = statSync(path, { throwIfNoEntry: false })?.size ?? 0;
		const isFull = size + Buffer.byteLength(text) > ROTATE_BYTES;
		if (isFull) renameSync(path, `${path}.1`);
		// A crash may have left half a line, which must not spoil the next.
		const isTorn = !this.#hasWritten && !isFull && size > 0 && !readFileSync(path, "utf8").endsWith("\n");
		appendFileSync(path, isTorn ? `\n${text}` : text);
		this.#hasWritten = true;
	}
}

/** The rotated file and the current one, oldest line first. */
export function readLog(cwd: string): ReturnType<typeof parseLog> {
	const paths = [`${LOG_FILE}.1`, LOG_FILE].map((name) => join(cwd, name)).filter(existsSync);
	return parseLog(paths.map((path) => readFileSync(path, "utf8")).join("\n"));
}
