import { readdirSync } from "node:fs";
import { MISSING, unless } from "../errors.ts";
import { isYoung, stampOf, statsOf } from "../files.ts";

/** Past this many names, git is quicker. */
const MAX_NAMES = 500;

/**
 * A text that stays the same as long as git would list the same files in a folder: all its names, and the stamps of its
 * ignore files. Undefined where that cannot be told cheaply.
 */
export function stampOfNames(top: string, skipped: readonly string[], excludeFile = ""): string | undefined {
	const [folders, names, rules] = [[top], [] as string[], [excludeFile]];
	for (const folder of folders) {
		const entries = unless([...MISSING, "EACCES"], () => readdirSync(folder, { withFileTypes: true }));
		if (!entries || names.length + entries.length > MAX_NAMES) return undefined;
		for (const entry of entries) {
			const path = `${folder}/${entry.name}`;
			names.push(entry.isDirectory() ? `${path}/` : path);
			if (entry.name === ".gitignore") rules.push(path);
			// A name that is not UTF-8 has been decoded with a loss.
			if (entry.name.includes("\ufffd")) return undefined;
			if (entry.isDirectory() && !skipped.includes(entry.name)) folders.push(path);
		}
	}
	const stats = rules.map(statsOf);
	return stats.some((found) => found && isYoung(found)) ? undefined : [...names, ...stats.map(stampOf)].join("\0");
}
