import { type ChildProcess, spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { signalProcess } from "../process/processes.ts";
import type { KeeperCalls, Reply } from "./protocol.ts";

const OLDEST_NODE = "22.12.0";

/**
 * The process that holds the sandbox library. The library has global state, takes over signals, and puts placeholder
 * files into its process's working folder. A process of its own can also tidy up after this one has been killed.
 */
export class KeeperProcess {
	hasExited = false;
	readonly #child: ChildProcess;
	readonly #exited: Promise<void>;
	readonly #pending = new Map<number, { resolve(value: unknown): void; reject(error: Error): void }>();
	#lastId = 0;

	constructor(onWarning: (message: string) => void) {
		const { node, bun } = process.versions;
		if (!bun && node.localeCompare(OLDEST_NODE, "en", { numeric: true }) < 0)
			throw new Error(`It needs Node ${OLDEST_NODE} or later, and this is ${node}. Install a newer Node.`);
		this.#child = spawn(bun ? "node" : process.execPath, keeperArguments(), {
			cwd: "/",
			// Without the marks by which a killed run's leftovers are found and ended.
			env: Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith("PI_LOOP_"))),
			detached: true,
			stdio: ["ignore", "ignore", "pipe", "ipc"],
		});
		let errors = "";
		this.#child.stderr?.on("data", (text) => {
			errors = (errors + text).slice(-2000);
		});
		this.#child.on("message", (reply: Reply) => {
			if ("warning" in reply) return onWarning(reply.warning);
			const call = this.#pending.get(reply.id);
			if (reply.error === undefined) call?.resolve(reply.value);
			else call?.reject(new Error(reply.error));
		});
		this.#exited = new Promise((resolve) => {
			const end = (cause: string): void => {
				this.hasExited = true;
				// If it was killed, its relay to the proxy is still there.
				if (this.#child.pid) signalProcess(-this.#child.pid, "SIGKILL");
				for (const { reject } of this.#pending.values()) reject(new Error(`Its process has ended. ${cause}`.trim()));
				resolve();
			};
			this.#child.on("exit", () => end(/^\w*Error.*/m.exec(errors)?.[0] ?? ""));
			this.#child.on("error", ({ message }) => end(message));
		});
	}

	async call<Name extends keyof KeeperCalls>(
		name: Name,
		...args: Parameters<KeeperCalls[Name]>
	): Promise<Awaited<ReturnType<KeeperCalls[Name]>>> {
		if (!this.#child.connected) throw new Error("Its process has ended.");
		const id = ++this.#lastId;
		const value = await new Promise((resolve, reject) => {
			this.#pending.set(id, { resolve, reject });
			this.#child.send({ id, name, args });
		}).finally(() => this.#pending.delete(id));
		return value as Awaited<ReturnType<KeeperCalls[Name]>>;
	}

	/** Resolves when it has tidied up. */
	close(): Promise<void> {
		if (this.#child.connected) this.#child.disconnect();
		return this.#exited;
	}
}

/** A package has the keeper built beside its bundles. An install from git has only the source. */
function keeperArguments(): string[] {
	const beside = (name: string): string => fileURLToPath(new URL(name, import.meta.url));
	const built = ["sandbox-keeper.mjs", "cli/sandbox-keeper.mjs"].map(beside).find(existsSync);
	return built ? [built] : ["--experimental-strip-types", "--no-warnings", beside("keeper/main.ts")];
}
