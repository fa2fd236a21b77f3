import { existsSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { basename, join, relative } from "node:path";
import { createFence } from "../sandbox/fence.ts";
import { absolute, entriesOf, existing, isWithin, realPath, textOf } from "../sandbox/paths.ts";
import type { Access, AgentSecrets, Confinement, Places, Role, Sandbox } from "../sandbox/sandbox.ts";
import { createStrictSandbox } from "../sandbox/strict/client.ts";
import { enterCopy } from "../set-up.ts";
import {
	type CommandOptions,
	type CommandResult,
	defaultShell,
	runCommand,
	runProgram,
	type ShellOptions,
	scriptOf,
} from "./command.ts";
import { modelScript, quote } from "./model-command.ts";

export interface ShellSetup extends ShellOptions, Places {
	agentSecrets?(): AgentSecrets;
	/** Gets a sentence for the user. */
	onWarning?(message: string): void;
}

export interface RunOptions extends CommandOptions {
	/** By default `check`. The user's own commands are never confined. */
	role?: Exclude<Role, "model"> | "user";
}

/** What the agent's tools need. The arguments and results are plain JSON, so the agent may be another process. */
export type ModelShell = Pick<Shell, "wrap" | "finish" | "refusals" | "explainFailure">;

const DENIAL = /permission denied|read-only file system|operation not permitted|\bE(?:ACCES|ROFS|PERM)\b/i;
const ABSOLUTE_PATH = /(?<=^|[\s'"`‘“(=])\/[^\s'"`’”:,)]+/g;
const ENV_FILE = /^\.env(?!.*(?:example|sample|template))|\.env$/;
const LOGIN_FILES = [".npmrc", ".git-credentials", ".pypirc", ".aws/credentials"];
const LOST_MOUNT_POINT = /^bwrap: Can't create file .*\n$/;
const OUTPUT_SEARCHED = 64_000;

/** Runs a loop's commands, inside the fence or the sandbox that is in force. */
export class Shell {
	confinement: Confinement | undefined;
	readonly #setup: ShellSetup;
	readonly #modelCommands = new Map<string, Sandbox>();
	readonly #warned = new Set<string>();
	#sandbox: Sandbox | undefined;
	/** It rejects if the sandbox could not start, and then nothing runs. */
	#started: Promise<unknown> = Promise.resolve();

	constructor(setup: ShellSetup) {
		this.#setup = setup;
	}

	/** A folder that confined commands can write to. Undefined if they are not confined. */
	get temporaryFolder(): string | undefined {
		return this.#sandbox?.temporaryFolder;
	}

	/** Confines commands from now on, or stops doing so. Rejects if the sandbox cannot start. */
	async confine(confinement: Confinement | undefined): Promise<void> {
		if (JSON.stringify(confinement) !== JSON.stringify(this.confinement)) {
			this.confinement = confinement;
			this.#started = this.#started.catch(() => {}).then(() => this.#replaceSandbox(confinement));
		}
		await this.#started;
	}

	async run(
		cwd: string,
		command: string,
		{ role = "check", ...given }: RunOptions,
		isRetry = false,
	): Promise<CommandResult> {
		const options = { ...this.#setup, ...given, env: { ...this.#setup.env, ...given.env } };
		// Python would import the model's files from the working folder.
		if (role === "user" && this.confinement?.strict) options.env.PYTHONSAFEPATH = "1";
		const script = role === "user" ? command : this.#inCopy(cwd, command);
		if (role === "user" || !this.confinement) return runCommand(cwd, script, options);
		let output = "";
		const onOutput = (text: string): void => {
			output = (output + text).slice(-OUTPUT_SEARCHED);
			given.onOutput?.(text);
		};
		try {
			const sandbox = await this.#ready();
			if (!sandbox) return { failure: "aborted" };
			const { words, env } = await sandbox.enter(scriptOf(script, options), role);
			const running = runProgram(cwd, words, { ...options, onOutput, env: { ...options.env, ...env } });
			const result = await running.finally(() => sandbox.leave());
			// A socket that was to be hidden has gone meanwhile, so the command has not started.
			if (LOST_MOUNT_POINT.test(output) && !isRetry) return this.run(cwd, command, { role, ...given }, true);
			if ("exitCode" in result && result.exitCode !== 0) await this.#reportDenial(output, role);
			return result;
		} catch (error) {
			return { failure: (error as Error).message };
		}
	}

	/** Returns what the agent's shell should run for a command of the model's. Call `finish` when that has ended. */
	async wrap(id: string, command: string): Promise<string> {
		const sandbox = await this.#ready();
		const script = this.#inCopy(this.#setup.cwd, command);
		const launch = await sandbox?.enter(scriptOf(script, this.#setup), "model");
		if (sandbox) this.#modelCommands.set(id, sandbox);
		return modelScript(this.#program, script, launch);
	}

	/** Without an id, it finishes them all. */
	async finish(id?: string): Promise<void> {
		for (const [running, sandbox] of this.#modelCommands) {
			if (id !== undefined && id !== running) continue;
			this.#modelCommands.delete(running);
			await sandbox.leave();
		}
	}

	/** For each absolute path, why the model's file tools may not use it. It is empty if they may. */
	async refusals(access: Access, paths: readonly string[]): Promise<string[]> {
		return (await this.#ready())?.refusals(access, paths, "model") ?? [];
	}

	/** Tells the model why its command failed, if the output shows a write that was stopped. Otherwise it is empty. */
	async explainFailure(output: string): Promise<string> {
		return (await this.#findDenial(output, "model"))?.reason ?? "";
	}

	/** Whether the model works in a clone of its own, where writes are fenced by default. */
	get hasClone(): boolean {
		return this.#setup.clone !== undefined;
	}

	/** The texts in which secrets are likely to stand: the environment, the user's logins and the `.env` files. */
	secretSources(): string[] {
		const { cwd, clone, agentSecrets } = this.#setup;
		const folders = clone ? [cwd, clone.top, clone.checkout] : [cwd];
		const envFiles = folders.flatMap((folder) => entriesOf(folder)).filter((path) => ENV_FILE.test(basename(path)));
		const logins = [...LOGIN_FILES.map((name) => join(homedir(), name)), ...folders.map((top) => join(top, ".npmrc"))];
		return [
			...Object.entries(process.env).map(([name, value]) => `${name}=${quote(value ?? "")}`),
			...(agentSecrets?.().keys ?? []).map((key) => `API_KEY=${quote(key)}`),
			...existing([...envFiles, ...logins])
				.filter((path) => statSync(path).isFile())
				.map(textOf),
		];
	}

	get #program(): string {
		return this.#setup.shellPath || defaultShell();
	}

	#inCopy(cwd: string, command: string): string {
		const { clone, cleanFolder } = this.#setup;
		if (!clone) return command;
		const top = cleanFolder && isWithin(cwd, cleanFolder) ? cleanFolder : clone.top;
		return enterCopy({ checkout: clone.checkout, top, prefix: relative(clone.top, this.#setup.cwd) }) + command;
	}

	async #ready(): Promise<Sandbox | undefined> {
		await this.#started;
		return this.#sandbox;
	}

	async #replaceSandbox(confinement: Confinement | undefined): Promise<void> {
		await this.#sandbox?.close();
		this.#sandbox = undefined;
		if (!confinement) return;
		const { cwd, stateFolder, cleanFolder, clone, otherRuns, ownPrefix, commandPrefix = "", env } = this.#setup;
		const places = { cwd: realPath(cwd), stateFolder, cleanFolder, clone, otherRuns, ownPrefix };
		const allowed = confinement.allowWrite.map((path) => realPath(absolute(cwd, path)));
		const missing = allowed.find((path) => !existsSync(path));
		if (missing) throw new Error(`--allow-write names ${missing}, which does not exist. Create it first.`);
		const [shell, agent] = [this.#program, this.#setup.agentSecrets?.() ?? {}];
		const searchPath = env?.PATH ?? process.env.PATH ?? "";
		const warn = (message: string): void => this.#warnOnce(message);
		this.#sandbox = confinement.strict
			? createStrictSandbox(
					{ ...places, ...confinement.strict, allowed, agent, shell, commandPrefix, searchPath },
					warn,
				)
			: createFence(places, shell, allowed, agent.hidden ?? []);
		(await this.#sandbox.start()).forEach(warn);
	}

	/** Finds a path that the output says was denied, and that the sandbox does refuse. */
	async #findDenial(output: string, role: Role): Promise<{ path: string; reason: string } | undefined> {
		const lines = output.split("\n").filter((line) => DENIAL.test(line));
		// A message may start with the program's path. What it failed to write comes last.
		const paths = lines.flatMap(
			(line) =>
				line
					.replace(/^\S+: (?=.*: )/, "")
					.match(ABSOLUTE_PATH)
					?.at(-1) ?? [],
		);
		if (paths.length === 0) return undefined;
		const reasons = (await this.#sandbox?.refusals("write", paths, role)) ?? [];
		return paths.map((path, index) => ({ path, reason: reasons[index] ?? "" })).find(({ reason }) => reason);
	}

	async #reportDenial(output: string, role: Role): Promise<void> {
		const denial = await this.#findDenial(output, role);
		if (!denial) return;
		const who = role === "set_up" ? "the set-up" : "a check";
		const what = this.confinement?.strict ? "sandbox" : "write fence";
		this.#warnOnce(
			`the ${what} kept ${who} from writing to ${denial.path}. To allow that, add --allow-write with its folder.`,
			role,
		);
	}

	/** A test suite may do the same in every iteration. */
	#warnOnce(message: string, key = message): void {
		if (!this.#warned.has(key)) this.#setup.onWarning?.(message);
		this.#warned.add(key);
	}
}
