import { constants, copyFileSync, existsSync, mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join, relative } from "node:path";
import { attempt, stampOf, statsOf } from "../../files.ts";
import { entriesOf, filesUnder, placeOf } from "./places.ts";

/** The files that say which of the user's caches a project draws on. */
export const MANIFESTS = ["package-lock.json", "Cargo.toml"];
/** These fail or warn when they cannot write, so they start empty. Other tools' downloads are lent as they are. */
const WRITTEN_CACHES = [
	"pip",
	"uv",
	"pypoetry",
	"go-build",
	"yarn",
	"pnpm",
	"deno",
	"ccache",
	"sccache",
	"zig",
	"composer",
];

/**
 * The project's own package caches. The user's stay read-only, or a command could leave code in them for other
 * projects to run. What they hold is lent through links, so that a build needs no network.
 */
export class Caches {
	readonly env: Record<string, string>;
	readonly #folder: string;
	readonly #seen = new Set<string>();
	readonly #usersNpm = process.env.npm_config_cache || process.env.NPM_CONFIG_CACHE || join(homedir(), ".npm");
	readonly #usersCargo = process.env.CARGO_HOME || join(homedir(), ".cargo");

	constructor(folder: string) {
		this.#folder = folder;
		const at = (name: string): string => join(folder, name);
		this.env = {
			XDG_CACHE_HOME: at("xdg"),
			npm_config_cache: at("npm"),
			NPM_CONFIG_CACHE: at("npm"),
			YARN_CACHE_FOLDER: at("xdg/yarn"),
			PIP_CACHE_DIR: at("xdg/pip"),
			UV_CACHE_DIR: at("xdg/uv"),
			GOCACHE: at("xdg/go-build"),
			CARGO_HOME: at("cargo"),
		};
		const usersCache = process.env.XDG_CACHE_HOME || join(homedir(), ".cache");
		const downloads = entriesOf(usersCache).filter((path) => !WRITTEN_CACHES.includes(basename(path)));
		this.#lend(usersCache, "xdg", downloads);
		this.#lend(
			this.#usersCargo,
			"cargo",
			["bin", "config", "config.toml"].map((name) => join(this.#usersCargo, name)),
		);
	}

	/** Lends what these manifests need, if that has not been done. */
	supply(manifests: readonly string[]): void {
		for (const path of manifests) {
			const isCargo = basename(path) === "Cargo.toml";
			const key = isCargo ? "cargo" : `${path} ${stampOf(statsOf(path))}`;
			if (this.#seen.has(key)) continue;
			this.#seen.add(key);
			if (isCargo) this.#lendCrates();
			else this.#lendTarballs(path);
		}
	}

	/** npm finds a locked package by its hash alone. */
	#lendTarballs(lockfile: string): void {
		const text = (statsOf(lockfile)?.isFile() && attempt(() => readFileSync(lockfile, "utf8"))) || "";
		const tarballs = [...text.matchAll(/"(sha512|sha1)-([\w+/]+)/g)].map(([, algorithm = "", hash = ""]) => {
			const hex = Buffer.from(hash, "base64").toString("hex");
			return join(this.#usersNpm, "_cacache/content-v2", algorithm, hex.slice(0, 2), hex.slice(2, 4), hex.slice(4));
		});
		this.#lend(this.#usersNpm, "npm", tarballs);
	}

	#lendCrates(): void {
		const home = this.#usersCargo;
		const repositories = ["git/db", "git/checkouts"].flatMap((name) => entriesOf(join(home, name)));
		this.#lend(home, "cargo", [...filesUnder(join(home, "registry/cache")), ...repositories]);
		// Cargo rewrites its index in place.
		const index = entriesOf(join(home, "registry/index")).flatMap((registry) => [
			join(registry, "config.json"),
			...filesUnder(join(registry, ".cache")),
		]);
		this.#lend(home, "cargo", index, (from, to) =>
			copyFileSync(from, to, constants.COPYFILE_EXCL | constants.COPYFILE_FICLONE),
		);
	}

	#lend(
		home: string,
		name: string,
		paths: readonly string[],
		put: (from: string, to: string) => void = symlinkSync,
	): void {
		for (const from of paths) {
			const to = join(this.#folder, name, relative(home, from));
			// A command may have replaced a folder on the way with a link.
			if (statsOf(to) || !existsSync(from) || placeOf(to) !== to) continue;
			attempt(() => {
				mkdirSync(dirname(to), { recursive: true });
				put(from, to);
			});
		}
	}
}
