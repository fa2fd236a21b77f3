import { spawn } from "node:child_process";
import { accessSync, constants, statSync } from "node:fs";
import { delimiter, resolve } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { endMarkedProcesses, signalProcess } from "@pi-tireless/workspace";
import type { RunFolder } from "./run-folder.ts";

const EXTENSION = fileURLToPath(new URL("./extension.ts", import.meta.url));
const DRAIN_MS = 500;

export interface PiProcess {
	signal(signal: NodeJS.Signals): void;
	/** How it ended, as in `exit code 1`. By then, all that it had started has ended too. */
	ended: Promise<string>;
}

/** The full path, since Pi is started in another folder. */
export function findPi(): string {
	const path = (process.env.PATH ?? "")
		.split(delimiter)
		.map((folder) => resolve(folder, "pi"))
		.find(isProgram);
	if (!path)
		throw new Error("There is no pi on the PATH: install it with npm install -g @earendil-works/pi-coding-agent.");
	return path;
}

/** In print mode Pi sends no stream of events, so a long reply costs the supervisor nothing. */
export function startPi(program: string, run: RunFolder, onLine: (line: string) => void): PiProcess {
	const args = ["--extension", EXTENSION, "--session", run.sessionPath, "--print", `/pi-loop ${run.path}`];
	const { cwd } = run;
	const env = { ...process.env, PWD: cwd };
	// In a group of its own, it gets only the signals that the supervisor passes on.
	const child = spawn(program, args, { cwd, env, detached: true, stdio: ["ignore", "ignore", "pipe"] });
	const signal = (name: NodeJS.Signals): void => void (child.pid && signalProcess(-child.pid, name));
	const lines = createInterface({ input: child.stderr }).on("line", onLine);
	const drained = new Promise((done) => lines.on("close", done));
	const exited = new Promise<string>((done) => {
		child.on("error", ({ message }) => done(message));
		child.on("exit", (code, killer) => done(killer ?? `exit code ${code}`));
	});
	const ended = exited.then(async (how) => {
		signal("SIGKILL");
		await endMarkedProcesses(run.mark);
		const timer = setTimeout(() => lines.close(), DRAIN_MS);
		await drained;
		clearTimeout(timer);
		child.stderr.destroy();
		return how;
	});
	return { signal, ended };
}

function isProgram(path: string): boolean {
	try {
		accessSync(path, constants.X_OK);
		return statSync(path).isFile();
	} catch {
		return false;
	}
}
