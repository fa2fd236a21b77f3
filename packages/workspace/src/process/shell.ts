import { existsSync } from "node:fs";
import { relative } from "node:path";
import { createFence } from "../sandbox/fence.ts";
import { absolute, isWithin, realPath } from "../sandbox/paths.ts";
import type { Access, AgentSecrets, Confinement, Places, Role, Sandbox } from "../sandbox/sandbox.ts";
import { createStrictSandbox } from "../sandbox/strict/client.ts";
import { lockFolders } from "../sandbox/usual-caches.ts";
import { secretSources } from "../secret-sources.ts";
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
import { modelScript } from "./model-command.ts";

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

const DENIAL = /permission denied|AccessDenied|read-only file system|operation not permitted|\bE(?:ACCES|ROFS|PERM)\b/i;
/** How coreutils, Python, Node and SQLite report a write that failed, where they may name no absolute path. */
const FAILED_WRITE =
	/^.{0,200}(?:(?:cannot (?:create|touch|remove)|\[Errno \d+\]|\bE[A-Z]{4,5}:).{0,200}(?:permission denied|read-only file)|unable to open database file|readonly database).{0,200}/im;
/** A message may start with the path of the program. What that failed to write comes last. */
const PROGRAM = /^\S+: (?=.*: )/;
const ABSOLUTE_PATH = /(?<=^|[\s'"`‘“(=])\/[^\s'"`’”:,)]+/g;
/** A socket that was to be hidden has closed meanwhile, so the command has not started. */
const LOST_MOUNT_POINT = /^bwrap: Can't create file /;
const OUTPUT_SEARCHED = 64_000;

/** Runs a loop's commands, inside the fence or the sandbox that is in force. */
export class Shell {
	confinement: Confinement | undefined;
	/** Shell lines that run before each command of the model's. */
	modelPrefix = "";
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
		const script = this.#inCopy(this.#setup.cwd, this.modelPrefix + command);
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
		if (LOST_MOUNT_POINT.test(output)) return "The sandbox did not start this command. Run it again as it is.";
		return (await this.#findDenial(output, "model"))?.reason ?? "";
	}

	/** The path that a check's output says it could not write, if that is the doing of the fence or the sandbox. */
	async deniedPath(output: string): Promise<string | undefined> {
		return (await this.#findDenial(output, "check"))?.path;
	}

	/** Whether the model works in a clone of its own, where writes are fenced by default. */
	get hasClone(): boolean {
		return this.#setup.clone !== undefined;
	}

	secretSources(): string[] {
		return secretSources(this.#setup, this.#setup.agentSecrets?.().keys ?? []);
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
		const { cwd, stateFolder, cleanFolder, clone, otherRuns, ownPrefix, commandPrefix, env } = this.#setup;
		const places = { cwd: realPath(cwd), stateFolder, cleanFolder, clone, otherRuns, ownPrefix };
		const allowed = confinement.allowWrite.map((path) => realPath(absolute(cwd, path)));
		const missing = allowed.find((path) => !existsSync(path));
		if (missing) throw new Error(`--allow-write names ${missing}, which does not exist. Create it first.`);
		const agent = this.#setup.agentSecrets?.() ?? {};
		const options = {
			...places,
			allowed: [...allowed, ...lockFolders()],
			agent,
			shell: this.#program,
			commandPrefix,
			env,
		};
		const warn = (message: string): void => this.#warnOnce(message);
		const { strict } = confinement;
		this.#sandbox = strict ? createStrictSandbox({ ...options, ...strict }, warn) : createFence(options, warn);
		await this.#sandbox.start();
	}

	/** Finds a path that the output says was denied, and that the sandbox does refuse. */
	async #findDenial(output: string, role: Role): Promise<{ path: string; reason: string } | undefined> {
		const lines = output.split("\n").filter((line) => DENIAL.test(line));
		const paths = lines.flatMap((line) => line.replace(PROGRAM, "").match(ABSOLUTE_PATH)?.at(-1) ?? []);
		if (paths.length === 0) return undefined;
		const reasons = (await this.#sandbox?.refusals("write", paths, role)) ?? [];
		return paths.map((path, index) => ({ path, reason: reasons[index] ?? "" })).find(({ reason }) => reason);
	}

	async #reportDenial(output: string, role: Role): Promise<void> {
		const denial = await this.#findDenial(output, role);
		const who = role === "set_up" ? "the set-up" : "a check";
		const what = this.confinement?.strict ? "sandbox" : "write fence";
		const advice = "To allow that, add --allow-write with its folder.";
		const line = FAILED_WRITE.exec(output)?.[0].replace(PROGRAM, "");
		if (denial) this.#warnOnce(`the ${what} kept ${who} from writing to ${denial.path}. ${advice}`, role);
		else if (line && !line.match(ABSOLUTE_PATH))
			this.#warnOnce(
				`the ${what} may have kept ${who} from writing: ${JSON.stringify(line.trim())}. ${advice}`,
				`${role}?`,
			);
	}

	/** A test suite may do the same in every iteration. */
	#warnOnce(message: string, key = message): void {
		if (!this.#warned.has(key)) this.#setup.onWarning?.(message);
		this.#warned.add(key);
	}
}
