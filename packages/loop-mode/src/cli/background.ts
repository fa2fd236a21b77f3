import { fork } from "node:child_process";
import { complain, print } from "./terminal.ts";

const VARIABLE = "PI_LOOP_BACKGROUND";

/** What the command in the background tells the one that started it. `isRunning`: it need wait no longer. */
export type Notice = { progress: string } | { result: string; isRunning?: boolean };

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

/** Runs this command again without a terminal, and shows what it says until its run is under way. */
export function detach(): Promise<number> {
	const [, script = "", ...args] = process.argv;
	const env = { ...process.env, [VARIABLE]: "1" };
	const child = fork(script, args, { env, detached: true, stdio: ["ignore", "ignore", "ignore", "ipc"] });
	return new Promise((resolve, reject) => {
		child.on("error", reject).on("close", (code) => resolve(code ?? 1));
		child.on("message", (notice: Notice) => {
			if (!("result" in notice)) return complain(notice.progress);
			print(notice.result);
			if (!notice.isRunning) return;
			child.disconnect();
			child.unref();
			resolve(0);
		});
	});
}
