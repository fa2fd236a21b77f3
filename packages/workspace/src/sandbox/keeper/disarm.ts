import { execFileSync } from "node:child_process";
import { copyFileSync } from "node:fs";
import { basename, join } from "node:path";
import { attempt, statsOf } from "../../files.ts";
import { readSettings } from "./git-seals.ts";
import { entriesOf } from "./places.ts";

/** What `git init`, `git clone` and the first steps after them write. None of it runs anything. */
const HARMLESS =
	/^(?:core\.(?:repositoryformatversion|filemode|bare|logallrefupdates|ignorecase|precomposeunicode|symlinks|autocrlf)|user\.(?:name|email)|remote\..*\.(?:url|fetch)|branch\..*\.(?:remote|merge)|extensions\.(?:objectformat|refstorage)|submodule\..*\.(?:url|active)|commit\.gpgsign|init\.defaultbranch)$/;

/** Takes the hooks, and the settings that could run a program, out of a repository that a command has made. */
export function disarm(gitFolder: string, setAside: (path: string) => string): void {
	const [hooks, config] = [join(gitFolder, "hooks"), join(gitFolder, "config")];
	const hookFiles = statsOf(hooks)?.isDirectory()
		? entriesOf(hooks).filter((path) => !path.endsWith(".sample"))
		: [hooks];
	for (const path of [...hookFiles, join(gitFolder, "commondir")]) if (statsOf(path)) setAside(path);

	if (!statsOf(config)) return;
	const settings = statsOf(config)?.isFile() && attempt(() => readSettings(["config", "--file", config]));
	if (!settings) return void setAside(config);
	// A submodule's git folder has to name its files.
	const isNeeded = (key: string): boolean => key === "core.worktree" && basename(gitFolder) !== ".git";
	const keys = new Set(settings.map(({ key }) => key).filter((key) => !HARMLESS.test(key) && !isNeeded(key)));
	if (keys.size === 0) return;
	copyFileSync(setAside(config), config);
	for (const key of keys) execFileSync("git", ["config", "--file", config, "--unset-all", key]);
}
