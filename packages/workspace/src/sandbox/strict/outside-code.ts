import { statSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { absolute, entriesOf, existing, isWithin, linkTarget, realPath } from "../paths.ts";
import type { StrictOptions } from "./policy.ts";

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
const PROGRAMS = ["git", "bwrap", "socat", "rg", "fd", "which", "env", "sh", "bash", "cat", "sleep", "chmod"];
const INTERPRETER = /(?:^|\/)(?:\w{0,2}sh|source|\.|node|python[\d.]*|ruby|perl)$/;
const SCRIPT = /\.(?:sh|[cm]?[jt]s|py|rb|pl)$/;
/** Programs that take their commands from a file in the project. */
const RECIPES = new Map([
	...["npm", "pnpm", "yarn", "bun"].map((name): [string, string[]] => [name, ["package.json", ".npmrc"]]),
	["make", ["GNUmakefile", "makefile", "Makefile"]],
	["just", ["justfile"]],
]);

/** What Pi, the loop and the user's tools would run outside the sandbox. Git's part is in `git.ts`. */
export function outsideCodeSeals(options: StrictOptions, top: string, writable: readonly string[]): string[] {
	const { cwd, outsideCommands, agent, env, commandPrefix = "" } = options;
	const commands = [...outsideCommands, commandPrefix, process.env.BASH_ENV ?? ""];
	const firstWords = commands.flatMap((command) => command.split(/[;&|(\n]/).map((part) => wordsOf(part)[0] ?? ""));
	const programs = [...PROGRAMS, ...firstWords.filter((word) => /^\w[\w.-]*$/.test(word))];
	const onPath = [...new Set((env?.PATH ?? process.env.PATH ?? "").split(delimiter))]
		.map((folder) => resolve(cwd, folder))
		.filter((folder) => isWithin(folder, ...writable) || isWithin(realPath(folder), ...writable))
		.flatMap((folder) => programs.map((name) => join(folder, name)));
	return [
		...[cwd, top].flatMap((folder) => codeFolderSeals(join(folder, ".pi"))),
		...[cwd, top].flatMap((folder) => PROJECT_SETTINGS.map((name) => join(folder, name))),
		...HOME_SETTINGS.map((name) => join(homedir(), name)),
		...(agent.sealed ?? []),
		...onPath,
		...commands.flatMap((command) => scriptSeals(cwd, command)),
	];
}

/** A folder of code, and what the links near its top lead to. */
export function codeFolderSeals(folder: string): string[] {
	const entries = entriesOf(folder).flatMap((entry) => [entry, ...entriesOf(entry)]);
	return [`${folder}/`, ...entries.filter(linkTarget).map((link) => realPath(link))];
}

/** The code that a command names. The files that it only reads or writes stay the model's. */
export function scriptSeals(cwd: string, command: string): string[] {
	const words = wordsOf(command.replace(/>+\s*\S+/g, " ")).filter((word) => !word.startsWith("-"));
	const code = words.flatMap((word, index) => {
		const [stats] = existing([absolute(cwd, word)]).map((path) => statSync(path));
		const isRun = stats?.isFile() && (index === 0 || stats.mode & 0o111 || INTERPRETER.test(words[index - 1] ?? ""));
		return isRun || SCRIPT.test(word) ? word : (RECIPES.get(word) ?? []);
	});
	return code.map((word) => absolute(cwd, word));
}

/** Quoted text counts both whole and word by word, as it may be a path or another command. */
function wordsOf(command: string): string[] {
	const quoted = [...command.matchAll(/"([^"]*)"|'([^']*)'/g)].map(([, double, single]) => double ?? single ?? "");
	return [...command.split(/[\s;&|()<>"'=!`]+/), ...quoted].filter(Boolean);
}
