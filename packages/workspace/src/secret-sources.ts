import { readdirSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { MISSING, unless } from "./errors.ts";
import { GENERATED } from "./files.ts";
import { quote } from "./process/model-command.ts";
import { existing, textOf, topOf } from "./sandbox/paths.ts";
import type { Places } from "./sandbox/sandbox.ts";

const SECRET_FILE =
	/^\.env(?!.*(?:example|sample|template))|\.env$|^\.npmrc$|^(?:secrets?|credentials)\.(?:ya?ml|json|toml)$/;
const LOGIN_FILES = [
	...[".npmrc", ".git-credentials", ".pypirc", ".netrc", ".aws/credentials", ".cargo/credentials.toml"],
	...[".config/gh/hosts.yml", ".config/glab-cli/config.yml"],
];
/** As deep as `apps/api/.env`. */
const DEPTH = 2;

/** The texts in which secrets are likely to stand: the environment, the user's logins and the `.env` files. */
export function secretSources({ cwd, clone }: Places, keys: readonly string[]): string[] {
	const inProject = [...secretFilesIn(clone?.checkout ?? topOf(cwd), DEPTH), ...secretFilesIn(cwd, 0)];
	const files = existing([...inProject, ...LOGIN_FILES.map((name) => join(homedir(), name))]);
	return [
		...Object.entries(process.env).map(([name, value]) => `${name}=${quote(value ?? "")}`),
		...keys.map((key) => `API_KEY=${quote(key)}`),
		...files.filter((path) => statSync(path).isFile()).map(textOf),
	];
}

function secretFilesIn(folder: string, depth: number): string[] {
	const entries = unless([...MISSING, "EACCES", "EPERM"], () => readdirSync(folder, { withFileTypes: true })) ?? [];
	return entries.flatMap((entry) => {
		if (!entry.isDirectory()) return SECRET_FILE.test(entry.name) ? join(folder, entry.name) : [];
		return depth > 0 && !GENERATED.includes(entry.name) ? secretFilesIn(join(folder, entry.name), depth - 1) : [];
	});
}
