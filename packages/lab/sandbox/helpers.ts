import { once } from "node:events";
import { mkdirSync } from "node:fs";
import { createServer } from "node:http";
import { homedir } from "node:os";
import { join } from "node:path";
import { onTestFinished, vi } from "vitest";
import { Shell } from "../../workspace/src/index.ts";
import { scratch } from "../../workspace/test/helpers.ts";

const RUSTUP_HOME = process.env.RUSTUP_HOME ?? join(homedir(), ".rustup");
export const REPOSITORY = "git init -q -b main; echo one > file; git add -A; git commit -qm start";

/** A scratch project, whose parent folder is HOME. `confine` returns a function that runs a command in its sandbox. */
export function project(setup = REPOSITORY) {
	const made = scratch();
	const shells = [];
	onTestFinished(async () => {
		for (const shell of shells) await shell.confine(undefined);
		vi.unstubAllEnvs();
		made.remove();
	});
	const unrelated = Object.keys(process.env).filter((name) => /^(?:npm_config_|XDG_|CARGO_HOME)|_proxy$/i.test(name));
	for (const name of unrelated) vi.stubEnv(name, undefined);
	vi.stubEnv("HOME", made.root);
	vi.stubEnv("RUSTUP_HOME", RUSTUP_HOME);
	mkdirSync(made.options.stateFolder);
	made.shell(setup);

	async function confine({ allowWrite = [], ...rules } = {}, options = {}) {
		const shell = new Shell({ ...made.options, ...options });
		shells.push(shell);
		await shell.confine({ allowWrite, strict: { hide: [], allowHosts: [], outsideCommands: [], ...rules } });
		async function run(command, more = {}) {
			let output = "";
			const onOutput = (text) => {
				output += text;
			};
			const result = await shell.run(options.cwd ?? made.cwd, command, { timeoutSeconds: 90, onOutput, ...more });
			return { ...result, output: output.trim() };
		}
		return Object.assign(run, { shell });
	}
	return { ...made, confine };
}

/** A server on the machine's loopback. Returns its host and port. */
export async function serve(answer = (_url) => "served") {
	const server = createServer((request, response) => response.setHeader("ETag", "1").end(answer(request.url)));
	server.listen(0, "127.0.0.1");
	onTestFinished(() => void server.close().closeAllConnections());
	await once(server, "listening");
	return `127.0.0.1:${server.address().port}`;
}

/** Runs each command, and prints those that succeed. */
export function thoseThatWork(commands) {
	return commands.map((command, index) => `(${command}) >/dev/null 2>&1 && echo "works: ${index}"`).join("\n");
}
