import { spawn } from "node:child_process";
import { createServer } from "node:net";
import { listen } from "./loopback.ts";

export interface GitServer {
	url: string;
	close(): void;
}

/** Serves the repositories under `folder`, read-only, on loopback. Pi refuses a file:// URL as a git source. */
export async function startGitServer(folder: string): Promise<GitServer> {
	const server = createServer({ pauseOnConnect: true }, (socket) => {
		const args = ["daemon", "--inetd", "--export-all", "--log-destination=none", `--base-path=${folder}`];
		spawn("git", args, { stdio: [socket, socket, "ignore"] }).on("close", () => socket.destroy());
	});
	return { url: `git://${await listen(server)}`, close: () => server.close() };
}
