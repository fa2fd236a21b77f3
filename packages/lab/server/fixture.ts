import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as base } from "vitest";
import { Lab } from "../src/lab.ts";
import { type Chain, generateModel, toolCaller } from "../src/server/generated-model.ts";
import { startLlamaServer } from "../src/server/llama-server.ts";
import { smallModel, startOllama } from "../src/server/ollama.ts";
import type { Server } from "../src/server/process.ts";
import { RECORDER } from "../src/server/recorder.ts";

interface Options {
	server: "llama.cpp" | "ollama";
	/** What a generated model says. Ollama also takes a real one. */
	model: Chain | "real";
	/** The server's real window. Ollama has its default without it. */
	window?: number;
	/** The model's entry in models.json. */
	declared?: object;
}

/** Pi's manual has the words of Pi's prompts, so that they take about as many tokens as with a real model. */
const PI_DOCS = join(import.meta.dirname, "..", "node_modules", "pi-1.11.0", "docs");
const SAMPLE = readdirSync(PI_DOCS)
	.filter((name) => name.endsWith(".md"))
	.map((name) => readFileSync(join(PI_DOCS, name), "utf8"))
	.join("\n");

const WORDS = [...new Set(SAMPLE.match(/\b[a-z]{4,}\b/g))].slice(0, 500);

/** Each call changes a file, and prints about 200 tokens that are new. */
export const WORKER: Chain = toolCaller("echo $RANDOM >> calls.txt; sort -R words.txt | head -n 60");

export const untilCalls = (count: number): string =>
	`/loop start Fill calls.txt --check 'n=$(wc -l < calls.txt); echo SCORE: $n; [ $n -ge ${count} ]' --until-done --max 100`;

/** Vitest's `test`, with a `start` fixture that opens a lab on a real server of its own. Its project has a words.txt. */
export const test = base.extend<{ start: (options: Options) => Promise<{ lab: Lab; server: Server }> }>({
	start: async ({ onTestFinished }, use) => {
		await use(async (options) => {
			const folder = mkdtempSync(join(tmpdir(), "pi-model-"));
			onTestFinished(() => rmSync(folder, { recursive: true }));
			const model = options.model === "real" ? smallModel() : join(folder, "model.gguf");
			if (options.model !== "real") await generateModel(model, options.model, SAMPLE);
			const { window = 0 } = options;
			const ollama = options.server === "ollama" ? await startOllama(folder) : undefined;
			const server = ollama ?? (await startLlamaServer({ model, contextWindow: window }));
			onTestFinished(server.close);
			await ollama?.create("weak", model, window ? { num_ctx: window } : {});
			const lab = new Lab({
				serverUrl: server.url,
				extensions: ["loop-mode", RECORDER],
				// Pi takes a model without sizes to have a window of 128,000 tokens.
				model: { contextWindow: undefined, ...options.declared },
				files: { "words.txt": WORDS.join("\n"), "calls.txt": "" },
				git: true,
			});
			onTestFinished(() => lab.close());
			return { lab: await lab.start(), server };
		});
	},
});
