import { execFile } from "node:child_process";
import { existsSync, realpathSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { getDefaultWritePaths, NetworkConfigSchema, SandboxManager } from "@anthropic-ai/sandbox-runtime";
import { digestOf } from "../../digest.ts";
import { quote } from "../protocol.ts";
import { hostOf, loopbackLines, withLoopbackNames } from "./hosts.ts";
import { isWithin, landingOf } from "./places.ts";
import type { Policy } from "./policy.ts";

export interface LauncherOptions {
	/** Where the scripts go. */
	folder: string;
	shell: string;
	hosts: readonly string[];
	removedVariables: readonly string[];
}

const INSTALL = "Install bubblewrap, socat and ripgrep, as in: sudo apt install bubblewrap socat ripgrep";
const NAMESPACES =
	"Bubblewrap must be allowed to create user namespaces. Ubuntu 24.04 needs an AppArmor profile for that, and most containers forbid it.";
/** It holds a program that runs inside the sandbox, and may be installed in a hidden folder. */
const LIBRARY = realpathSync(dirname(dirname(fileURLToPath(import.meta.resolve("@anthropic-ai/sandbox-runtime")))));

/** Has the library write a script for each policy. Asking it for every command would take longer than the command. */
export class Launchers {
	readonly #options: LauncherOptions;
	readonly #hosts: string[];

	constructor(options: LauncherOptions) {
		this.#options = options;
		this.#hosts = withLoopbackNames(options.hosts.map(hostOf));
	}

	async start(): Promise<void> {
		if (process.platform !== "linux" && process.platform !== "darwin")
			throw new Error("It runs on Linux and macOS. On Windows, install WSL 2 and run Pi there.");
		for (const host of this.#options.hosts) {
			if (!NetworkConfigSchema.safeParse({ allowedDomains: [hostOf(host)], deniedDomains: [] }).success)
				throw new Error(`"${host}" is not a host. Write it as example.com, *.example.com or localhost:3000.`);
		}
		const { errors, warnings } = SandboxManager.checkDependencies();
		if (errors.length > 0) throw new Error(`${errors.join(", ")}. ${INSTALL}`);
		// Without that filter a command could ask Docker or the desktop to run something outside.
		if (warnings.some((warning) => warning.includes("seccomp")))
			throw new Error("It cannot block Unix sockets on this kind of processor. Use a container instead.");
		// The library guards dotfiles in the working folder with placeholders. In this one it makes none.
		process.chdir(this.#options.folder);
		await SandboxManager.initialize({
			network: { allowedDomains: this.#hosts, deniedDomains: [], allowLocalBinding: true },
			filesystem: { allowWrite: [], denyWrite: [], denyRead: [] },
			allowPty: true,
		});
	}

	/** The path of a script that runs its argument under this policy. */
	async for(policy: Policy, env: Record<string, string>): Promise<string> {
		const { folder, shell, removedVariables } = this.#options;
		const path = join(folder, `${digestOf(JSON.stringify([process.pid, policy, env]))}.sh`);
		if (existsSync(path)) return path;
		const inside = [
			...Object.entries(env).map(([name, value]) => `export ${name}=${quote(value)}`),
			...loopbackLines(this.#hosts, SandboxManager.getProxyAuthToken()),
			'set -- "$PI_LOOP_CONFINED"; unset PI_LOOP_CONFINED',
			`exec ${quote(shell)} -c "$1"`,
		];
		writeFileSync(`${path}.inside`, inside.join("\n"));
		const filesystem = rulesOf(policy);
		// The library starts this shell three times over, and sh starts faster than bash.
		const wrapped = await SandboxManager.wrapWithSandbox(`. ${quote(`${path}.inside`)}`, "/bin/sh", { filesystem });
		// Keys go before the sandbox starts, or its first process would still have them.
		const names = removedVariables.filter((name) => /^[a-z_]\w*$/i.test(name));
		writeFileSync(path, `unset PI_LOOP_CONFINED ${names.join(" ")}\nexport PI_LOOP_CONFINED="$1"\nexec ${wrapped}\n`);
		return path;
	}

	/** Throws if the system will not run a confined command. */
	async test(launcher: string, cwd: string): Promise<void> {
		await promisify(execFile)("/bin/sh", [launcher, "true"], { cwd, timeout: 60_000 }).catch(({ stderr, message }) => {
			const cause = String(stderr || message).trim();
			throw new Error(/namespace|permitted|permission/i.test(cause) ? `${cause}\n${NAMESPACES}` : cause);
		});
	}

	close(): Promise<void> {
		return SandboxManager.reset();
	}
}

function rulesOf({ writable, sealed, hidden, readable }: Policy) {
	const literal = (paths: readonly string[]) => paths.map((path) => ({ path, literal: true as const }));
	// The library opens a few folders of its own accord, such as npm's logs.
	const extras = getDefaultWritePaths()
		.filter((path) => !path.startsWith("/dev/") && existsSync(path))
		.map((path) => landingOf(path))
		.filter((path) => !writable.some((folder) => isWithin(folder, path) || isWithin(path, folder)));
	return {
		allowWrite: literal(writable),
		denyWrite: literal([...sealed, ...extras]),
		denyRead: literal(hidden),
		allowRead: literal([...readable, LIBRARY]),
	};
}
