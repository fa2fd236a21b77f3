import { mkdirSync, renameSync } from "node:fs";
import { dirname, join } from "node:path";
import { statsOf } from "./files.ts";
import { encodePath, foldersOf } from "./paths.ts";

/** A new folder's name, for what one restore moves out of its way. */
export function asideFolder(ownPrefix: string): string {
	return `${ownPrefix}rejected/${new Date().toISOString().replace(/[:.]/g, "-")}`;
}

/** What stands at a path, or in place of one of its folders. Writing through a link there could land anywhere. */
export function occupantOf(cwd: string, path: string): string | undefined {
	const steps = foldersOf(path);
	const first = steps.find((step) => !statsOf(join(cwd, step))?.isDirectory()) ?? path;
	return statsOf(join(cwd, first)) && first;
}

/** True for a file or link that is reached through real folders only. */
export function isPlainFile(cwd: string, path: string): boolean {
	return occupantOf(cwd, path) === path && !statsOf(join(cwd, path))?.isDirectory();
}

export function setAside(cwd: string, path: string, folder: string): void {
	// The suffix keeps test runners from picking the copy up.
	let kept = join(cwd, folder, `${path}.rejected`);
	while (statsOf(kept)) kept += ".rejected";
	mkdirSync(encodePath(dirname(kept)), { recursive: true });
	renameSync(encodePath(join(cwd, path)), encodePath(kept));
}
