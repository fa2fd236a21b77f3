import { join } from "node:path";
import { llamaServerProgram } from "./install.ts";
import { type Server, startServer } from "./process.ts";

export interface ServerOptions {
	/** The path of a GGUF file. */
	model: string;
	contextWindow: number;
}

/** Starts a real llama-server on loopback, with one slot and an empty cache. */
export function startLlamaServer({ model, contextWindow }: ServerOptions): Promise<Server> {
	const flags = Object.entries({
		model,
		host: "127.0.0.1",
		threads: 1,
		parallel: 1,
		"ctx-size": contextWindow,
		"flash-attn": "off",
		// conda-forge's build has no instructions for 16-bit floats.
		"cache-type-k": "f32",
		"cache-type-v": "f32",
		"chat-template-file": join(import.meta.dirname, "chat-template.jinja"),
	}).flatMap(([name, value]) => [`--${name}`, String(value)]);
	return startServer((port) => ({
		program: llamaServerProgram(),
		args: ["--jinja", "--port", String(port), ...flags],
		// The maths library has threads of its own.
		env: { ...process.env, MKL_NUM_THREADS: "1" },
		healthPath: "/health",
	}));
}
