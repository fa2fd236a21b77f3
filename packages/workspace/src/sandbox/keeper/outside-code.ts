import { homedir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { statsOf } from "../../files.ts";
import { realPathOf } from "../../own-files.ts";
import type { KeeperOptions } from "../protocol.ts";
import { absolute, entriesOf, isWithinAny, landingOf } from "./places.ts";
import { type Seal, sealAll } from "./seals.ts";

/** Settings that make an editor, an agent or a git hook run commands. */
const PROJECT_SETTINGS = [".vscode", ".claude", ".mcp.json", ".pre-commit-config.yaml", "lefthook.yml"];
/** These matter when the project or `--allow-write` takes in the home folder. */
const HOME_SETTINGS = [
	".gitconfig",
	".config/git",
	".bashrc",
	".bash_profile",
	".profile",
	".zshrc",
	".zshenv",
	".zprofile",
];
/** The loop, Pi's tools and the sandbox look for these on the PATH, which may lead into the project. */
const PROGRAMS = ["git", "bwrap", "socat", "rg", "fd", "which", "env", "sh", "bash"];
const INTERPRETER = /(?:^|\/)(?:\w{0,2}sh|source|\.|node|python[\d.]*|ruby|perl)$/;
const SCRIPT = /\.(?:sh|[cm]?[jt]s|py|rb|pl)$/;
/** Programs that take their commands from a file in the project. */
const RECIPES = new Map([
	...["npm", "pnpm", "yarn", "bun"].map((name): [string, string[]] => [name, ["package.json", ".npmrc"]]),
	["make", ["GNUmakefile", "makefile", "Makefile"]],
	["just", ["justfile"]],
]);

/** Seals what Pi, the loop and the user's tools would run outside the sandbox. Git's part is in `git-seals.ts`. */
export function outsideCodeSeals(
	{ cwd, rules, agent, searchPath, commandPrefix = "" }: KeeperOptions,
	top: string,
	writable: readonly string[],
): Seal[] {
	const commands = [...(rules.outsideCommands ?? []), commandPrefix, process.env.BASH_ENV ?? ""];
	const firstWords = commands.flatMap((command) => command.split(/[;&|(\n]/).map((part) => wordsOf(part)[0] ?? ""));
	const programs = [...PROGRAMS, ...firstWords.filter((word) => /^\w[\w.-]*$/.test(word))];
	const folders = [...new Set(searchPath.split(delimiter))].map((folder) => resolve(cwd, folder));
	const onPath = folders
		.filter((folder) => isWithinAny(folder, writable) || isWithinAny(realPathOf(folder), writable))
		.flatMap((folder) => programs.map((name) => join(folder, name)));
	return [
		...[...new Set([cwd, top])].flatMap((folder) => [
			...codeFolderSeals(join(folder, ".pi")),
			...sealAll(PROJECT_SETTINGS.map((name) => join(folder, name))),
		]),
		...sealAll(HOME_SETTINGS.map((name) => join(homedir(), name))),
		...sealAll([...(agent.sealed ?? []), ...onPath]),
		...commands.flatMap((command) => scriptSeals(cwd, command)),
	];
}

/** A folder of code, and what links near its top lead to. */
export function codeFolderSeals(folder: string): Seal[] {
	const links = entriesOf(folder)
		.flatMap((entry) => [entry, ...entriesOf(entry)])
		.filter((entry) => statsOf(entry)?.isSymbolicLink());
	return [{ path: folder, standIn: "folder" }, ...sealAll(links.map((link) => landingOf(link)))];
}

/** The code that a command names. The files that it only reads or writes stay the model's. */
export function scriptSeals(cwd: string, command: string): Seal[] {
	const words = wordsOf(command.replace(/>+\s*\S+/g, " ")).filter((word) => !word.startsWith("-"));
	const code = words.flatMap((word, index) => {
		const stats = statsOf(landingOf(absolute(cwd, word)));
		const isRun = stats?.isFile() && (index === 0 || stats.mode & 0o111 || INTERPRETER.test(words[index - 1] ?? ""));
		return isRun || SCRIPT.test(word) ? word : (RECIPES.get(word) ?? []);
	});
	return sealAll(code.map((word) => absolute(cwd, word)));
}

/** Quoted text counts both whole and word by word, as it may be a path or another command. */
function wordsOf(command: string): string[] {
	const quoted = [...command.matchAll(/"([^"]*)"|'([^']*)'/g)].map(([, double, single]) => double ?? single ?? "");
	return [...command.split(/[\s;&|()<>"'=!`]+/), ...quoted].filter(Boolean);
}
