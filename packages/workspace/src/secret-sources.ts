import { statSync } from "node:fs";
import { homedir } from "node:os";
import { basename, join } from "node:path";
import { quote } from "./process/model-command.ts";
import { entriesOf, existing, textOf, topOf } from "./sandbox/paths.ts";
import type { Places } from "./sandbox/sandbox.ts";

const SECRET_FILE = /^\.env(?!.*(?:example|sample|template))|\.env$|^\.npmrc$/;
const LOGIN_FILES = [".npmrc", ".git-credentials", ".pypirc", ".aws/credentials"];

/** The texts in which secrets are likely to stand: the environment, the user's logins and the `.env` files. */
export function secretSources({ cwd, clone }: Places, keys: readonly string[]): string[] {
	const entries = existing([cwd, topOf(cwd), clone?.checkout]).flatMap((folder) => entriesOf(folder));
	const logins = LOGIN_FILES.map((name) => join(homedir(), name));
	const files = existing([...entries.filter((path) => SECRET_FILE.test(basename(path))), ...logins]);
	return [
		...Object.entries(process.env).map(([name, value]) => `${name}=${quote(value ?? "")}`),
		...keys.map((key) => `API_KEY=${quote(key)}`),
		...files.filter((path) => statSync(path).isFile()).map(textOf),
	];
}
