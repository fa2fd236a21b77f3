import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as base } from "vitest";
import { Lab } from "../src/lab.ts";
import { type Chain, generateModel } from "../src/server/generated-model.ts";
import { startLlamaServer } from "../src/server/llama-server.ts";
import { RECORDER } from "../src/server/recorder.ts";

interface Options {
	chain: Chain;
	/** The server's real window. */
	window: number;
	/** The window in models.json, if it is another. */
	declared?: number;
}

/** Pi's manual has the words of Pi's prompts, so that they take about as many tokens as with a real model. */
const PI_DOCS = join(import.meta.dirname, "..", "node_modules", "pi-1.11.0", "docs");
const SAMPLE = readdirSync(PI_DOCS)
	.filter((name) => name.endsWith(".md"))
	.map((name) => readFileSync(join(PI_DOCS, name), "utf8"))
	.join("\n");

const WORDS = [...new Set(SAMPLE.match(/\b[a-z]{4,}\b/g))].slice(0, 500);

/** Vitest's `test`, with a `start` fixture that opens a lab on a llama-server of its own. Its project has a words.txt. */
export const test = base.extend<{ start: (options: Options) => Promise<Lab> }>({
	start: async ({ onTestFinished }, use) => {
		await use(async ({ chain, window, declared = window }) => {
			const folder = mkdtempSync(join(tmpdir(), "pi-model-"));
			onTestFinished(() => rmSync(folder, { recursive: true }));
			const model = join(folder, "model.gguf");
			await generateModel(model, chain, SAMPLE);
			const server = await startLlamaServer({ model, contextWindow: window });
			onTestFinished(server.close);
			const lab = new Lab({
				serverUrl: server.url,
				extensions: ["loop-mode", RECORDER],
				contextWindow: declared,
				files: { "words.txt": WORDS.join("\n"), "calls.txt": "" },
				git: true,
			});
			onTestFinished(() => lab.close());
			return lab.start();
		});
	},
});
