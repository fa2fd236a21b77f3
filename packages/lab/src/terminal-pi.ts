import { execFileSync, spawnSync } from "node:child_process";
import type { Launch } from "./pi-process.ts";
import { until } from "./until.ts";

export function hasTmux(): boolean {
	return spawnSync("tmux", ["-V"]).status === 0;
}

/** Pi in a real terminal, on a tmux server of its own. */
export class TerminalPi {
	readonly #socket: string;
	readonly #env: NodeJS.ProcessEnv;

	constructor({ args, cwd, env }: Launch, socket: string, size = { columns: 100, rows: 50 }) {
		this.#socket = socket;
		this.#env = env;
		const geometry = ["-x", String(size.columns), "-y", String(size.rows)];
		this.#tmux("-f", "/dev/null", "new-session", "-d", ...geometry, "-c", cwd, process.execPath, ...args);
	}

	/** Pi draws its editor and footer before it takes a prompt. It titles the window once it does. */
	async ready(): Promise<void> {
		await until(
			() => this.#tmux("display-message", "-p", "#{pane_title}").startsWith("π - "),
			() => this.screen(),
		);
	}

	screen({ colours = false } = {}): string {
		return this.#tmux("capture-pane", "-p", ...(colours ? ["-e"] : []));
	}

	async shows(pattern: RegExp): Promise<void> {
		await until(
			() => pattern.test(this.screen()),
			() => this.screen(),
		);
	}

	/** Takes tmux's names for keys, such as `Escape` and `C-c`. */
	press(key: string): void {
		this.#tmux("send-keys", key);
	}

	write(text: string): void {
		this.#tmux("send-keys", "-l", "--", text);
	}

	/** Pastes, so that no completion list opens and takes the Enter. */
	type(line: string): void {
		this.write(`\x1b[200~${line}\x1b[201~`);
		this.press("Enter");
	}

	async kill(): Promise<void> {
		// On a mere hang-up, Pi would go on writing its files while the lab is being removed.
		const { stdout } = spawnSync("tmux", ["-S", this.#socket, "list-panes", "-F", "#{pane_pid}"], { encoding: "utf8" });
		if (Number(stdout) > 0) process.kill(Number(stdout), "SIGKILL");
		spawnSync("tmux", ["-S", this.#socket, "kill-server"]);
	}

	#tmux(...args: string[]): string {
		return execFileSync("tmux", ["-u", "-S", this.#socket, ...args], { env: this.#env, encoding: "utf8" });
	}
}
