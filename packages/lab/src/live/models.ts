import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { homedir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { fastServer, fetchModel } from "./fast-server.ts";

export interface LiveModel {
	/** The base URL of an OpenAI-style API. */
	url: string;
	apiKey?: string;
	/** The model's entry in Pi's models.json. */
	entry: { id: string; contextWindow?: number; maxTokens?: number };
	close?(): void;
}

const CONTEXT_WINDOW = 16_384;
/** Enough to write any file of the tasks twice over. */
const MAX_REPLY_TOKENS = 512;

/** Downloads a model from Hugging Face and serves it on loopback. */
export async function downloadedModel(name: string, threads: number): Promise<LiveModel> {
	const probe = createServer().listen(0, "127.0.0.1");
	await once(probe, "listening");
	const { port } = probe.address() as AddressInfo;
	await once(probe.close(), "close");

	const options = {
		model: fetchModel(name),
		host: "127.0.0.1",
		port,
		threads,
		parallel: 1,
		"ctx-size": CONTEXT_WINDOW,
		// On a CPU it is slower than plain attention.
		"flash-attn": "off",
	};
	const flags = Object.entries(options).flatMap(([flag, value]) => [`--${flag}`, String(value)]);
	const server = spawn(fastServer(), ["--jinja", "--cache-ram", "2048", ...flags], { stdio: "ignore" });
	const close = (): void => void server.kill("SIGKILL");
	process.once("exit", close);
	const origin = `http://127.0.0.1:${port}`;
	// The connection is refused until the server listens.
	while (!(await fetch(`${origin}/health`).catch(() => undefined))?.ok) {
		if (server.exitCode !== null || server.signalCode) throw new Error(`llama-server could not load ${options.model}.`);
		await setTimeout(200);
	}
	return {
		url: `${origin}/v1`,
		entry: { id: name, contextWindow: CONTEXT_WINDOW, maxTokens: MAX_REPLY_TOKENS },
		close,
	};
}

/** A model from the user's models.json, named as provider/id. */
export function ownModel(name: string): LiveModel {
	const path = join(process.env.PI_CODING_AGENT_DIR || join(homedir(), ".pi", "agent"), "models.json");
	const [providerName = "", ...rest] = name.split("/");
	const provider = existsSync(path) ? JSON.parse(readFileSync(path, "utf8")).providers?.[providerName] : undefined;
	const entry = provider?.models?.find(({ id }: LiveModel["entry"]) => id === rest.join("/"));
	if (!entry) throw new Error(`${path} has no model ${name}. Name one as provider/id.`);
	if (provider.api !== "openai-completions") throw new Error(`${name} does not use the openai-completions API.`);
	return { url: provider.baseUrl.replace(/\/$/, ""), apiKey: provider.apiKey, entry };
}
