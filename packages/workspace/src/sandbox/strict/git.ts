import { copyFileSync, existsSync, statSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { xSync } from "tinyexec";
import { digestOf } from "../../digest.ts";
import { ignorePatternOf, pathInside } from "../../paths.ts";
import { absolute, entriesOf, isWithin, linkTarget, realPath, textOf, topOf } from "../paths.ts";
import { codeFolderSeals, scriptSeals } from "./outside-code.ts";

type Setting = { key: string; value: string; file: string };

const INCLUDE = /^include(?:if\..*)?\.path$/;
const RUNS_COMMAND =
	/^(?:filter|pager|hook)\.|\.(?:fsmonitor|editor|pager|\w*command|cmd|askpass|textconv|external|driver|helper|program)$/;
/** What `git init`, `git clone` and the first steps after them write. None of it runs anything. */
const HARMLESS =
	/^(?:core\.(?:repositoryformatversion|filemode|bare|logallrefupdates|ignorecase|precomposeunicode|symlinks|autocrlf)|user\.(?:name|email)|remote\..*\.(?:url|fetch)|branch\..*\.(?:remote|merge)|extensions\.(?:objectformat|refstorage)|submodule\..*\.(?:url|active)|commit\.gpgsign|init\.defaultbranch)$/;

const settingsCache = new Map<string, { config: string; settings: Setting[] }>();

export function git(args: string[]): string {
	return xSync("git", ["-c", "core.fsmonitor=false", ...args], { nodePath: false }).stdout;
}

/** A worktree's own git folder, and the one that it shares. Git is not asked, as a command may have made them. */
export function gitFoldersOf(dotGit: string): { own: string; common: string } {
	const named = textOf(dotGit).replace(/^gitdir: /, "");
	const own = realPath(resolve(dirname(dotGit), named.trim() || dotGit));
	return { own, common: realPath(resolve(own, textOf(join(own, "commondir")).trim())) };
}

function readSettings(source: string[]): Setting[] {
	const entries = git([...source, "--list", "--show-origin", "-z"]).matchAll(/([^\0]*)\0([^\0\n]*)\n?([^\0]*)\0/g);
	return [...entries].flatMap(([, origin = "", key = "", value = ""]) =>
		origin.startsWith("file:") ? { key, value, file: origin.slice("file:".length) } : [],
	);
}

function settingsOf(dotGit: string): Setting[] {
	const { own, common } = gitFoldersOf(dotGit);
	const config = textOf(join(common, "config"));
	if (settingsCache.get(own)?.config !== config)
		settingsCache.set(own, { config, settings: readSettings(["--git-dir", own, "config"]) });
	return settingsCache.get(own)?.settings ?? [];
}

/** All that tells git to run something in a repository. Unless commands may commit there, all of its git folder too. */
export function gitSeals(dotGit: string, canCommit: (gitFolder: string) => boolean): string[] {
	const [top, settings, { own, common }] = [dirname(dotGit), settingsOf(dotGit), gitFoldersOf(dotGit)];
	const hooks = settings.filter(({ key }) => key === "core.hookspath").map(({ value }) => absolute(top, value));
	// Husky's hooks, in `.husky/_`, run the scripts of the folder above.
	const hookFolders = hooks.map((folder) => (basename(folder) === "_" ? dirname(folder) : folder));
	const inside = [own, common].flatMap((folder) =>
		["config", "commondir", "config.worktree"].map((name) => join(folder, name)),
	);
	return [
		...(canCommit(common)
			? [...inside, statSync(dotGit).isFile() ? dotGit : join(dotGit, "config")]
			: [dotGit, common]),
		...[join(common, "hooks"), ...hookFolders].flatMap(codeFolderSeals),
		...settings.flatMap(({ key, value, file }) => [
			file,
			...(INCLUDE.test(key) ? [absolute(dirname(file), value)] : []),
			...(RUNS_COMMAND.test(key) ? scriptSeals(top, value) : []),
		]),
	];
}

/** Takes the hooks, and the settings that could run a program, out of a repository that a command has made. */
export function disarm(dotGit: string, writable: string[], setAside: (path: string) => string): void {
	const { own, common } = gitFoldersOf(dotGit);
	if (!isWithin(own, ...writable)) return;
	// A linked worktree has the hooks and settings of its main one, which is sealed or disarmed in its own right.
	if (own !== common && dirname(own) === join(common, "worktrees") && basename(common) === ".git") return;
	const [hooks, config] = [join(own, "hooks"), join(own, "config")];
	const hookFiles = linkTarget(hooks) ? [hooks] : entriesOf(hooks).filter((path) => !path.endsWith(".sample"));
	for (const path of [...hookFiles, ...(own === common ? [] : [join(own, "commondir")])]) setAside(path);
	if (linkTarget(config)) return void setAside(config);
	// A submodule's git folder has to name its files.
	const isNeeded = (key: string): boolean => key === "core.worktree" && basename(own) !== ".git";
	const keys = readSettings(["config", "--file", config]).map(({ key }) => key);
	const unusual = new Set(keys.filter((key) => !HARMLESS.test(key) && !isNeeded(key)));
	if (unusual.size > 0) copyFileSync(setAside(config), config);
	for (const key of unusual) git(["config", "--file", config, "--unset-all", key]);
}

/** Lets git work where signing keys are hidden, and makes it ignore paths that it could neither read nor remove. */
export function gitVariables(cwd: string, ignored: readonly string[], folder: string): Record<string, string> {
	const top = topOf(cwd);
	const settings = settingsOf(join(top, ".git"));
	const setting = (name: string): string | undefined => settings.findLast(({ key }) => key === name)?.value;
	const usualFile = join(process.env.XDG_CONFIG_HOME || join(homedir(), ".config"), "git/ignore");
	const ours = ignored.flatMap((path) => pathInside(top, path) ?? []).map(ignorePatternOf);
	const rules = [textOf(absolute(top, setting("core.excludesfile") ?? usualFile)), ...ours].join("\n");
	const ignoreFile = join(folder, `${digestOf(rules)}.ignore`);
	if (!existsSync(ignoreFile)) writeFileSync(ignoreFile, rules);
	const config = Object.entries({
		"commit.gpgSign": "false",
		"tag.gpgSign": "false",
		"core.excludesFile": ignoreFile,
		...(existsSync(join(top, ".git")) &&
			!setting("user.email") && { "user.name": "pi-loop", "user.email": "pi-loop@localhost" }),
	});
	const first = Number(process.env.GIT_CONFIG_COUNT) || 0;
	const pairs = config.flatMap(([key, value], index) => [
		[`GIT_CONFIG_KEY_${first + index}`, key],
		[`GIT_CONFIG_VALUE_${first + index}`, value],
	]);
	// Inside a hidden folder, the way up to the repository's top crosses a mount.
	return {
		...Object.fromEntries(pairs),
		GIT_CONFIG_COUNT: String(first + config.length),
		GIT_DISCOVERY_ACROSS_FILESYSTEM: "1",
	};
}
