import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { join } from "node:path";
import { grantArgs, launcherPath } from "@deepseek-ai/node-addon-system/landlock-run";
import { xSync } from "tinyexec";
import { unless } from "../errors.ts";
import { withTemporaryFolder } from "../files.ts";
import { entriesOf, existing, isWithin, realPath, temporaryVariables, workFolders } from "./paths.ts";
import type { Role, Sandbox, SandboxOptions } from "./sandbox.ts";
import { usualCaches } from "./usual-caches.ts";

/** Gives the words that run a shell script which can write only to these paths. */
type Launcher = (writable: string[], shell: string, script: string) => string[];

const SEATBELT = "/usr/bin/sandbox-exec";
/** Terminals, shared memory and graphics cards, but no disks. */
const DEVICE = /^\/dev\/(?:null|zero|full|u?random|tty|ptmx|pts|shm|mqueue|nvidia.*|dri|kfd|dxg|kvm)$/;
const NO_FENCE =
	"this system offers no write fence, which needs macOS, or Linux 5.19 with Landlock. The model's commands can write wherever you can, and only Pi's file tools are kept to the run's folder.";

/** Lets commands write only to the run's folders, temporary folders, the usual caches and `allowed`. */
export function createFence(options: SandboxOptions, warn: (message: string) => void): Sandbox {
	const { cwd, clone, stateFolder, cleanFolder, shell, allowed, agent } = options;
	const guarded = existing([clone?.checkout, stateFolder, cleanFolder, ...(agent.hidden ?? [])]);
	// Landlock cannot take a folder out of a writable one, so a folder that holds a guarded one stays read-only.
	const isHarmless = (path: string): boolean => {
		const folder = realPath(path);
		return !isWithin(folder, ...guarded) && ![...guarded, realPath(homedir())].some((kept) => isWithin(kept, folder));
	};
	const isTmpOpen = isHarmless(tmpdir());
	const temporaryFolder = realPath(isTmpOpen ? tmpdir() : mkdtempSync(join(tmpdir(), "pi-loop-")));
	const shared = existing([...temporaryFolders().filter(isHarmless), ...usualCaches(isHarmless), temporaryFolder]);
	const devices =
		process.platform === "linux"
			? ["/proc", ...existing(entriesOf("/dev").filter((path) => DEVICE.test(path)))]
			: ["/dev"];
	const env = {
		...temporaryVariables(temporaryFolder),
		...(!isHarmless(process.env.XDG_CACHE_HOME || join(homedir(), ".cache")) && {
			XDG_CACHE_HOME: join(temporaryFolder, "pi-loop-cache"),
		}),
	};
	// Landlock refuses to start a command if one of the paths has been deleted.
	const writableBy = (role: Role): string[] => [
		...workFolders(options, role),
		...[...shared, ...allowed].filter(existsSync),
	];
	let launcher: Launcher | undefined;

	return {
		temporaryFolder,
		async start() {
			launcher = await withTemporaryFolder(async (folder) => findLauncher(realPath(folder)));
			if (!launcher) warn(NO_FENCE);
		},
		enter: async (script, role) => ({
			words: launcher?.([...writableBy(role), ...devices], shell, script) ?? [shell, "-c", script],
			env,
		}),
		leave: async () => {},
		async refusals(access, paths, role) {
			const writable = writableBy(role);
			return paths.map((path) =>
				access === "read" || isWithin(realPath(path), ...writable)
					? ""
					: `${path} is read-only. Your copy of the project is ${cwd}: write there, or in ${temporaryFolder}.`,
			);
		},
		async close() {
			// A test may have left a read-only folder behind.
			if (!isTmpOpen) unless(["EACCES", "ENOTEMPTY"], () => rmSync(temporaryFolder, { recursive: true, force: true }));
		},
	};
}

function temporaryFolders(): string[] {
	// On macOS, `mktemp` and the compilers ask the system for these, whatever TMPDIR says.
	const asked = process.platform === "darwin" ? ["DARWIN_USER_TEMP_DIR", "DARWIN_USER_CACHE_DIR"] : [];
	const answers = asked.map((name) => xSync("/usr/bin/getconf", [name]).stdout.trim());
	return existing([tmpdir(), "/tmp", "/var/tmp", process.env.XDG_RUNTIME_DIR, ...answers]);
}

/** Tries the system's mechanism in `folder`. Undefined if there is none that works. */
function findLauncher(folder: string): Launcher | undefined {
	const [path, launcher] = process.platform === "darwin" ? [SEATBELT, seatbelt] : [launcherPath(), landlock];
	if (!existsSync(path)) return undefined;
	// Before Linux 5.19, Landlock forbids linking or moving a file to another folder, which most builds do.
	const [program = "", ...args] = launcher([folder], "/bin/sh", "mkdir a && : > b && ln b a/b");
	const { exitCode, stderr } = xSync(program, args, { nodeOptions: { cwd: folder } });
	if (exitCode !== 0) return undefined;
	return stderr ? withoutRemarks(launcher) : launcher;
}

const landlock: Launcher = (readWrite, shell, script) => {
	return [launcherPath(), ...grantArgs({ readOnly: ["/"], readWrite }), "--", shell, "-c", script];
};

const seatbelt: Launcher = (writable, shell, script) => {
	const paths = writable.map((path) => `(subpath ${JSON.stringify(path)})`).join(" ");
	return [
		SEATBELT,
		"-p",
		`(version 1) (allow default) (deny file-write*) (allow file-write* ${paths})`,
		shell,
		"-c",
		script,
	];
};

/** Before Linux 6.10, the launcher would add a line about Landlock's version to the output of every command. */
function withoutRemarks(launcher: Launcher): Launcher {
	const silenced = ["/bin/sh", "-c", 'exec "$@" 3>&2 2>/dev/null', "sh"];
	return (writable, shell, script) => [...silenced, ...launcher(writable, shell, `exec 2>&3 3>&-\n${script}`)];
}
