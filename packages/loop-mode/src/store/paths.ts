import { mkdirSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { getAgentDir } from "@mariozechner/pi-coding-agent";

/** All that the loop writes into a workspace starts with this. */
export const OWN_PREFIX = ".pi-loop";
export const LOG_FILE = `${OWN_PREFIX}-log.jsonl`;
export const REPORT_FILE = `${OWN_PREFIX}-report.html`;
export const REJECTED_FOLDER = `${OWN_PREFIX}-rejected`;
export const NOTES_FILES = ["PROGRESS.md", "IMPROVEMENTS.md", "ASSUMPTIONS.md"] as const;

/** A file in Pi's own folder, out of the way of a model that tidies its workspace. */
export function sideFile(name: string): string {
	return join(getAgentDir(), "pi-loop", name);
}

/** A crash leaves the old content or the new, never half. */
export function writeJson(path: string, value: unknown): void {
	mkdirSync(dirname(path), { recursive: true });
	const temporary = `${path}.${process.pid}.tmp`;
	writeFileSync(temporary, JSON.stringify(value), { mode: 0o600 });
	renameSync(temporary, path);
}
