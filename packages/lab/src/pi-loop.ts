import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { cliOf, hostUnderTest } from "./hosts.ts";
import { type Lab, PACKAGES } from "./lab.ts";
import { type Exit, PiProcess } from "./pi-process.ts";

const MAIN = join(PACKAGES, "loop-mode", "src", "cli", "main.ts");

export interface RunFacts {
	name: string;
	state: string;
	iteration: number;
	branch: string;
	path: string;
	pid: number | null;
}

/** The `pi-loop` command in a lab, with one of the three Pis on its PATH. */
export class PiLoop {
	readonly env: NodeJS.ProcessEnv;
	readonly #lab: Lab;
	readonly #main: string;
	readonly #pidFile: string;

	constructor(lab: Lab, { host = hostUnderTest(), main = MAIN } = {}) {
		const bin = join(lab.root, "bin");
		this.#lab = lab;
		this.#main = main;
		this.#pidFile = join(lab.root, "pi.pid");
		mkdirSync(bin, { recursive: true });
		const script = `#!/bin/sh\necho $$ > "${this.#pidFile}"\nexec "${process.execPath}" "${cliOf(host)}" "$@"\n`;
		writeFileSync(join(bin, "pi"), script, { mode: 0o755 });
		this.env = { ...lab.env, PATH: [bin, lab.env.PATH].join(delimiter) };
	}

	/** Kills the Pi that was started last. False if it has ended already. */
	killPi(): boolean {
		const pid = Number(read(this.#pidFile));
		const isOurs = pid > 0 && (!existsSync("/proc") || this.#isOurs(pid));
		try {
			return isOurs && process.kill(pid, "SIGKILL");
		} catch {
			return false;
		}
	}

	spawn(args: string[], { folder = "", env = this.env } = {}): PiProcess {
		return this.#lab.own(new PiProcess({ args: [this.#main, ...args], cwd: join(this.#lab.cwd, folder), env }));
	}

	run(...args: string[]): Promise<Exit> {
		return this.spawn(args).exited;
	}

	async ls(): Promise<RunFacts[]> {
		return JSON.parse((await this.run("ls", "--json")).stdout);
	}

	/** The command lines of the processes that have this lab as their home. Empty except on Linux. */
	processes(): string[] {
		return (existsSync("/proc") ? readdirSync("/proc").map(Number) : [])
			.filter((pid) => pid > 0 && this.#isOurs(pid))
			.map((pid) => read(`/proc/${pid}/cmdline`).replaceAll("\0", " ").trim());
	}

	#isOurs(pid: number): boolean {
		return read(`/proc/${pid}/environ`).includes(`HOME=${this.#lab.root}\0`);
	}
}

function read(path: string): string {
	try {
		return readFileSync(path, "utf8");
	} catch {
		return "";
	}
}
