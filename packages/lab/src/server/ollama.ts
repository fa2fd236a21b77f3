import { execFile } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { cached, run } from "../live/cache.ts";
import { ollamaProgram } from "./install.ts";
import { type Server, startServer } from "./process.ts";

const SMALL_MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct";
const MODEL_FILES = ["config.json", "tokenizer.json", "tokenizer_config.json", "model.safetensors"];

/** The folder of a real model of 270 MB, which the first call downloads from Hugging Face. */
export function smallModel(): string {
	return cached("SmolLM2-135M-Instruct", (scratch) => {
		const folder = join(scratch, "model");
		mkdirSync(folder);
		const urls = MODEL_FILES.map((name) => `https://huggingface.co/${SMALL_MODEL}/resolve/main/${name}`);
		run(folder, "curl", "--fail", "--fail-early", "--location", "--retry", "3", "--remote-name-all", ...urls);
		return folder;
	});
}

export interface Ollama extends Server {
	/** Imports a GGUF file or a folder of safetensors. `parameters` are those of a Modelfile. */
	create(name: string, from: string, parameters?: Record<string, number>): Promise<void>;
}

/** Starts a real Ollama with its default settings, and with `home` as its home folder. */
export async function startOllama(home: string): Promise<Ollama> {
	const program = ollamaProgram();
	// Only its debug log says when it drops messages from a prompt.
	const env = { PATH: process.env.PATH, HOME: home, OLLAMA_DEBUG: "1", OLLAMA_NO_CLOUD: "1", OLLAMA_HOST: "" };
	const server = await startServer((port) => {
		env.OLLAMA_HOST = `127.0.0.1:${port}`;
		return { program, args: ["serve"], env, healthPath: "/api/version" };
	});
	const template = readFileSync(join(import.meta.dirname, "chat-template.gotmpl"), "utf8");
	return {
		...server,
		async create(name, from, parameters) {
			const settings = Object.entries({ num_thread: 1, ...parameters }).map((pair) => `PARAMETER ${pair.join(" ")}`);
			const modelfile = join(home, `${name}.Modelfile`);
			writeFileSync(modelfile, [`FROM ${from}`, `TEMPLATE """${template.trimEnd()}"""`, ...settings].join("\n"));
			await promisify(execFile)(program, ["create", name, "--file", modelfile], { env });
		},
	};
}
