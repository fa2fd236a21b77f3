import { spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { until } from "../until.ts";

export interface Server {
	/** The base URL of its OpenAI API. */
	url: string;
	log(): string;
	close(): Promise<void>;
}

interface Launch {
	program: string;
	args: string[];
	env: NodeJS.ProcessEnv;
	/** Answers 200 once the server is ready. */
	healthPath: string;
}

/** Starts an inference server on a free port of loopback, and waits until it is ready. */
export async function startServer(launchOn: (port: number) => Launch): Promise<Server> {
	const port = await freePort();
	const { program, args, env, healthPath } = launchOn(port);
	// A group of its own, since Ollama runs each model in a child.
	const child = spawn(program, args, { env, stdio: ["ignore", "ignore", "pipe"], detached: true });
	let log = "";
	child.stderr.setEncoding("utf8").on("data", (text: string) => {
		log += text;
	});
	const closed = once(child, "close");
	const hasEnded = (): boolean => child.exitCode !== null || child.signalCode !== null;
	const kill = (): void => {
		if (child.pid && !hasEnded()) process.kill(-child.pid, "SIGKILL");
	};
	process.once("exit", kill);
	const close = async (): Promise<void> => {
		process.off("exit", kill);
		kill();
		await closed;
	};

	const origin = `http://127.0.0.1:${port}`;
	const isReady = async (): Promise<boolean | undefined> => {
		if (hasEnded()) throw new Error(`${program} did not start:\n${log}`);
		// The connection is refused until the server listens.
		return (await fetch(origin + healthPath).catch(() => undefined))?.ok;
	};
	try {
		await until(isReady, () => log);
	} catch (error) {
		await close();
		throw error;
	}
	return { url: `${origin}/v1`, log: () => log, close };
}

async function freePort(): Promise<number> {
	const probe = createServer().listen(0, "127.0.0.1");
	await once(probe, "listening");
	const { port } = probe.address() as AddressInfo;
	await once(probe.close(), "close");
	return port;
}
