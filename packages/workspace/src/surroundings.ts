import { appendFileSync, cpSync, existsSync, readFileSync, readlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { MISSING, unless } from "./errors.ts";
import { readText } from "./files.ts";
import { git } from "./git.ts";
import { linkNeighbours } from "./neighbours.ts";
import { ignorePatternOf, pathInside, splitNul } from "./paths.ts";
import { type Copy, foldersUpFrom, LOCKFILES } from "./set-up.ts";

/** In each folder from the working folder up, Pi reads the first of these. */
const INSTRUCTIONS = ["AGENTS.override.md", "AGENTS.md", "AGENTS.MD", "CLAUDE.md", "CLAUDE.MD"];
const FOR_PI = [...INSTRUCTIONS, ".pi", ".agents"];
/** What a Python build leaves beside the sources, and an editable install cannot do without. */
const BUILT = /(?:^|\/)_?version\.py$|\.(?:cpython-[\w-]+|abi3)\.so$|\.mo$/;

/**
 * Gives a fresh clone what the checkout has besides its commit, and needs to work alike: Pi's instructions and settings,
 * ignored lockfiles, and the folders next to it that it depends on. Nothing is written outside `home`.
 * Returns the dependencies that lie too far up to be linked.
 */
export async function addSurroundings(copy: Copy, home: string): Promise<string[]> {
	await copyUntracked(copy);
	copyInstructionsFromAbove(copy, home);
	const rows = splitNul(await git(copy.top, ["ls-files", "-z", "--stage"]));
	const pathOf = (row: string): string => row.slice(row.indexOf("\t") + 1);
	const links = rows.filter((row) => row.startsWith("120000")).map(pathOf);
	const read = (path: string): string =>
		unless([...MISSING, "EINVAL"], () => readlinkSync(join(copy.top, path))) ?? readText(join(copy.top, path));
	return linkNeighbours({ paths: rows.map(pathOf), links, read }, copy, home);
}

async function copyUntracked({ checkout, top, prefix }: Copy): Promise<void> {
	const list = async (...args: string[]): Promise<string[]> =>
		splitNul(await git(checkout, ["--literal-pathspecs", "ls-files", "-z", "--others", ...args]));
	const inEach = (names: string[]): string[] =>
		foldersUpFrom(prefix).flatMap((folder) => names.map((name) => join(folder, name)));
	const ignored = await list("--ignored", "--exclude-standard", "--directory");
	const lockfiles = inEach(LOCKFILES);
	const paths = [
		...(await list("--", ...inEach(FOR_PI))),
		...ignored.filter((path) => (BUILT.test(path) && !path.includes("/site-packages/")) || lockfiles.includes(path)),
	];
	for (const path of paths.filter((path) => existsSync(join(checkout, path))))
		cpSync(join(checkout, path), join(top, path), { recursive: true, dereference: true });
	// They are not the run's work, so they stay off its branch.
	const patterns = paths.map((path) => `\n${ignorePatternOf(path)}`);
	appendFileSync(join(top, ".git", "info", "exclude"), `${patterns.join("")}\n`);
}

function copyInstructionsFromAbove({ checkout, top }: Copy, home: string): void {
	const texts: string[] = [];
	for (let folder = dirname(checkout); pathInside(folder, top) === undefined; folder = dirname(folder)) {
		const file = INSTRUCTIONS.map((name) => join(folder, name)).find(existsSync);
		if (file) texts.unshift(readFileSync(file, "utf8"));
	}
	if (texts.length > 0 && pathInside(home, top)) writeFileSync(join(top, "..", "AGENTS.md"), texts.join("\n\n"));
}
