import { mkdirSync, renameSync } from "node:fs";
import { dirname, join } from "node:path";
import { statsOf } from "./files.ts";

/** A new folder's name, for what one restore moves out of its way. */
export function asideFolder(ownPrefix: string): string {
	return `${ownPrefix}rejected/${new Date().toISOString().replace(/[:.]/g, "-")}`;
}

/** What stands at a path, or in place of one of its folders. Writing through a link there could land anywhere. */
export function occupantOf(cwd: string, path: string): string | undefined {
	const steps = path.split("/").map((_, index, parts) => parts.slice(0, index + 1).join("/"));
	const first = steps.find((step) => !statsOf(join(cwd, step))?.isDirectory()) ?? path;
	return statsOf(join(cwd, first)) && first;
}

/** True for a file or link that is reached through real folders only. */
export function isPlainFile(cwd: string, path: string): boolean {
	return occupantOf(cwd, path) === path && !statsOf(join(cwd, path))?.isDirectory();
}

export function setAside(cwd: string, path: string, folder: string): void {
	// The suffix keeps test runners from picking the copy up.
	const kept = join(cwd, folder, `${path}.rejected`);
	mkdirSync(dirname(kept), { recursive: true });
	renameSync(join(cwd, path), kept);
}
