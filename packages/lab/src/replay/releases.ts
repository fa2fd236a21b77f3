import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { quote } from "shell-quote";

export type Language = "python" | "go" | "rust" | "javascript";

export interface Change {
	language: Language;
	name: string;
	from: string;
	to: string;
}

/** Small packages that ship their tests, with consecutive releases. */
const RELEASES: [Language, name: string, versions: string][] = [
	["python", "inflection", "0.3.1 0.4.0 0.5.0 0.5.1"],
	["python", "sqlparse", "0.4.4 0.5.0 0.5.1 0.5.2 0.5.3"],
	["python", "toolz", "0.12.0 0.12.1 1.0.0"],
	["python", "schedule", "1.1.0 1.2.0 1.2.1 1.2.2"],
	["python", "pathspec", "0.11.1 0.11.2 0.12.0"],
	["python", "xmltodict", "0.12.0 0.13.0 0.14.0"],
	["python", "shortuuid", "1.0.11 1.0.12 1.0.13"],
	["go", "github.com/google/uuid", "v1.3.0 v1.3.1 v1.4.0 v1.5.0 v1.6.0"],
	["go", "github.com/mitchellh/mapstructure", "v1.4.0 v1.4.1 v1.4.2 v1.4.3 v1.5.0"],
	["go", "github.com/hashicorp/go-version", "v1.3.0 v1.4.0 v1.5.0 v1.6.0 v1.7.0"],
	["go", "github.com/gorilla/mux", "v1.7.3 v1.7.4 v1.8.0"],
	["go", "github.com/joho/godotenv", "v1.4.0 v1.5.0"],
	["go", "github.com/dustin/go-humanize", "v1.0.0 v1.0.1"],
	["go", "github.com/fatih/structs", "v1.0.0 v1.1.0"],
	["rust", "strsim", "0.9.2 0.9.3 0.10.0 0.11.0 0.11.1"],
	["rust", "shlex", "0.1.1 1.0.0 1.1.0 1.2.0"],
	["rust", "shell-words", "0.1.0 1.0.0 1.1.0"],
	["rust", "heck", "0.4.0 0.4.1 0.5.0"],
	["rust", "humantime", "2.0.1 2.1.0"],
	["javascript", "split2", "4.0.0 4.1.0 4.2.0"],
	["javascript", "fastq", "1.15.0 1.16.0 1.17.0"],
	["javascript", "secure-json-parse", "2.5.0 2.6.0"],
	["javascript", "pump", "3.0.0 3.0.1"],
	["javascript", "minimist", "1.2.5 1.2.6"],
	["javascript", "process-warning", "2.1.0 2.2.0"],
];

export const CHANGES: Change[] = RELEASES.flatMap(([language, name, list]) => {
	const versions = list.split(" ");
	return versions.slice(1).map((to, index) => ({ language, name, from: versions[index] ?? "", to }));
});

export const TEST_COMMANDS: Record<Language, string> = {
	python: "python -m pytest -q",
	go: "go test ./...",
	rust: "cargo test --quiet",
	javascript: "npm test",
};

export const CACHE: string = join(homedir(), ".cache", "pi-tireless", "replay");

/** Each leaves the release in `release`, without the files that only packaging adds. */
const DOWNLOADS: Record<Language, (name: string, version: string) => string> = {
	python: (name, version) => `
		python3 -m pip download --quiet --no-deps --no-binary ${name} ${name}==${version}
		mkdir release && tar -xzf *.tar.gz -C release --strip-components 1
		rm -rf release/PKG-INFO release/*.egg-info $(find release -name __pycache__)`,
	go: (name, version) => `
		go mod download ${name}@${version}
		cp -R "$(go env GOMODCACHE)/${name}@${version}" release && chmod -R u+w release
		cd release && { test -f go.mod || go mod init ${name}; }`,
	rust: (name, version) => `
		cargo init --quiet --vcs none --lib --name fetch && cargo add --quiet ${name}@=${version}
		cargo vendor --quiet && mv vendor/${name} release
		rm -f release/.cargo* release/Cargo.toml.orig release/Cargo.lock
		printf 'target\\nCargo.lock\\n' > release/.gitignore`,
	javascript: (name, version) => `
		npm pack --silent ${name}@${version} && tar -xzf *.tgz && mv package release
		printf 'node_modules\ncoverage\n.nyc_output\n' > release/.gitignore`,
};

function run(script: string, cwd: string): void {
	execFileSync("bash", ["-ec", script], { cwd, stdio: ["ignore", "ignore", "inherit"] });
}

/** The folder of a release, which the language's own client downloads on first use. */
export function releaseFolder({ language, name }: Change, version: string): string {
	const folder = join(CACHE, `${name.replaceAll("/", "-")}-${version}`);
	if (existsSync(folder)) return folder;
	mkdirSync(CACHE, { recursive: true });
	const scratch = mkdtempSync(join(CACHE, "download-"));
	try {
		run(DOWNLOADS[language](quote([name]), quote([version])), scratch);
		renameSync(join(scratch, "release"), folder);
	} finally {
		rmSync(scratch, { recursive: true });
	}
	return folder;
}

/** A folder with a `python` that has what the Python packages' tests import. */
export function pythonFolder(): string {
	const bin = join(CACHE, "venv", "bin");
	mkdirSync(CACHE, { recursive: true });
	if (!existsSync(join(bin, "pytest")))
		run("python3 -m venv venv && venv/bin/pip install --quiet mock pytz pytest", CACHE);
	return bin;
}
