import { spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { until } from "../until.ts";
import { llamaProgram } from "./install.ts";

export interface ServerOptions {
	/** The path of a GGUF file. */
	model: string;
	contextWindow: number;
	threads?: number;
	/** Turns in the template's own format, which stand between the system prompt and the conversation. */
	workedExample?: string;
}

export interface LlamaServer {
	/** The base URL of its OpenAI API. */
	url: string;
	close(): Promise<void>;
}

const LOG_TAIL = 2000;

/** Starts a real llama-server on loopback, with one slot and an empty cache. */
export async function startLlamaServer(options: ServerOptions): Promise<LlamaServer> {
	const { model, contextWindow, threads = 1, workedExample = "" } = options;
	const port = await freePort();
	const flags = Object.entries({
		model,
		host: "127.0.0.1",
		port,
		threads,
		parallel: 1,
		"ctx-size": contextWindow,
		"flash-attn": "off",
		// conda-forge's build has no instructions for 16-bit floats.
		"cache-type-k": "f32",
		"cache-type-v": "f32",
		"chat-template-file": join(import.meta.dirname, "chat-template.jinja"),
		"chat-template-kwargs": JSON.stringify({ worked_example: workedExample }),
	}).flatMap(([name, value]) => [`--${name}`, String(value)]);
	const child = spawn(llamaProgram("llama-server"), ["--jinja", ...flags], {
		// The maths library has threads of its own.
		env: { ...process.env, MKL_NUM_THREADS: String(threads) },
		stdio: ["ignore", "ignore", "pipe"],
	});
	let log = "";
	child.stderr.setEncoding("utf8").on("data", (text: string) => {
		log = (log + text).slice(-LOG_TAIL);
	});
	const closed = once(child, "close");
	const close = async (): Promise<void> => {
		child.kill("SIGKILL");
		await closed;
	};

	const origin = `http://127.0.0.1:${port}`;
	const isReady = async (): Promise<boolean | undefined> => {
		if (child.exitCode !== null || child.signalCode) throw new Error(`llama-server did not start:\n${log}`);
		return (await fetch(`${origin}/health`).catch(() => undefined))?.ok;
	};
	try {
		await until(isReady, () => log);
	} catch (error) {
		await close();
		throw error;
	}
	return { url: `${origin}/v1`, close };
}

async function freePort(): Promise<number> {
	const probe = createServer().listen(0, "127.0.0.1");
	await once(probe, "listening");
	const { port } = probe.address() as AddressInfo;
	await once(probe.close(), "close");
	return port;
}
