import { homedir } from "node:os";
import { join } from "node:path";
import { textOf } from "../paths.ts";

const PUBLIC_REGISTRIES = [
	"registry.npmjs.org",
	"registry.yarnpkg.com",
	"repo.yarnpkg.com",
	"pypi.org",
	"files.pythonhosted.org",
	"crates.io",
	"*.crates.io",
	"proxy.golang.org",
	"sum.golang.org",
	"rubygems.org",
	"index.rubygems.org",
	"repo.maven.apache.org",
	"repo.packagist.org",
];
/** In the project and in the home folder. */
const SETTINGS_FILES = [
	".npmrc",
	".yarnrc",
	".yarnrc.yml",
	".cargo/config.toml",
	".config/pip/pip.conf",
	".pip/pip.conf",
	".config/uv/uv.toml",
	".config/go/env",
	"uv.toml",
	"requirements.txt",
	"Gemfile",
];
const LOCKFILES = ["package-lock.json", "pnpm-lock.yaml", "yarn.lock", "uv.lock", "poetry.lock", "Cargo.lock"];
const REGISTRY_VARIABLE = /registry|registries|index|^goproxy$/i;
/** Lockfiles also name home pages and funding pages. */
const SOURCE_LINE = /\b(?:resolved|tarball|registry|source)\b|^url = /;

/** The hosts that a set-up command may need: the public registries, and those that it or the user's settings name. */
export function registriesFor(folders: readonly string[], command: string): string[] {
	const linesOf = (path: string): string[] => textOf(path).split("\n");
	const lines = [
		command,
		...Object.entries(process.env).flatMap(([name, value = ""]) => (REGISTRY_VARIABLE.test(name) ? value : [])),
		...[...folders, homedir()].flatMap((folder) => SETTINGS_FILES.flatMap((name) => linesOf(join(folder, name)))),
		...folders
			.flatMap((folder) => LOCKFILES.flatMap((name) => linesOf(join(folder, name))))
			.filter((line) => SOURCE_LINE.test(line)),
	];
	const urls = lines.flatMap((line) => (/^\s*[#;]/.test(line) ? [] : (line.match(/https?:\/\/[^\s"',;)/]+/g) ?? [])));
	const hosts = urls.flatMap((url) => URL.parse(url)?.host ?? []);
	const named = hosts.filter((host) => /^(?:[\w-]+\.[\w.-]+|localhost)(?::\d+)?$/.test(host));
	return [...new Set([...PUBLIC_REGISTRIES, ...named])];
}
