import { fork } from "node:child_process";

const VARIABLE = "PI_LOOP_BACKGROUND";

/** What the command in the background tells the one that started it. */
type Notice = { stream: "stdout" | "stderr"; text: string } | "running";

/** Set if this is the process in the background, to the text that its starter has read from stdin. */
export const startersInput = process.env[VARIABLE];
export const isInBackground = startersInput !== undefined;
// A pi-loop that the model or a check starts is not in the background.
delete process.env[VARIABLE];

/** Does nothing once the starter has left. */
export function tellStarter(notice: Notice): void {
	if (isInBackground && process.connected) process.send?.(notice, () => {});
}

/** Gives this command again, without a terminal. Passes on what it says until its run is under way. */
export function detach(input = ""): Promise<number> {
	const child = fork(process.argv[1] ?? "", process.argv.slice(2), {
		env: { ...process.env, [VARIABLE]: input },
		detached: true,
		stdio: ["ignore", "ignore", "ignore", "ipc"],
	});
	return new Promise((resolve, reject) => {
		child.on("error", reject).on("close", (code) => resolve(code ?? 1));
		child.on("message", (notice: Notice) => {
			if (notice !== "running") return void process[notice.stream].write(notice.text);
			child.disconnect();
			child.unref();
			resolve(0);
		});
	});
}
