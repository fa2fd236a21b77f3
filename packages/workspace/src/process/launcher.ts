import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { rmSync, writeFileSync } from "node:fs";
import type { Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { signalProcess } from "./processes.ts";

export interface LaunchOptions {
	cwd: string;
	/** Added to this process's environment. */
	env: NodeJS.ProcessEnv;
	input?: Buffer | string;
	timeoutSeconds: number;
}

export type Launched = { exitCode: number; stdout: Buffer; stderr: Buffer } | { failure: string };

const IDLE_MS = 2000;

const quote = (word: string): string => `'${word.replaceAll("'", `'\\''`)}'`;

/**
 * Starts short programs from small shells that stay around for a moment. Node starts a program by copying itself, which
 * in a process of Pi's size takes several times as long as a git command does, and blocks everything else meanwhile.
 */
export class Launcher {
	readonly #idle = new Map<Shell, NodeJS.Timeout>();

	async run(
		program: string,
		args: readonly string[],
		{ cwd, env, input, timeoutSeconds }: LaunchOptions,
	): Promise<Launched> {
		const inputFile = input === undefined ? undefined : join(tmpdir(), `pi-loop-${randomUUID()}`);
		if (inputFile) writeFileSync(inputFile, input ?? "", { flag: "wx", mode: 0o600 });
		const variables = Object.entries(env).map(([name, value = ""]) => `${name}=${quote(value)}`);
		const words = [...variables, ...[program, ...args].map(quote), "<", quote(inputFile ?? "/dev/null")];
		const shell = this.#take();
		const result = await shell.run(`cd ${quote(cwd)} && ${words.join(" ")}`, timeoutSeconds);
		if (inputFile) rmSync(inputFile, { force: true });
		this.#idle.set(shell, setTimeout(() => this.#remove(shell).close(), IDLE_MS).unref());
		return result;
	}

	#take(): Shell {
		for (const shell of this.#idle.keys()) if (this.#remove(shell).isAlive) return shell;
		return new Shell();
	}

	#remove(shell: Shell): Shell {
		clearTimeout(this.#idle.get(shell));
		this.#idle.delete(shell);
		return shell;
	}
}

/** Runs one command at a time. It ends with its input, so it does not outlive this process. */
class Shell {
	isAlive = true;
	readonly #child: ChildProcessWithoutNullStreams = spawn("/bin/sh", { cwd: "/", detached: true });
	readonly #end = randomUUID();
	#onFailure: ((failure: string) => void) | undefined;

	constructor() {
		const child = this.#child;
		const fail = (failure: string): void => {
			this.isAlive = false;
			this.#onFailure?.(failure);
		};
		child.on("error", ({ message }) => fail(message)).on("exit", () => fail("killed by a signal"));
		child.stdin.on("error", () => {});
		// While a command runs, its timer keeps this process alive.
		for (const handle of [child, ...([child.stdin, child.stdout, child.stderr] as Socket[])]) handle.unref();
	}

	run(command: string, timeoutSeconds: number): Promise<Launched> {
		const child = this.#child;
		let timer: NodeJS.Timeout;
		return new Promise<Launched>((resolve) => {
			this.#onFailure = (failure) => resolve({ failure });
			timer = setTimeout(() => {
				this.isAlive = false;
				if (child.pid) signalProcess(-child.pid, "SIGKILL");
				resolve({ failure: `timed out after ${timeoutSeconds} s` });
			}, timeoutSeconds * 1000);
			void Promise.all([this.#read("stdout"), this.#read("stderr")]).then(([stdout, stderr]) =>
				resolve({ exitCode: Number(stderr.subarray(-3)), stdout, stderr: stderr.subarray(0, -3) }),
			);
			child.stdin.write(`${command}; printf '%03d%s' $? ${this.#end} >&2; printf ${this.#end}; cd /\n`);
		}).finally(() => clearTimeout(timer));
	}

	close(): void {
		this.#child.stdin.end();
	}

	/** All that comes before the end mark. */
	#read(name: "stdout" | "stderr"): Promise<Buffer> {
		const stream = this.#child[name];
		const { length } = this.#end;
		const chunks: Buffer[] = [];
		let tail = "";
		return new Promise((resolve) => {
			const onData = (bytes: Buffer): void => {
				chunks.push(bytes);
				tail = (tail + bytes.subarray(-length).toString("latin1")).slice(-length);
				if (tail !== this.#end) return;
				stream.off("data", onData);
				resolve(Buffer.concat(chunks).subarray(0, -length));
			};
			stream.on("data", onData);
		});
	}
}
