import { appendFileSync, existsSync, mkdirSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, isAbsolute, join } from "node:path";
import { unless } from "../errors.ts";
import { statsOf } from "../files.ts";
import { absolute, realPath, textOf } from "./paths.ts";

const UNWRITABLE = ["EACCES", "EROFS", "EEXIST", "ENOTDIR", "ENOENT", "ENOSPC"];
const CACHE_VARIABLE = /CACHE(?:_DIR|_FOLDER|_HOME)?$|_STORE_DIR$|^(?:CARGO_TARGET_DIR|COREPACK_HOME|DENO_DIR)$/i;
const CACHE_SETTING = /^\s*(?:(?:cache|store)(?:-?dir|Folder)?|GO(?:MOD)?CACHE)\s*[=:]\s*["']?([~/$][^"'\r\n]*)/gim;
const SETTINGS_IN_HOME = [".npmrc", ".yarnrc.yml", "Library/Application Support/go/env"];
const SETTINGS_IN_CONFIG = ["pnpm/rc", "pnpm/config.yaml", "pip/pip.conf", "uv/uv.toml", "go/env"];

/** Where package managers and compilers keep what they download and build, by the program that needs it. */
function cachesByProgram(): Record<string, string[]> {
	const { XDG_DATA_HOME, XDG_STATE_HOME, XDG_CACHE_HOME, PNPM_HOME, CARGO_HOME, RUSTUP_HOME, GOPATH } = process.env;
	const isMac = process.platform === "darwin";
	const data = XDG_DATA_HOME || "~/.local/share";
	return {
		git: [XDG_CACHE_HOME || "~/.cache", ...(isMac ? ["~/Library/Caches"] : [])],
		npm: ["~/.npm"],
		pnpm: [PNPM_HOME || (isMac ? "~/Library/pnpm" : `${data}/pnpm`), `${XDG_STATE_HOME || "~/.local/state"}/pnpm`],
		yarn: ["~/.yarn/berry"],
		bun: ["~/.bun/install/cache"],
		uv: [`${data}/uv/python`, `${data}/uv/tools`],
		pipenv: [`${data}/virtualenvs`],
		hatch: [`${data}/hatch`],
		pdm: [`${XDG_STATE_HOME || "~/.local/state"}/pdm`],
		cargo: ["registry", "git"].map((name) => `${CARGO_HOME || "~/.cargo"}/${name}`),
		rustup: [RUSTUP_HOME || "~/.rustup"],
		go: [`${GOPATH?.split(delimiter)[0] || "~/go"}/pkg`],
		java: ["~/.m2/repository", "~/.m2/wrapper", process.env.GRADLE_USER_HOME || "~/.gradle"],
		bundle: ["~/.bundle/cache", "~/.gem", `${data}/gem`],
		dotnet: ["~/.nuget", "~/.dotnet", `${data}/NuGet`],
		mix: ["~/.hex", "~/.mix"],
		dart: ["~/.pub-cache"],
	};
}

/** The user's caches. A fenced command could not create one, so those of installed programs are created here. */
export function usualCaches(isAllowed: (path: string) => boolean): string[] {
	const { PATH = "", XDG_CONFIG_HOME, CARGO_HOME } = process.env;
	const inHome = (path: string): string => absolute(homedir(), path.trim());
	const isInstalled = (program: string): boolean => PATH.split(delimiter).some((bin) => existsSync(join(bin, program)));
	const settings = [...SETTINGS_IN_HOME, ...SETTINGS_IN_CONFIG.map((name) => join(XDG_CONFIG_HOME || ".config", name))];
	const caches = [
		...Object.entries(cachesByProgram()).flatMap(([program, folders]) =>
			folders.filter((folder) => existsSync(inHome(folder)) || isInstalled(program)),
		),
		...Object.entries(process.env).flatMap(([name, path = ""]) =>
			CACHE_VARIABLE.test(name) && isAbsolute(path) ? path : [],
		),
		...settings.flatMap((name) => [...textOf(inHome(name)).matchAll(CACHE_SETTING)].map(([, path = ""]) => path)),
	]
		.map(inHome)
		.filter(isAllowed);
	for (const folder of caches) unless(UNWRITABLE, () => mkdirSync(folder, { recursive: true }));
	// Without these, cargo would change its downloads with no lock.
	const locks = [".package-cache", ".package-cache-mutate"].map((name) => inHome(join(CARGO_HOME || ".cargo", name)));
	for (const lock of locks.filter(isAllowed)) unless(UNWRITABLE, () => appendFileSync(lock, ""));
	return [...caches, ...locks.filter(isAllowed)];
}

/** pnpm 12 cannot work without its locks, and keeps them here whatever TMPDIR says. */
export function lockFolders(): string[] {
	const folder = `/tmp/pnpm-store-operation-locks-${process.getuid?.()}`;
	unless(UNWRITABLE, () => mkdirSync(folder, { mode: 0o700 }));
	return statsOf(folder)?.isDirectory() ? [realPath(folder)] : [];
}
