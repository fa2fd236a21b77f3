import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { type AgentSecrets, textOf } from "@pi-tireless/workspace";

const KEY_FILES = ["auth.json", "models.json"];
/** The model is sent to read skills, which also come in packages, and Pi puts `bin` on its PATH. */
const OPEN_FOLDERS = ["bin", "skills", "git", "npm"];
/** A key may come from a command, which uses these too. */
const ORDINARY_VARIABLE = /^(?:HOME|PATH|USER|LOGNAME|SHELL|PWD|TMPDIR|LANG|XDG_\w+)$/;
const KEY_FIELD = /"(?:apiKey|key|access|refresh)"\s*:\s*"([^"]*)"/g;
const SHORTEST_KEY = 12;

/** What the sandbox must keep from commands for Pi's sake. It loads no Pi, so `pi-loop` can use it too. */
export function secretsOf(agentDir: string, cwd: string, sessionFile?: string): AgentSecrets {
	const inAgentDir = (name: string): string => join(agentDir, name);
	const keyFiles = KEY_FILES.map(inAgentDir);
	const text = keyFiles.map(textOf).join("\n");
	const keys = [...text.matchAll(KEY_FIELD)].map(([, key = ""]) => key).filter((key) => !(key in process.env));
	const extensions = [inAgentDir("settings.json"), join(cwd, ".pi", "settings.json")].flatMap(extensionsNamedIn);
	const onCommandLine = process.argv.filter((_, index) =>
		["-e", "--extension"].includes(process.argv[index - 1] ?? ""),
	);
	return {
		// The files by themselves too: each may be a link that leads out of the folder.
		hidden: [agentDir, ...keyFiles, ...(sessionFile ? [sessionFile] : [])],
		readable: OPEN_FOLDERS.map(inAgentDir),
		sealed: [...extensions, ...onCommandLine.map((path) => resolve(cwd, path))],
		variables: variablesNamedIn(text, keys),
		keys,
	};
}

/** Pi takes a key as `NAME`, as `$NAME` inside a text or a command, or as it is. */
function variablesNamedIn(text: string, keys: string[]): string[] {
	const names = new Set([...text.matchAll(/:\s*"(\w+)"|\$\{?(\w+)|printenv (\w+)/g)].map(([, a, b, c]) => a ?? b ?? c));
	const isKey = (value: string): boolean => value.length >= SHORTEST_KEY && keys.includes(value);
	return Object.entries(process.env).flatMap(([name, value = ""]) =>
		(names.has(name) || isKey(value)) && !ORDINARY_VARIABLE.test(name) ? name : [],
	);
}

/** The local extensions and packages that a settings file loads. */
function extensionsNamedIn(file: string): string[] {
	try {
		const { extensions = [], packages = [] } = JSON.parse(textOf(file));
		return [...extensions, ...packages]
			.map((entry): string => entry.source ?? entry)
			.filter((source) => !/^(?:\w+:|[!-])/.test(source))
			.map((path) => resolve(dirname(file), path.replace(/^\+/, "").replace(/^~(?=\/)/, homedir)));
	} catch {
		// Pi loads nothing from such a file either.
		return [];
	}
}
