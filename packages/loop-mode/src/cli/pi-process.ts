import { type ChildProcess, spawn } from "node:child_process";
import { statSync } from "node:fs";
import { delimiter, resolve } from "node:path";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { fileURLToPath } from "node:url";
import { endMarkedProcesses, signalProcess } from "@pi-tireless/workspace";
import { CHECKOUT_VARIABLE } from "./pipe.ts";
import type { RunFolder } from "./run-folder.ts";
import { withoutLogins } from "./tracker/logins.ts";

const EXTENSION = fileURLToPath(new URL("./extension.ts", import.meta.url));

export interface PiProcess {
	child: ChildProcess;
	/** How it ended, as in `exit code 1`. By then, all that it had started has ended too. */
	ended: Promise<string>;
}

/** The full path, since Pi is started in another folder. */
export function findPi(): string {
	const paths = (process.env.PATH ?? "").split(delimiter).map((folder) => resolve(folder, "pi"));
	const path = paths.find((path) => statSync(path, { throwIfNoEntry: false })?.isFile());
	if (path) return path;
	throw new Error("There is no pi on the PATH: install it with npm install -g @earendil-works/pi-coding-agent.");
}

/** Starts Pi in print mode, where it stays for as long as the extension's command is pending. */
export function startPi(run: RunFolder, onLine: (line: string) => void): PiProcess {
	const args = ["--extension", EXTENSION, "--session", run.file("session.jsonl"), "--print", `/pi-loop ${run.mark}`];
	const { cwd } = run;
	// With a mark of its own, what Pi leaves behind can be ended while a check goes on.
	const mark = `${run.mark}_PI`;
	const env = { ...process.env, ...withoutLogins(run), PWD: cwd, [mark]: "1", [CHECKOUT_VARIABLE]: run.checkoutCwd };
	// In a process group of its own, Pi does not get the user's Ctrl+C.
	const child = spawn(findPi(), args, { cwd, env, detached: true, stdio: ["ignore", "ignore", "pipe", "ipc"] });
	const stderr = child.stderr as Readable;
	createInterface({ input: stderr }).on("line", onLine);
	const exited = new Promise<string>((done) => {
		child.on("error", ({ message }) => done(message));
		child.on("exit", (code, signal) => done(signal ?? `exit code ${code}`));
	});
	const ended = exited.then(async (how) => {
		if (child.pid) signalProcess(-child.pid, "SIGKILL");
		await endMarkedProcesses(mark);
		stderr.destroy();
		return how;
	});
	return { child, ended };
}
