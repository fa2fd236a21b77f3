import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { readJson, readLatest } from "../json-file.ts";
import { History } from "./history.ts";

/** Git's indexes of the folders are of use only to the process that made them. */
export function removeIndexes(runFolder: string): void {
	for (const name of readdirSync(runFolder)) if (name.startsWith("index-")) rmSync(join(runFolder, name));
}

/** The snapshots and files that a run needs. Any id in its state counts, so that a new field cannot be overlooked. */
export function idsIn(runFolder: string): string[] {
	const states = readdirSync(runFolder).map((name) => {
		if (name === History.FILE) return new History(runFolder).needed;
		if (/^(?:files|branch-\w+)\.jsonl$/.test(name)) return readLatest(join(runFolder, name));
		return name.endsWith(".json") && readJson(join(runFolder, name));
	});
	return JSON.stringify(states).match(/(?<=")[\da-f]{40}(?=")/g) ?? [];
}
