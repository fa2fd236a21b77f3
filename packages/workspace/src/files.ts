import { lstatSync, type Stats } from "node:fs";

/** Dependencies and caches. Outside git there is no ignore file to name them. */
const GENERATED = [
	".git",
	"node_modules",
	".venv",
	"venv",
	"__pycache__",
	".pytest_cache",
	".mypy_cache",
	".cache",
	"target",
];

/** The files that match, relative to `cwd`. A folder stands for all that is in it. */
export async function findFiles(cwd: string, patterns: readonly string[]): Promise<string[]> {
	// Loaded on first use, to keep it out of Pi's start-up.
	const { glob } = await import("tinyglobby");
	const skipped = GENERATED.filter((name) => !patterns.some((pattern) => pattern.split("/").includes(name)));
	return glob([...patterns], {
		cwd,
		dot: true,
		followSymbolicLinks: false,
		ignore: skipped.map((name) => `**/${name}/**`),
	});
}

/** Undefined when nothing is there, also because a folder on the way has become a file. */
export function statsOf(path: string): Stats | undefined {
	try {
		return lstatSync(path);
	} catch {
		return undefined;
	}
}
