import { appendFileSync, closeSync, openSync, readSync, renameSync, statSync } from "node:fs";
import { DISK_FULL, unless } from "@pi-tireless/workspace";

const ROTATE_BYTES = 5 * 1024 * 1024;
const BACKLOG_BYTES = 8 * 1024;

const sizeOf = (path: string): number => statSync(path, { throwIfNoEntry: false })?.size ?? 0;

export function appendOutput(path: string, text: string): void {
	unless(DISK_FULL, () => {
		if (sizeOf(path) > ROTATE_BYTES) renameSync(path, `${path}.1`);
		appendFileSync(path, `${text}\n`, { mode: 0o600 });
	});
}

/** The returned function gives the last lines at first, and then those that are new. */
export function followOutput(path: string): () => string {
	let position = Math.max(0, sizeOf(path) - BACKLOG_BYTES);
	let isMidLine = position > 0;
	return () => {
		const size = sizeOf(path);
		if (size < position) position = 0;
		if (size === position) return "";
		const bytes = Buffer.alloc(size - position);
		const file = openSync(path, "r");
		readSync(file, bytes, { position });
		closeSync(file);
		const [start, end] = [isMidLine ? bytes.indexOf("\n") + 1 : 0, bytes.lastIndexOf("\n") + 1];
		position += end;
		isMidLine = false;
		return bytes.toString("utf8", start, end).trimEnd();
	};
}
