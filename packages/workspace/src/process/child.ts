import { spawn } from "node:child_process";
import { signalProcess } from "./processes.ts";

export interface ChildOptions {
	cwd: string;
	env: NodeJS.ProcessEnv;
	timeoutSeconds: number;
	signal?: AbortSignal;
	input?: Buffer | string;
	onData(bytes: Buffer, stream: "stdout" | "stderr"): void;
	/** Kills all that the child has started. It is also called if this process exits first. */
	kill?(pid: number): void;
}

export type ChildResult = { exitCode: number; pid: number } | { failure: string; pid?: number };

/** How long output may still arrive after the exit, as from `> >(tee log)`. */
const DRAIN_MS = 150;
const MAX_TIMER_MS = 2 ** 31 - 1;

/** Runs a program in its own process group. It is over when it exits or its time is up, whoever holds its pipes. */
export function runChild(program: string, args: readonly string[], options: ChildOptions): Promise<ChildResult> {
	const { cwd, env, timeoutSeconds, signal, input, onData, kill } = options;
	if (signal?.aborted) return Promise.resolve({ failure: "aborted" });
	return new Promise<ChildResult>((resolve) => {
		const child = spawn(program, args, {
			cwd,
			env,
			detached: process.platform !== "win32",
			stdio: [input === undefined ? "ignore" : "pipe", "pipe", "pipe"],
			windowsHide: true,
		});
		const { pid } = child;
		let isOver = false;
		let timer = setTimeout(
			() => cutShort(`timed out after ${timeoutSeconds} s`),
			Math.min(timeoutSeconds * 1000, MAX_TIMER_MS),
		);

		function finish(result: ChildResult): void {
			isOver = true;
			clearTimeout(timer);
			signal?.removeEventListener("abort", abort);
			process.off("exit", abort);
			for (const stream of child.stdio ?? []) stream?.destroy();
			child.unref();
			resolve(result);
		}
		function cutShort(failure: string): void {
			if (pid) (kill ?? killGroup)(pid);
			child.kill("SIGKILL");
			finish({ failure });
		}
		function abort(): void {
			cutShort("aborted");
		}

		signal?.addEventListener("abort", abort);
		if (kill) process.on("exit", abort);
		// A program that exits before it has read its input reports that through its exit code.
		child.stdin?.on("error", () => {}).end(input);
		child.stdout?.on("data", (bytes: Buffer) => onData(bytes, "stdout"));
		child.stderr?.on("data", (bytes: Buffer) => onData(bytes, "stderr"));
		child.on("error", ({ message }) => finish({ failure: message }));
		child.on("exit", (exitCode) => {
			if (isOver || !pid) return;
			const done = (): void => finish(exitCode === null ? { failure: "killed by a signal", pid } : { exitCode, pid });
			clearTimeout(timer);
			// After a busy spell timers run first, and the output that is waiting must still be read.
			timer = setTimeout(() => setImmediate(done), DRAIN_MS);
			child.on("close", done);
		});
	}).catch((error: Error) => ({ failure: error.message }));
}

function killGroup(pid: number): void {
	signalProcess(-pid, "SIGKILL");
}
