import { homedir } from "node:os";
import { basename, join } from "node:path";
import type { ServerLabOptions } from "../lab.ts";
import { startLlamaServer } from "../server/llama-server.ts";
import { fetchModel } from "./download.ts";

/** What one trial needs to reach its model. */
export interface Connection {
	lab: Pick<ServerLabOptions, "serverUrl" | "contextWindow" | "maxTokens" | "env">;
	/** Arguments for Pi. */
	args: string[];
	close?(): Promise<void>;
}

export interface LiveModel {
	name: string;
	/** Tokens for one task, unless `--budget` says otherwise. */
	budget: number;
	connect(): Promise<Connection>;
}

const CONTEXT_WINDOW = 8192;
/** Enough to write any file of the tasks several times over. */
const MAX_REPLY_TOKENS = 256;
/** Pi's own is longer than all else that this model reads in a task. */
const SYSTEM_PROMPT = "You fix files by calling tools. Read a file, then write it back corrected.";

const turn = (role: string, text: string): string => `<|im_start|>${role}\n${text}<|im_end|>\n`;
const result = (text: string): string => turn("user", `<tool_response>\n${text}\n</tool_response>`);
const call = (name: string, args: string, thought = ""): string =>
	turn("assistant", `${thought}<tool_call>\n{"name": "${name}", "arguments": ${args}}\n</tool_call>`);

/** Without an example, the 360M model hardly ever calls a tool. Unless it names the bug first, it writes the file back unchanged. */
const WORKED_EXAMPLE = [
	turn("user", "[loop 1] Goal: half(n) in half.js must return half of n."),
	call("read", '{"path": "half.js"}'),
	result("export const half = (n) => n * 3;\n"),
	call(
		"write",
		'{"path": "half.js", "content": "export const half = (n) => n / 2;\\n"}',
		"The bug is `n * 3`. To return half of n, it must be `n / 2`.\n",
	),
	result("Successfully wrote to half.js"),
	turn("assistant", "I fixed half.js."),
].join("");

/** SmolLM2 on llama-server. Each trial has a new server, so that none gains from another's cache. */
export async function smallModel(size: string, threads: number): Promise<LiveModel> {
	const model = await fetchModel(size);
	return {
		name: `${basename(model, ".gguf")} on llama-server`,
		budget: 8000,
		async connect() {
			const options = { model, threads, contextWindow: CONTEXT_WINDOW, workedExample: WORKED_EXAMPLE };
			const { url, close } = await startLlamaServer(options);
			const lab = { serverUrl: url, contextWindow: CONTEXT_WINDOW, maxTokens: MAX_REPLY_TOKENS };
			return { lab, args: ["--model", "lab/free", "--system-prompt", SYSTEM_PROMPT], close };
		},
	};
}

/** A model of the user's own Pi, with the user's settings and keys. */
export function ownModel(name: string): LiveModel {
	const agentDir = process.env.PI_CODING_AGENT_DIR || join(homedir(), ".pi", "agent");
	const env = { ...process.env, PI_CODING_AGENT_DIR: agentDir };
	// Trials turn extensions off, and Pi's provider for llama.cpp is one.
	const args = ["--model", name, "--extension", "builtin:llama.cpp"];
	// Pi reads the user's models.json, so the lab's own needs no server.
	return { name, budget: 30_000, connect: async () => ({ lab: { serverUrl: "", env }, args }) };
}
