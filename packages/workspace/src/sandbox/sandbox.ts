import { mkdirSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { attempt } from "../files.ts";
import { KeeperProcess } from "./keeper-process.ts";
import { type Access, FOLDERS, type KeeperOptions, quote } from "./protocol.ts";

export interface ConfinedCommand {
	/** For a shell outside, which it replaces. */
	command: string;
	/** Call when the command has ended, in whatever way. It never rejects. */
	done(): Promise<void>;
}

/** Confines commands and file access to a project. Whatever goes wrong, nothing runs unconfined: the call rejects. */
export class Sandbox {
	readonly #options: KeeperOptions;
	readonly #onWarning: (message: string) => void;
	#keeper: KeeperProcess | undefined;
	#started: Promise<KeeperProcess> | undefined;
	#isClosed = false;

	constructor(options: Omit<KeeperOptions, "root">, onWarning: (message: string) => void) {
		this.#options = { ...options, root: realpathSync(mkdtempSync(join(tmpdir(), "pi-loop-sandbox-"))) };
		this.#onWarning = onWarning;
		mkdirSync(this.temporaryFolder);
	}

	/** The commands' TMPDIR. It has the same path outside. */
	get temporaryFolder(): string {
		return join(this.#options.root, FOLDERS.temporary);
	}

	/** Keeps hidden files out of checkpoints, where a command could read them. */
	get gitConfig(): Record<string, string> {
		const { rules, root } = this.#options;
		return rules.hide?.length ? { "core.excludesFile": join(root, FOLDERS.ignoreFile) } : {};
	}

	/** Rejects with a message that says what to do. */
	async start(): Promise<void> {
		await this.#ready();
	}

	async wrap(command: string, { seesHidden = false } = {}): Promise<ConfinedCommand> {
		const keeper = await this.#ready();
		const launcher = await keeper.call("enter", seesHidden);
		const { commandPrefix } = this.#options;
		return {
			command: `exec /bin/sh ${quote(launcher)} ${quote(commandPrefix ? `${commandPrefix}\n${command}` : command)}`,
			done: () =>
				keeper.call("leave").catch((error: Error) => {
					if (!this.#isClosed) this.#onWarning(`The sandbox could not tidy up after a command. ${error.message}`);
				}),
		};
	}

	/** For each absolute path, a sentence on why it may not be used. Empty if it may. */
	async refusals(access: Access, paths: readonly string[]): Promise<string[]> {
		return (await this.#ready()).call("refusals", access, paths);
	}

	async close(): Promise<void> {
		this.#isClosed = true;
		await this.#started?.catch(() => {});
		await this.#keeper?.close();
		attempt(() => rmSync(this.#options.root, { recursive: true, force: true }));
	}

	#ready(): Promise<KeeperProcess> {
		if (this.#isClosed) return Promise.reject(new Error("The sandbox is closed."));
		if (this.#keeper?.hasExited) this.#started = undefined;
		this.#started ??= this.#start();
		return this.#started;
	}

	async #start(): Promise<KeeperProcess> {
		try {
			this.#keeper = new KeeperProcess(this.#onWarning);
			await this.#keeper.call("start", this.#options);
			return this.#keeper;
		} catch (error) {
			await this.#keeper?.close();
			throw new Error(`The sandbox cannot start. ${(error as Error).message}`);
		}
	}
}
