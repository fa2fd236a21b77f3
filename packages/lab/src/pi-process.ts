import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";

export interface Launch {
	args: string[];
	cwd: string;
	env: NodeJS.ProcessEnv;
}

export interface Exit {
	code: number | null;
	stdout: string;
	stderr: string;
}

/** A real Pi, as a child process. */
export class PiProcess {
	readonly child: ChildProcessWithoutNullStreams;
	readonly exited: Promise<Exit>;
	stderr = "";
	#stdout = "";

	constructor({ args, cwd, env }: Launch, { keepsStdout = true } = {}) {
		this.child = spawn(process.execPath, args, { cwd, env });
		this.child.stdout.setEncoding("utf8").on("data", (text: string) => {
			if (keepsStdout) this.#stdout += text;
		});
		this.child.stderr.setEncoding("utf8").on("data", (text: string) => {
			this.stderr += text;
		});
		this.exited = new Promise((resolve) => {
			this.child.on("close", (code) => resolve({ code, stdout: this.#stdout, stderr: this.stderr }));
		});
	}

	kill(signal: NodeJS.Signals = "SIGKILL"): Promise<Exit> {
		this.child.kill(signal);
		return this.exited;
	}
}
