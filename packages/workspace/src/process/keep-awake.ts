import { spawn } from "node:child_process";
import { unmarkedEnv } from "./processes.ts";

/** Each runs `cat`, which ends with its input, and so with this process however that ends. */
const INHIBITORS: Partial<Record<NodeJS.Platform, string[]>> = {
	darwin: ["caffeinate", "-i"],
	linux: ["systemd-inhibit", "--what=idle:sleep", "--who=pi-loop", "--why=A loop is running"],
};

/** Keeps the machine from sleeping, where the system offers that. Returns a function that lets it sleep again. */
export function keepAwake(): () => void {
	const [program, ...args] = INHIBITORS[process.platform] ?? [];
	if (!program) return () => {};
	const child = spawn(program, [...args, "cat"], {
		env: unmarkedEnv(),
		cwd: "/",
		detached: true,
		stdio: ["pipe", "ignore", "ignore"],
	});
	child.on("error", () => {}).unref();
	return () => child.stdin.destroy();
}
