import { spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, renameSync, rmSync, unlinkSync, writeFileSync } from "node:fs";
import { basename, dirname, join, relative } from "node:path";
import { GENERATED, statsOf } from "../../files.ts";
import { Repository } from "../../git.ts";
import { asideFolder } from "../../set-aside.ts";
import { type Access, FOLDERS, type KeeperCalls, type KeeperOptions } from "../protocol.ts";
import { Caches, MANIFESTS } from "./caches.ts";
import { FolderIndex } from "./folder-index.ts";
import { expand, twinOf } from "./hidden-files.ts";
import { keyPlaces, keyVariables, npmSettingsWithoutLogins } from "./keys.ts";
import { Launchers } from "./launchers.ts";
import { outsideCodeSeals } from "./outside-code.ts";
import { absolute, around, entriesOf, isWithin, isWithinAny, landingOf } from "./places.ts";
import { isHidden, isSealed, isWritable, type Policy } from "./policy.ts";
import { gitEnvironment, ProjectGit } from "./project-git.ts";
import { Repositories } from "./repositories.ts";
import { type Seal, Seals, sealAll } from "./seals.ts";

/** Works out the policy before each command, and undoes after it what no mount could prevent. */
export class Keeper implements KeeperCalls {
	readonly #options: KeeperOptions;
	readonly #warn: (message: string) => void;
	readonly #temporary: string;
	readonly #control: string;
	readonly #allowed: string[];
	readonly #keys: string[];
	readonly #caches: Caches;
	readonly #launchers: Launchers;
	readonly #index: FolderIndex;
	readonly #seals = new Seals((path) => this.#setAside(path));
	readonly #repositories = new Repositories((path) => this.#setAside(path));
	readonly #reported = new Set<string>();
	#git: ProjectGit | undefined;
	/** What `--hide` stands for. */
	#hidden: string[] = [];
	#running = 0;

	constructor(options: KeeperOptions, warn: (message: string) => void) {
		const { root, rules, agent, shell, ownPrefix } = options;
		const [cwd, cacheFolder] = [landingOf(options.cwd), landingOf(options.cacheFolder)];
		this.#options = { ...options, cwd, cacheFolder };
		this.#warn = warn;
		this.#temporary = join(root, FOLDERS.temporary);
		this.#control = join(root, FOLDERS.control);
		for (const folder of [this.#temporary, this.#control, cacheFolder]) mkdirSync(folder, { recursive: true });
		this.#allowed = (rules.allowWrite ?? []).map((path) => landingOf(absolute(cwd, path)));
		this.#keys = [...keyPlaces(), ...(agent.hidden ?? [])];
		this.#caches = new Caches(cacheFolder);
		this.#launchers = new Launchers({
			folder: this.#control,
			shell,
			hosts: rules.allowHosts ?? [],
			removedVariables: keyVariables(agent.variables ?? []),
		});
		this.#index = new FolderIndex(
			({ name }) => name === ".git" || MANIFESTS.includes(name),
			(name) => GENERATED.includes(name) || name.startsWith(ownPrefix),
		);
	}

	get isInUse(): boolean {
		return this.#running > 0;
	}

	get #writable(): string[] {
		const { cwd, cacheFolder } = this.#options;
		return [cwd, ...(this.#git?.writable ?? []), this.#temporary, cacheFolder, ...this.#allowed];
	}

	async start(): Promise<void> {
		const { cwd, rules } = this.#options;
		const missing = this.#allowed.find((path) => !existsSync(path));
		if (missing) throw new Error(`--allow-write names ${missing}, which does not exist. Create it first.`);
		await this.#launchers.start();
		writeFileSync(join(this.#control, "npmrc"), npmSettingsWithoutLogins());
		await this.#findRepository();
		for (const pattern of rules.hide ?? []) {
			const paths = await expand(cwd, pattern);
			if (paths.length === 0) this.#warn(`--hide ${pattern} matches no file.`);
			if (paths.some((path) => isWithin(cwd, path))) throw new Error(`--hide ${pattern} would hide the whole project.`);
		}
		await this.#launchers.test(await this.enter(false), cwd);
		await this.leave();
		const [tracked] = this.#git?.hidden.tracked() ?? [];
		if (tracked)
			this.#warn(
				`${tracked} is hidden, but git's history has it. To keep it from the model, hide a file that is not committed.`,
			);
	}

	async enter(seesHidden: boolean): Promise<string> {
		if (!this.isInUse) await this.#survey();
		const { writable, ...policy } = this.#policy(seesHidden);
		try {
			const sealed = this.#seals.apply(this.#allSeals(), writable);
			this.#git?.hidden.ignore([...this.#hidden, ...this.#existingKeys()], this.#seals.standIns);
			const launcher = await this.#launchers.for({ ...policy, writable, sealed }, this.#environment());
			if (this.#running++ === 0) this.#git?.beforeCommands();
			return launcher;
		} finally {
			if (!this.isInUse) this.#seals.lift();
		}
	}

	async leave(): Promise<void> {
		const { cwd, cacheFolder } = this.#options;
		this.#running--;
		try {
			// The loop writes its own files from outside, and would follow a link.
			for (const path of this.#ownFiles()) if (statsOf(path)?.isSymbolicLink()) unlinkSync(path);
			this.#seals.enforce();
			if (this.#git?.history.repair()) this.#warn("A command removed part of git's history. It has been put back.");
			const dotGits = this.#index.find(cwd).filter((path) => basename(path) === ".git");
			const ours = [cwd, this.#temporary, cacheFolder, ...(this.#git?.writable ?? [])];
			this.#repositories.disarmNew(dotGits, ours, this.#writable);
		} finally {
			if (!this.isInUse) {
				this.#seals.lift();
				this.#git?.hidden.unskip();
			}
		}
	}

	async refusals(access: Access, paths: readonly string[]): Promise<string[]> {
		if (!this.isInUse) await this.#survey();
		const seals = access === "write" ? this.#allSeals().map(({ path }) => landingOf(path)) : [];
		const policy = { ...this.#policy(false), sealed: [...seals, ...(this.#git?.writable ?? [])] };
		return paths.map((path) => {
			if (isHidden(policy, path)) return `The sandbox hides ${path}.`;
			if (access === "read") return "";
			if (!isWritable(policy, path))
				return `The sandbox does not allow writing to ${path}. Write inside the project, or in ${this.#temporary}.`;
			return isSealed(policy, path, this.#options.ownPrefix) ? `The sandbox keeps ${path} read-only.` : "";
		});
	}

	async close(): Promise<void> {
		try {
			while (this.isInUse) await this.leave();
		} finally {
			this.#git?.history.remove();
			await this.#launchers.close();
			// Tests leave read-only folders behind.
			spawnSync("chmod", ["-R", "u+rwX", this.#temporary]);
			rmSync(this.#options.root, { recursive: true, force: true });
		}
	}

	async #findRepository(): Promise<void> {
		const { cwd, root } = this.#options;
		const { repository } = await Repository.find(cwd);
		if (repository) this.#git = new ProjectGit(landingOf(repository.top), join(root, FOLDERS.ignoreFile));
	}

	/** Takes in what has changed since the last command. */
	async #survey(): Promise<void> {
		const { cwd, rules } = this.#options;
		if (!this.#git && statsOf(join(cwd, ".git"))) await this.#findRepository();
		const found = this.#index.find(cwd);
		const main = this.#git?.folders.top;
		const nested = found.filter((path) => basename(path) === ".git").map((path) => dirname(path));
		const allowed = this.#allowed.filter((folder) => statsOf(join(folder, ".git")));
		this.#repositories.adopt([...new Set([...(main ? [main] : []), ...nested, ...allowed])], main);
		this.#caches.supply(found.filter((path) => basename(path) !== ".git"));

		const folders = new Set([cwd, this.#git ? twinOf(cwd, this.#git.folders) : cwd]);
		const matches = [...folders].flatMap((folder) => (rules.hide ?? []).map((pattern) => expand(folder, pattern)));
		this.#hidden = (await Promise.all(matches)).flat().sort();
	}

	#existingKeys(): string[] {
		return this.#keys.filter((path) => existsSync(path)).map((path) => landingOf(path));
	}

	#policy(seesHidden: boolean): Omit<Policy, "sealed"> {
		const { cwd, agent } = this.#options;
		const writable = this.#writable;
		const hidden = [...new Set([...this.#existingKeys(), ...(seesHidden ? [] : this.#hidden)])];
		const readable = [...(agent.readable ?? []), this.#control, this.#git?.folders.top ?? cwd]
			.filter((path) => existsSync(path))
			.map((path) => landingOf(path))
			.filter((path) => isWithinAny(path, hidden))
			.flatMap((path) => around(path, writable));
		return { writable, hidden, readable };
	}

	#allSeals(): Seal[] {
		const { cwd, cacheFolder, rules } = this.#options;
		const seals = [
			...sealAll([this.#control, ...this.#ownFiles()]),
			...outsideCodeSeals(this.#options, this.#git?.folders.top ?? cwd, this.#writable),
			...this.#repositories.seals(),
			...(this.#git?.seals(rules.branch) ?? []),
		];
		// A project may lie inside a folder of the agent's, and is still the model's to change.
		return seals.filter(({ path }) => ![cwd, cacheFolder].some((folder) => isWithin(folder, path)));
	}

	#ownFiles(): string[] {
		const { cwd, ownPrefix } = this.#options;
		return entriesOf(cwd).filter((path) => basename(path).startsWith(ownPrefix));
	}

	#environment(): Record<string, string> {
		const npmrc = join(this.#control, "npmrc");
		return {
			...Object.fromEntries(["TMPDIR", "TMP", "TEMP"].map((name) => [name, this.#temporary])),
			...this.#caches.env,
			npm_config_userconfig: npmrc,
			NPM_CONFIG_USERCONFIG: npmrc,
			...gitEnvironment(
				this.#repositories.settingsOf(this.#git?.folders.top),
				this.#git && join(this.#options.root, FOLDERS.ignoreFile),
			),
		};
	}

	/** Returns where it went. It is not deleted, because the user may have made it while the command ran. */
	#setAside(path: string): string {
		const { cwd, ownPrefix } = this.#options;
		const name = isWithin(path, cwd) ? relative(cwd, path) : path;
		const kept = join(cwd, asideFolder(ownPrefix), `${name.replaceAll("/", "_")}.rejected`);
		mkdirSync(dirname(kept), { recursive: true });
		try {
			renameSync(path, kept);
		} catch {
			// It is on another file system.
			cpSync(path, kept, { recursive: true, verbatimSymlinks: true });
			rmSync(path, { recursive: true });
		}
		// A test suite may do the same in every iteration.
		if (!this.#reported.has(name))
			this.#warn(
				`A command wrote ${name}, which could run outside the sandbox. What it wrote is now in ${relative(cwd, kept)}.`,
			);
		this.#reported.add(name);
		return kept;
	}
}
