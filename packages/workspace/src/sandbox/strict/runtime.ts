import { existsSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { getDefaultWritePaths, NetworkConfigSchema, SandboxManager } from "@anthropic-ai/sandbox-runtime";
import { x } from "tinyexec";
import { digestOf } from "../../digest.ts";
import { exportsOf, quote } from "../../process/model-command.ts";
import { entriesOf, existing, isWithin, realPath, textOf } from "../paths.ts";
import type { Launch } from "../sandbox.ts";
import { hostOf, loopbackLines, withLoopbackNames } from "./hosts.ts";
import { keyVariables } from "./keys.ts";
import type { Policy, StrictOptions } from "./policy.ts";

const INSTALL = "Install bubblewrap, socat and ripgrep, as in: sudo apt install bubblewrap socat ripgrep";
const NAMESPACES =
	"Bubblewrap must be allowed to create user namespaces. Ubuntu 24.04 needs an AppArmor profile for that, and most containers forbid it.";
const PROXY_SOCKET = /\/(?:claude-http|claude-socks|srt-mux)-[^/]+$/;
/** It holds programs that run inside the sandbox, and may be installed in a hidden folder. */
const LIBRARY = realPath(dirname(dirname(fileURLToPath(import.meta.resolve("@anthropic-ai/sandbox-runtime")))));

type Folders = { control: string; temporary: string };

export async function startRuntime(folders: Folders, hosts: readonly string[]): Promise<void> {
	if (process.platform !== "linux" && process.platform !== "darwin")
		throw new Error("It runs on Linux and macOS. On Windows, install WSL 2 and run Pi there.");
	for (const host of hosts) {
		if (!NetworkConfigSchema.safeParse({ allowedDomains: [hostOf(host)], deniedDomains: [] }).success)
			throw new Error(`"${host}" is not a host. Write it as example.com, *.example.com or localhost:3000.`);
	}
	const { errors } = SandboxManager.checkDependencies();
	if (errors.length > 0) throw new Error(`${errors.join(", ")}. ${INSTALL}`);
	// The library guards dotfiles in the working folder with placeholders. In this one it makes none.
	process.chdir(folders.control);
	await SandboxManager.initialize(configOf(folders, []));
}

/** The words that run the script which follows them, under this policy. They are kept, as the library is slow. */
export async function launcherFor(
	{ shell, agent }: StrictOptions,
	folders: Folders,
	policy: Policy,
	typedHosts: readonly string[],
	env: Record<string, string>,
): Promise<string[]> {
	const hosts = withLoopbackNames(typedHosts.map(hostOf));
	SandboxManager.updateConfig(configOf(folders, hosts));
	const filesystem = rulesOf({ ...policy, hidden: [...policy.hidden, ...outsideSockets()] });
	const path = join(folders.control, `${digestOf(JSON.stringify([process.pid, filesystem, hosts, env]))}.sh`);
	if (existsSync(path)) return ["/bin/sh", path];
	const inside = [
		...exportsOf(env),
		...loopbackLines(hosts, SandboxManager.getProxyAuthToken()),
		'set -- "$PI_LOOP_CONFINED"; unset PI_LOOP_CONFINED',
		`exec ${quote(shell)} -c "$1"`,
	];
	writeFileSync(`${path}.inside`, inside.join("\n"));
	// The library starts this shell three times over, and sh starts faster than bash.
	const wrapped = await SandboxManager.wrapWithSandbox(`. ${quote(`${path}.inside`)}`, "/bin/sh", { filesystem });
	// Keys go before the sandbox starts, or its first process would still have them.
	const removed = keyVariables(agent.variables ?? [])
		.filter((name) => /^[a-z_]\w*$/i.test(name))
		.join(" ");
	writeFileSync(path, `unset PI_LOOP_CONFINED ${removed}\nexport PI_LOOP_CONFINED="$1"\nexec ${wrapped}\n`);
	return ["/bin/sh", path];
}

/** Throws if the system will not run a confined command. */
export async function testRuntime({ words: [program = "", ...args] }: Launch, cwd: string): Promise<void> {
	const { exitCode, stderr } = await x(program, args, { timeout: 60_000, nodePath: false, nodeOptions: { cwd } });
	if (exitCode !== 0)
		throw new Error(/namespace|permitted|permission/i.test(stderr) ? `${stderr}${NAMESPACES}` : stderr);
}

/** Python's multiprocessing, tsx and many test suites talk to their own processes through Unix sockets. */
function configOf(folders: Folders, allowedDomains: string[]): Parameters<typeof SandboxManager.initialize>[0] {
	const sockets =
		process.platform === "linux" ? { allowAllUnixSockets: true } : { allowUnixSockets: [folders.temporary] };
	return {
		network: { allowedDomains, deniedDomains: [], allowLocalBinding: true, ...sockets },
		filesystem: { allowWrite: [], denyWrite: [], denyRead: [] },
		allowPty: true,
	};
}

/** Through a socket such as Docker's or the desktop's, a command could have something run outside. */
function outsideSockets(): string[] {
	const bound = textOf("/proc/net/unix").match(/(?<= )\/.*/g) ?? [];
	// In a container, the host's sockets are mounted, and are not on the container's own list.
	const mounted = textOf("/proc/self/mounts").match(/(?<=^\S+ )\S+(?= (?!nfs|cifs|fuse|autofs))/gm) ?? [];
	const usual = entriesOf("/run").flatMap((entry) => [entry, ...entriesOf(entry)]);
	const isSocket = (path: string): boolean | undefined => statSync(path, { throwIfNoEntry: false })?.isSocket();
	return existing([...new Set([...bound, ...mounted, ...usual])]).filter(
		(path) => isSocket(path) && !PROXY_SOCKET.test(path),
	);
}

function rulesOf({ writable, sealed, hidden, readable }: Policy) {
	const literal = (paths: readonly string[]) => paths.map((path) => ({ path, literal: true as const }));
	// The library opens a few folders of its own accord, such as npm's logs.
	const extras = existing(getDefaultWritePaths().filter((path) => !path.startsWith("/dev/"))).filter(
		(path) => !writable.some((folder) => isWithin(folder, path) || isWithin(path, folder)),
	);
	return {
		allowWrite: literal(writable),
		denyWrite: literal([...new Set([...sealed, ...extras])]),
		denyRead: literal(hidden),
		allowRead: literal([...readable, LIBRARY]),
	};
}
