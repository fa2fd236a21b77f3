import { appendFileSync, copyFileSync, existsSync, readFileSync, renameSync, statSync } from "node:fs";
import { join } from "node:path";
import { type LogLine, parseLog } from "@pi-tireless/core/internal";
import { LOG_FILE } from "./files.ts";

const ROTATE_BYTES = 5 * 1024 * 1024;

const sizeOf = (path: string): number => statSync(path, { throwIfNoEntry: false })?.size ?? 0;

/** The log in a working folder. A copy outside it outlasts `git clean -x`, and takes its place. */
export class LogFile {
	#hasWritten = false;

	append(cwd: string, line: LogLine, copyFolder?: string): void {
		const path = join(cwd, LOG_FILE);
		const copy = copyFolder && join(copyFolder, LOG_FILE);
		if (copy && sizeOf(path) !== sizeOf(copy)) {
			if (sizeOf(path) === 0) copyFileSync(copy, path);
			else copyFileSync(path, copy);
		}
		const text = `${JSON.stringify(line)}\n`;
		const size = sizeOf(path);
		const isFull = size + Buffer.byteLength(text) > ROTATE_BYTES;
		// A crash may have left half a line, which must not spoil the next.
		const isTorn = !this.#hasWritten && !isFull && size > 0 && !readFileSync(path, "utf8").endsWith("\n");
		for (const file of copy ? [path, copy] : [path]) {
			if (isFull) renameSync(file, `${file}.1`);
			appendFileSync(file, isTorn ? `\n${text}` : text);
		}
		this.#hasWritten = true;
	}
}

/** The rotated file and the current one, oldest line first. */
export function readLog(cwd: string, copyFolder = cwd): ReturnType<typeof parseLog> {
	const paths = [`${LOG_FILE}.1`, LOG_FILE].flatMap(
		(name) => [join(cwd, name), join(copyFolder, name)].find(existsSync) ?? [],
	);
	return parseLog(paths.map((path) => readFileSync(path, "utf8")).join("\n"));
}
