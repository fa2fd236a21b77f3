import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { attempt, statsOf } from "../../files.ts";
import { codeFolderSeals, scriptSeals } from "./outside-code.ts";
import { absolute, entriesOf, filesUnder, landingOf } from "./places.ts";
import { type Seal, sealAll } from "./seals.ts";

export interface GitFolders {
	top: string;
	/** This worktree's own part of `.git`, and the part that all worktrees share. */
	gitFolder: string;
	commonFolder: string;
}

export interface Setting {
	key: string;
	value: string;
	file: string;
}

const INCLUDE = /^include(?:if\..*)?\.path$/;
const RUNS_COMMAND =
	/^(?:filter|pager|hook)\.|\.(?:fsmonitor|editor|pager|\w*command|cmd|askpass|textconv|external|driver|helper|program)$/;
const OWN_REF_FOLDERS = ["refs/pi-loop", "refs/pi-loop-base", "refs/pi-loop-pruned"];

/** Read from the files, since git must not be run in a repository that a command has made. */
export function gitFoldersOf(top: string): GitFolders {
	const pointer = (file: string): string => attempt(() => readFileSync(file, "utf8").trim()) ?? "";
	const dotGit = join(top, ".git");
	const gitFolder = landingOf(resolve(top, pointer(dotGit).replace(/^gitdir: /, "") || dotGit));
	return { top, gitFolder, commonFolder: landingOf(resolve(gitFolder, pointer(join(gitFolder, "commondir")))) };
}

/** `source` selects the files, as options to git. */
export function readSettings(source: readonly string[]): Setting[] {
	const output = execFileSync("git", [...source, "--list", "--show-origin", "-z"], { encoding: "utf8", stdio: "pipe" });
	return [...output.matchAll(/([^\0]*)\0([^\0\n]*)\n?([^\0]*)\0/g)].map(([, origin = "", key = "", value = ""]) => ({
		key,
		value,
		file: origin.startsWith("file:") ? origin.slice("file:".length) : "",
	}));
}

export function settingsOf({ gitFolder }: GitFolders): Setting[] {
	return attempt(() => readSettings(["--git-dir", gitFolder, "config"])) ?? [];
}

/** Seals all that tells git to run something in a repository. */
export function configurationSeals({ top, gitFolder, commonFolder }: GitFolders, settings: readonly Setting[]): Seal[] {
	const dotGit = join(top, ".git");
	const hooks = settings.filter(({ key }) => key === "core.hookspath").map(({ value }) => absolute(top, value));
	// Husky's hooks, in `.husky/_`, run the scripts of the folder above.
	const hookFolders = hooks.map((folder) => (basename(folder) === "_" ? dirname(folder) : folder));
	const included = settings
		.filter(({ key }) => INCLUDE.test(key))
		.map(({ file, value }) => absolute(dirname(file), value));
	const modules = submoduleFolders(join(commonFolder, "modules"));
	return [
		...[join(commonFolder, "hooks"), ...hookFolders].flatMap(codeFolderSeals),
		// The second form also holds a `.git` that is a link in its place.
		{ path: statsOf(landingOf(dotGit))?.isFile() ? dotGit : join(dotGit, "config") },
		...sealAll(["config", "commondir", "config.worktree"].map((name) => join(commonFolder, name))),
		...sealAll(["commondir", "gitdir", "config.worktree"].map((name) => join(gitFolder, name))),
		...sealAll(modules.flatMap((folder) => ["config", "hooks", "commondir"].map((name) => join(folder, name)))),
		...sealAll([...new Set([...settings.map(({ file }) => file).filter(Boolean), ...included])]),
		...settings.filter(({ key }) => RUNS_COMMAND.test(key)).flatMap(({ value }) => scriptSeals(top, value)),
	];
}

function submoduleFolders(folder: string): string[] {
	return entriesOf(folder).flatMap((entry) =>
		statsOf(join(entry, "HEAD")) ? [entry, ...submoduleFolders(join(entry, "modules"))] : submoduleFolders(entry),
	);
}

/** Seals the loop's refs and state, the packed history, and the other worktrees. A commit needs none of them. */
export function stateSeals({ gitFolder, commonFolder }: GitFolders, branch: string | undefined): Seal[] {
	const inCommon = (...names: string[]): string[] => names.map((name) => join(commonFolder, name));
	const isOwn = (path: string): boolean => basename(path).startsWith("pi-loop");
	return [
		...sealAll(inCommon("packed-refs"), "lasting_file"),
		// Git takes an empty folder in a ref's place for no loose ref, and removes it when it writes one.
		...sealAll(inCommon(...OWN_REF_FOLDERS), "lasting_folder"),
		...sealAll(branch ? inCommon(`refs/heads/${branch}`) : [], "folder"),
		...sealAll(inCommon("info", "objects/info", "objects/pack"), "folder"),
		...sealAll(inCommon("reftable")),
		...sealAll([...entriesOf(gitFolder), ...entriesOf(join(commonFolder, "refs"))].filter(isOwn)),
		...(gitFolder === commonFolder ? sealAll(inCommon("worktrees"), "folder") : []),
	];
}

/** From a linked worktree, the other checkouts and their branches are outside the project. */
export function otherCheckoutSeals({ gitFolder, commonFolder }: GitFolders): Seal[] {
	if (gitFolder === commonFolder) return [];
	const others = entriesOf(join(commonFolder, "worktrees")).filter((folder) => folder !== gitFolder);
	const inCommon = (name: string): string => join(commonFolder, name);
	const shared = ["HEAD", "index", "modules", "refs/tags", "refs/remotes"].map(inCommon);
	const state = entriesOf(commonFolder).filter((path) => basename(path).startsWith("pi-loop"));
	const mainBranch = branchFileOf({ gitFolder: commonFolder, commonFolder });
	return [
		...sealAll([...others, ...shared, ...state].filter((path) => statsOf(path))),
		...sealAll(mainBranch ? [mainBranch] : [], "folder"),
	];
}

/** The loose branches that are not a linked worktree's own. */
export function otherBranches(folders: GitFolders): string[] {
	if (folders.gitFolder === folders.commonFolder) return [];
	const own = branchFileOf(folders);
	return filesUnder(join(folders.commonFolder, "refs/heads")).filter((path) => path !== own && !path.endsWith(".lock"));
}

function branchFileOf({ gitFolder, commonFolder }: Omit<GitFolders, "top">): string | undefined {
	const ref = attempt(() => /^ref: (refs\/heads\/.+)/.exec(readFileSync(join(gitFolder, "HEAD"), "utf8"))?.[1]);
	return ref && join(commonFolder, ref);
}
