import { copyFileSync, existsSync, mkdirSync, statSync, symlinkSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join, relative } from "node:path";
import { entriesOf, realPath, textOf } from "../paths.ts";

/** These tools fail or warn when they cannot write to their caches, so theirs start empty. */
const WRITTEN_CACHE = /^(?:pip|uv|pypoetry|go-build|yarn|pnpm|deno|s?ccache|zig|composer)$/;
const CACHE_FOLDERS = {
	XDG_CACHE_HOME: "xdg",
	npm_config_cache: "npm",
	NPM_CONFIG_CACHE: "npm",
	YARN_CACHE_FOLDER: "xdg/yarn",
	PIP_CACHE_DIR: "xdg/pip",
	UV_CACHE_DIR: "xdg/uv",
	GOCACHE: "xdg/go-build",
	CARGO_HOME: "cargo",
	PNPM_HOME: "pnpm",
};

type Put = (from: string, to: string) => void;

const seen = new Set<string>();

/** The project has caches of its own, or a command could leave code in the user's for other projects to run. */
export function cacheVariables(folder: string): Record<string, string> {
	return Object.fromEntries(Object.entries(CACHE_FOLDERS).map(([variable, name]) => [variable, join(folder, name)]));
}

/** Links what these manifests need from the user's caches into the project's, so that a build needs no network. */
export function lendCaches(folder: string, manifests: readonly string[]): void {
	const { npm_config_cache, NPM_CONFIG_CACHE, CARGO_HOME, XDG_CACHE_HOME } = process.env;
	const users = {
		xdg: XDG_CACHE_HOME || join(homedir(), ".cache"),
		npm: npm_config_cache || NPM_CONFIG_CACHE || join(homedir(), ".npm"),
		cargo: CARGO_HOME || join(homedir(), ".cargo"),
	};
	const isNew = (key: string): boolean => !seen.has(key) && Boolean(seen.add(key));
	const lend = (cache: keyof typeof users, paths: string[], put: Put = symlinkSync): void => {
		for (const from of paths) {
			const to = join(folder, cache, relative(users[cache], from));
			// A command may have replaced a folder on the way with a link.
			if (existsSync(to) || !existsSync(from) || realPath(to) !== to) continue;
			mkdirSync(dirname(to), { recursive: true });
			put(from, to);
		}
	};
	const inCargo = (...names: string[]): string[] => names.map((name) => join(users.cargo, name));
	const filesIn = (name: string): string[] =>
		entriesOf(join(users.cargo, name), true).filter((path) => statSync(path).isFile());

	if (isNew("settings")) {
		const onlyRead = entriesOf(users.xdg).filter((path) => !WRITTEN_CACHE.test(basename(path)));
		lend("xdg", onlyRead);
		lend("cargo", inCargo("bin", "config", "config.toml"));
	}
	if (manifests.some((path) => basename(path) === "Cargo.toml") && isNew("crates")) {
		const clones = inCargo("git/db", "git/checkouts").flatMap((path) => entriesOf(path));
		lend("cargo", [...filesIn("registry/cache"), ...clones]);
		// Cargo rewrites its index in place.
		const index = filesIn("registry/index").filter((path) => !path.includes("/.git/"));
		lend("cargo", index, copyFileSync);
	}
	// npm finds a locked package by its hash alone.
	for (const lockfile of manifests.filter((path) => basename(path) === "package-lock.json"))
		for (const [integrity, algorithm = "", hash = ""] of textOf(lockfile).matchAll(/"(sha512|sha1)-([\w+/]+)/g)) {
			if (!isNew(integrity)) continue;
			const name = Buffer.from(hash, "base64")
				.toString("hex")
				.replace(/^(..)(..)/, "$1/$2/");
			lend("npm", [join(users.npm, "_cacache/content-v2", algorithm, name)]);
		}
}
