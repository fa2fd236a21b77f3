import { fork } from "node:child_process";
import { complain, print } from "./terminal.ts";

const VARIABLE = "PI_LOOP_BACKGROUND";

/** What the command in the background tells the one that started it. */
export interface Notice {
	progress?: string;
	result?: string;
	/** The starter need wait no longer. */
	isRunning?: boolean;
}

/** Whether this process is the one in the background. Asks once, so that no process of the run inherits the answer. */
export function claimBackground(): boolean {
	const isBackground = process.env[VARIABLE] !== undefined;
	delete process.env[VARIABLE];
	return isBackground;
}

/** Does nothing once the starter has left. */
export function tellStarter(notice: Notice): void {
	if (process.connected) process.send?.(notice, () => {});
}

/** Runs a command, by default this one, without a terminal. Passes on what it says until its run is under way. */
export function detach(args = process.argv.slice(2), hear = show): Promise<number> {
	const env = { ...process.env, [VARIABLE]: "1" };
	const child = fork(process.argv[1] ?? "", args, {
		env,
		detached: true,
		stdio: ["ignore", "ignore", "ignore", "ipc"],
	});
	return new Promise((resolve, reject) => {
		child.on("error", reject).on("close", (code) => resolve(code ?? 1));
		child.on("message", (notice: Notice) => {
			hear(notice);
			if (!notice.isRunning) return;
			child.disconnect();
			child.unref();
			resolve(0);
		});
	});
}

function show({ progress, result }: Notice): void {
	if (progress !== undefined) complain(progress);
	if (result !== undefined) print(result);
}
