import { cpSync, existsSync, lstatSync, mkdirSync, rmSync, unlinkSync, writeFileSync } from "node:fs";
import { basename, dirname, join, relative } from "node:path";
import { digestOf } from "../../digest.ts";
import {
	entriesOf,
	existing,
	findNamed,
	isWithin,
	linkTarget,
	realPath,
	temporaryVariables,
	topOf,
	workFolders,
} from "../paths.ts";
import type { Access, Launch, Role } from "../sandbox.ts";
import { cacheVariables, lendCaches } from "./caches.ts";
import { disarm, gitSeals, gitVariables } from "./git.ts";
import { findHidden, historiesHolding } from "./hidden.ts";
import { keyPlaces, npmSettingsWithoutLogins } from "./keys.ts";
import { outsideCodeSeals } from "./outside-code.ts";
import { around, isHidden, type Policy, type StrictOptions } from "./policy.ts";
import { registriesFor } from "./registries.ts";
import { launcherFor, startRuntime, testRuntime } from "./runtime.ts";
import { Seals } from "./seals.ts";

const LANDMARKS = [".git", "package-lock.json", "Cargo.toml"];
const isDotGit = (path: string): boolean => basename(path) === ".git";

/** Works out the policy before each command, and undoes after it what no mount could prevent. */
export class StrictSandbox {
	readonly #options: StrictOptions;
	readonly #warn: (message: string) => void;
	readonly #folders: { temporary: string; control: string; caches: string };
	readonly #seals = new Seals((path) => this.#setAside(path));
	/** The seals of each of the user's repositories, by its `.git`. A repository that a command has made has none. */
	#repositories = new Map<string, string[]>();
	readonly #madeRepositories = new Set<string>();
	/** The repositories and manifests in the project. Looking is slow, so it is done once after each command. */
	#found: string[] = [];
	#busySince = Number.POSITIVE_INFINITY;
	#hiddenHistories: string[] = [];
	#hidden: string[] = [];
	#running = 0;

	constructor(options: StrictOptions, warn: (message: string) => void) {
		const { root, stateFolder, cwd } = options;
		const caches = realPath(join(stateFolder, "caches", digestOf(cwd)));
		this.#options = options;
		this.#warn = warn;
		this.#folders = { temporary: join(root, "tmp"), control: join(root, "control"), caches };
		for (const folder of Object.values(this.#folders)) mkdirSync(folder, { recursive: true });
	}

	get isInUse(): boolean {
		return this.#running > 0;
	}

	async start(): Promise<void> {
		const { cwd, hide, allowHosts } = this.#options;
		await startRuntime(this.#folders, allowHosts);
		this.#found = findNamed(cwd, LANDMARKS);
		writeFileSync(join(this.#folders.control, "npmrc"), npmSettingsWithoutLogins());
		for (const pattern of hide) {
			const paths = await findHidden(this.#options, [pattern]);
			if (paths.length === 0) throw new Error(`--hide ${pattern} matches no file, so it would hide nothing.`);
			if (paths.some((path) => isWithin(cwd, path))) throw new Error(`--hide ${pattern} would hide the whole project.`);
		}
		this.#hiddenHistories = historiesHolding(this.#options, await findHidden(this.#options, hide));
		if (this.#hiddenHistories.length > 0)
			this.#warn(
				"git's history holds a file that --hide names, so the history is hidden too: commands cannot use git.",
			);
		await testRuntime(await this.enter("true", "check"), cwd);
		await this.leave();
	}

	async enter(script: string, role: Role): Promise<Launch> {
		const { cwd, allowHosts } = this.#options;
		const { control, temporary, caches } = this.#folders;
		const policy = await this.#policyFor(role);
		const hosts = role === "set_up" ? [...allowHosts, ...registriesFor([cwd, topOf(cwd)], script)] : allowHosts;
		try {
			const sealed = this.#seals.apply(policy.sealed, policy.writable);
			const ignored = [...policy.hidden, ...this.#seals.standIns];
			const words = await launcherFor(this.#options, this.#folders, { ...policy, sealed }, hosts, {
				...temporaryVariables(temporary),
				...cacheVariables(caches),
				...gitVariables(cwd, ignored, control),
				npm_config_userconfig: join(control, "npmrc"),
				NPM_CONFIG_USERCONFIG: join(control, "npmrc"),
			});
			if (this.#running++ === 0) this.#busySince = Date.now();
			return { words: [...words, script], isContained: process.platform === "linux" };
		} finally {
			if (!this.isInUse) this.#seals.lift();
		}
	}

	async leave(): Promise<void> {
		if (!this.isInUse) return;
		this.#running--;
		try {
			// The loop writes its own files from outside, and would follow a link.
			for (const path of this.#ownFiles()) if (linkTarget(path)) unlinkSync(path);
			this.#seals.enforce();
			this.#found = findNamed(this.#options.cwd, LANDMARKS);
			for (const dotGit of this.#found.filter(isDotGit)) {
				const { birthtimeMs, ctimeMs } = lstatSync(dotGit);
				const isNew = !this.#repositories.has(dotGit) && (birthtimeMs || ctimeMs) >= this.#busySince;
				if (!isNew && !this.#madeRepositories.has(dotGit)) continue;
				this.#madeRepositories.add(dotGit);
				disarm(dotGit, this.#writableBy("model"), (path) => this.#setAside(path));
			}
		} finally {
			if (!this.isInUse) this.#seals.lift();
		}
	}

	async refusals(access: Access, paths: readonly string[], role: Role): Promise<string[]> {
		const policy = await this.#policyFor(role);
		const sealed = policy.sealed.map((path) => realPath(path));
		// Only git has any business in a `.git`, also in one that a file tool would create.
		const isReserved = (name: string): boolean => name === ".git" || name.startsWith(this.#options.ownPrefix);
		return paths.map((path) => {
			if (isHidden(policy, path)) return `The sandbox hides ${path}.`;
			if (access === "read") return "";
			const real = realPath(path);
			const folder = policy.writable.find((writable) => isWithin(real, writable));
			if (!folder)
				return `The sandbox does not allow writing to ${path}. Write inside the project, or in ${this.#folders.temporary}.`;
			const names = [basename(path), ...relative(folder, real).split("/")].map((name) => name.toLowerCase());
			return isWithin(real, ...sealed) || names.some(isReserved) ? `The sandbox keeps ${path} read-only.` : "";
		});
	}

	#writableBy(role: Role): string[] {
		const { temporary, caches } = this.#folders;
		return [...workFolders(this.#options, role), temporary, caches, ...this.#options.allowed];
	}

	async #policyFor(role: Role): Promise<Policy> {
		if (!this.isInUse) await this.#lookAtProject();
		const { cwd, stateFolder, otherRuns = [], agent } = this.#options;
		const writable = this.#writableBy(role);
		const exam = role === "final_check" ? [] : [...this.#hidden, ...this.#hiddenHistories];
		const hidden = existing([stateFolder, ...otherRuns, ...keyPlaces(), ...(agent.hidden ?? []), ...exam]);
		const readable = existing([...(agent.readable ?? []), this.#folders.control, topOf(cwd)])
			.filter((path) => isWithin(path, ...hidden))
			.flatMap((path) => around(path, writable));
		const sealed = [
			this.#folders.control,
			...this.#ownFiles(),
			...outsideCodeSeals(this.#options, topOf(cwd), writable),
			...[...this.#repositories.values()].flat(),
		];
		// A project may lie inside a folder of the agent's, and is still the model's to change.
		const isAboveWork = (path: string): boolean => isWithin(cwd, path) || isWithin(this.#folders.caches, path);
		return { writable, hidden, readable, sealed: sealed.filter((path) => !isAboveWork(path)) };
	}

	async #lookAtProject(): Promise<void> {
		const { cwd, hide, allowed, clone } = this.#options;
		const nearby = [topOf(cwd), ...allowed].map((folder) => join(folder, ".git"));
		const dotGits = [...nearby, ...this.#found.filter(isDotGit)].filter((path) => existsSync(path));
		const canCommit = (gitFolder: string): boolean => clone !== undefined || allowed.includes(gitFolder);
		const users = dotGits.filter((dotGit) => !this.#madeRepositories.has(dotGit));
		this.#repositories = new Map(users.map((dotGit) => [dotGit, gitSeals(dotGit, canCommit)]));
		this.#hidden = await findHidden(this.#options, hide);
		lendCaches(this.#folders.caches, this.#found);
	}

	#ownFiles(): string[] {
		const { cwd, ownPrefix } = this.#options;
		return entriesOf(cwd).filter((path) => basename(path).startsWith(ownPrefix));
	}

	/** Moves a file away, and returns where it went. The user may have made it while the command ran. */
	#setAside(path: string): string {
		const { cwd, ownPrefix } = this.#options;
		const name = isWithin(path, cwd) ? relative(cwd, path) : path;
		const folder = join(cwd, `${ownPrefix}rejected`);
		const kept = join(folder, String(Date.now()), `${name.replaceAll("/", "_")}.rejected`);
		mkdirSync(dirname(kept), { recursive: true });
		cpSync(path, kept, { recursive: true, verbatimSymlinks: true });
		rmSync(path, { recursive: true });
		this.#warn(`a command wrote ${name}, which could run outside the sandbox. It is now in ${basename(folder)}.`);
		return kept;
	}
}
