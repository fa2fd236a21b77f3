import { createLocalBashOperations } from "@mariozechner/pi-coding-agent";

export type ShellResult = { exitCode: number } | { failure: string };

export interface ShellOptions {
	cwd: string;
	timeoutSeconds: number;
	signal?: AbortSignal;
	env?: NodeJS.ProcessEnv;
	/** Gets stdout and stderr as they come. */
	onOutput(text: string): void;
}

/** Shells report death by signal n as 128 + n. Codes above this range are a program's own. */
const SIGNAL_CODES = { first: 129, last: 159 };

/**
 * Runs a command in bash. On timeout or abort, its whole process group is killed.
 * `pi.exec` will not do: it spares grandchildren, and older Pis report a timeout as success.
 */
export async function runShell(
	command: string,
	{ cwd, timeoutSeconds, signal, env, onOutput }: ShellOptions,
): Promise<ShellResult> {
	const decoder = new TextDecoder();
	const onData = (bytes: Buffer): void => onOutput(decoder.decode(bytes, { stream: true }));
	try {
		const { exitCode } = await createLocalBashOperations().exec(command, cwd, {
			onData,
			signal,
			env,
			timeout: timeoutSeconds,
		});
		const wasKilled = exitCode === null || (exitCode >= SIGNAL_CODES.first && exitCode <= SIGNAL_CODES.last);
		return wasKilled ? { failure: "killed by a signal" } : { exitCode };
	} catch (error) {
		const { message } = error as Error;
		return { failure: message.startsWith("timeout:") ? `timed out after ${timeoutSeconds} s` : message };
	}
}
