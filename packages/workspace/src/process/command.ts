import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { runChild } from "./child.ts";
import { Leftovers } from "./leftovers.ts";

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

/** Shells report death by signal n as 128 + n. Codes above this range are a program's own. */
const SIGNAL_CODES = { first: 129, last: 159 };

/** Runs a command in a shell. It never rejects. */
export async function runCommand(cwd: string, command: string, options: CommandOptions): Promise<CommandResult> {
	const { shellPath, commandPrefix, env, timeoutSeconds, signal, onOutput, keepLeftovers } = options;
	if (!existsSync(cwd)) return { failure: `the folder ${cwd} does not exist` };
	if (shellPath && !existsSync(shellPath)) return { failure: `the shell ${shellPath} does not exist` };

	const leftovers = new Leftovers();
	const decoders = { stdout: new TextDecoder(), stderr: new TextDecoder() };
	const script = commandPrefix ? `${commandPrefix}\n${command}` : command;
	const result = await runChild(shellPath || defaultShell(), ["-c", script], {
		cwd,
		env: { ...process.env, ...env, ...leftovers.env },
		timeoutSeconds,
		signal,
		onData: (bytes, stream) => onOutput?.(decoders[stream].decode(bytes, { stream: true })),
		kill: (pid) => leftovers.kill(pid),
	});
	// A server that a check leaves running would pile up, and answer the next check with old code.
	if (result.pid && !keepLeftovers) await leftovers.end(result.pid);

	if ("failure" in result) return { failure: result.failure };
	const { exitCode } = result;
	const wasKilled = exitCode >= SIGNAL_CODES.first && exitCode <= SIGNAL_CODES.last;
	return wasKilled ? { failure: "killed by a signal" } : { exitCode };
}

export function defaultShell(): string {
	const { PATH = "", ProgramFiles = "" } = process.env;
	const [usual, name] =
		process.platform === "win32" ? [join(ProgramFiles, "Git", "bin"), "bash.exe"] : ["/bin", "bash"];
	return [usual, ...PATH.split(delimiter)].map((folder) => join(folder, name)).find(existsSync) ?? "sh";
}
