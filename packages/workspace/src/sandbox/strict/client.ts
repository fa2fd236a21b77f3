import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { createBirpc } from "birpc";
import { signalProcess, unmarkedEnv } from "../../process/processes.ts";
import { realPath } from "../paths.ts";
import type { Sandbox } from "../sandbox.ts";
import type { Calls } from "./main.ts";
import type { StrictOptions } from "./policy.ts";

const OLDEST_NODE = "22.12.0";

/**
 * The strict sandbox lives in a process of its own, because its library has global state, takes over signals and
 * writes to the working folder. That process also tidies up if this one is killed.
 */
export function createStrictSandbox(options: Omit<StrictOptions, "root">, warn: (message: string) => void): Sandbox {
	const root = realPath(mkdtempSync(join(tmpdir(), "pi-loop-sandbox-")));
	const temporaryFolder = join(root, "tmp");
	mkdirSync(temporaryFolder);
	let child: ChildProcess | undefined;
	let started: Promise<Calls> | undefined;

	async function start(): Promise<Calls> {
		child = spawnServer(root);
		const { pid } = child;
		const calls = createBirpc<Calls, { warn: typeof warn }>(
			{ warn },
			{
				post: (data) => child?.send(data, () => {}),
				on: (listener) => child?.on("message", listener),
				timeout: -1,
			},
		);
		child.on("error", (error) => calls.$close(error));
		child.on("exit", () => {
			started = undefined;
			// If it was killed, its relay to the proxy is still there.
			if (pid) signalProcess(-pid, "SIGKILL");
			calls.$close(new Error("The sandbox's process has ended."));
		});
		await calls.start({ ...options, root });
		return calls;
	}
	const server = (): Promise<Calls> =>
		(started ??= start().catch(({ message }: Error) => {
			throw new Error(`The sandbox cannot start. ${message}`);
		}));

	return {
		temporaryFolder,
		start: server,
		enter: async (script, role) => (await server()).enter(script, role),
		leave: async () =>
			(await started)?.leave().catch(({ message }: Error) => warn(`the sandbox could not tidy up. ${message}`)),
		refusals: async (access, paths, role) => (await server()).refusals(access, paths, role),
		async close() {
			if (!child?.connected) return;
			child.disconnect();
			await once(child, "exit");
		},
	};
}

function spawnServer(root: string): ChildProcess {
	const { node, bun } = process.versions;
	if (!bun && node.localeCompare(OLDEST_NODE, "en", { numeric: true }) < 0)
		throw new Error(`It needs Node ${OLDEST_NODE} or later, and this is ${node}. Install a newer Node.`);
	// A package has the server built beside its bundles. An install from git has only the source.
	const beside = (name: string): string => fileURLToPath(new URL(name, import.meta.url));
	const built = ["sandbox-server.mjs", "../cli/sandbox-server.mjs"].map(beside).find(existsSync);
	const program = built ? [built] : ["--experimental-strip-types", "--no-warnings", beside("main.ts")];
	return spawn(bun ? "node" : process.execPath, [...program, root], {
		cwd: "/",
		env: unmarkedEnv(),
		detached: true,
		serialization: "advanced",
		stdio: ["ignore", "ignore", "ignore", "ipc"],
	});
}
