import type { ChildProcess } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { x } from "tinyexec";
import { endProcesses, trackProcesses } from "./leftovers.ts";
import { signalProcess } from "./processes.ts";

export interface ShellOptions {
	/** By default bash, or `sh` where there is none. */
	shellPath?: string;
	/** Runs before the command, on a line of its own. */
	commandPrefix?: string;
	/** Added to this process's environment. */
	env?: NodeJS.ProcessEnv;
}

export interface CommandOptions extends ShellOptions {
	timeoutSeconds: number;
	signal?: AbortSignal;
	/** Gets stdout and stderr as they come. It must not throw. */
	onOutput?(text: string): void;
	/** Lets what the command started in the background live on after its shell has exited. */
	keepLeftovers?: boolean;
}

export type CommandResult = { exitCode: number } | { failure: string };

/** Nobody is there to close an editor or to type a password. */
export const UNATTENDED_ENV = { GIT_EDITOR: "true", GIT_SEQUENCE_EDITOR: "true", GIT_TERMINAL_PROMPT: "0" };

/** Shells report death by signal n as 128 + n. Codes above this range are a program's own. */
const SIGNAL_CODES = { first: 129, last: 159 };
/** How long output may still arrive after the exit, as from `> >(tee log)`. */
const DRAIN_MS = 150;
/**
 * Node gives a child sockets for its output, and Linux cannot open a socket as `/dev/stderr`. This puts a pipe in
 * between. The `cat` ignores SIGTERM, so that it passes on the last output while the leftovers are being ended.
 */
const THROUGH_PIPE = `exec "$@" > >(trap '' TERM; command -p cat) 2>&1`;

/** Runs a command in a shell. It is over when the shell exits or its time is up, whoever still holds its output. */
export async function runCommand(cwd: string, command: string, options: CommandOptions): Promise<CommandResult> {
	const { shellPath } = options;
	if (shellPath && !existsSync(shellPath)) return { failure: `the shell ${shellPath} does not exist` };
	// The system may refuse to start it, as it does when the command is too long.
	return runProgram(cwd, [shellPath || defaultShell(), "-c", scriptOf(command, options)], options).catch(
		({ message }: Error) => ({
			failure: message,
		}),
	);
}

export function scriptOf(command: string, { commandPrefix }: ShellOptions): string {
	return commandPrefix ? `${commandPrefix}\n${command}` : command;
}

export async function runProgram(cwd: string, words: string[], options: CommandOptions): Promise<CommandResult> {
	if (!existsSync(cwd)) return { failure: `the folder ${cwd} does not exist` };
	const { timeoutSeconds, signal, onOutput = () => {}, keepLeftovers } = options;
	if (signal?.aborted) return { failure: "aborted" };
	const needsPipe = process.platform === "linux" && defaultShell() !== "sh";
	const [program = "", ...args] = needsPipe ? [defaultShell(), "-c", THROUGH_PIPE, "bash", ...words] : words;
	const tracked = trackProcesses();
	const env = { ...UNATTENDED_ENV, ...options.env, ...tracked.env };
	const child = x(program, args, {
		nodePath: false,
		nodeOptions: { cwd, env, detached: process.platform !== "win32", stdio: ["ignore", "pipe", "pipe"] },
	}).process as ChildProcess;
	const streams = [child.stdout, child.stderr];
	for (const stream of streams) stream?.setEncoding("utf8").on("data", onOutput);

	const find = (): number[] => (child.pid ? tracked.find(child.pid) : []);
	const kill = (): void => {
		for (const pid of find()) signalProcess(pid, "SIGKILL");
		child.kill("SIGKILL");
	};
	const over = new AbortController();
	const closed = new Promise((resolve) => child.on("close", resolve));
	process.on("exit", kill);
	try {
		const ended = await Promise.race([
			once(child, "exit").then(([code]) => ({ code: code as number | null })),
			waitAwake(timeoutSeconds, over.signal).then(() => ({ failure: `timed out after ${timeoutSeconds} s` })),
			...(signal ? [once(signal, "abort", over).then(() => ({ failure: "aborted" }))] : []),
		]);
		if ("failure" in ended) kill();
		else await Promise.race([closed, setTimeout(DRAIN_MS, undefined, over)]);
		// A server that a check leaves running would pile up, and answer the next check with old code.
		if ("failure" in ended || !keepLeftovers) await endProcesses(find);
		// After a busy spell timers run first, and the output that is waiting must still be read.
		await Promise.race([closed, setTimeout(DRAIN_MS, undefined, over)]);
		return "failure" in ended ? ended : resultOf(ended.code);
	} finally {
		over.abort();
		process.off("exit", kill);
		for (const stream of streams) stream?.destroy();
	}
}

function resultOf(exitCode: number | null): CommandResult {
	const wasKilled = exitCode === null || (exitCode >= SIGNAL_CODES.first && exitCode <= SIGNAL_CODES.last);
	return wasKilled ? { failure: "killed by a signal" } : { exitCode };
}

/** Waits a second at a time. On macOS one long timer would also count the hours for which the lid was shut. */
async function waitAwake(seconds: number, signal: AbortSignal): Promise<void> {
	for (let left = seconds; left > 0; left--) await setTimeout(Math.min(left, 1) * 1000, undefined, { signal });
}

export function defaultShell(): string {
	const { PATH = "", ProgramFiles = "" } = process.env;
	const [usual, name] =
		process.platform === "win32" ? [join(ProgramFiles, "Git", "bin"), "bash.exe"] : ["/bin", "bash"];
	return [usual, ...PATH.split(delimiter)].map((folder) => join(folder, name)).find(existsSync) ?? "sh";
}
