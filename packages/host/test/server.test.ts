import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { servedSampling, servedWindow } from "../src/server.ts";

/** The base URL of a server that has only these paths. Ollama and llama.cpp themselves are run by `test:server`. */
async function serving(answers) {
	const server = createServer(({ url }, response) => {
		const answer = answers[url.split("?")[0]];
		response.writeHead(answer ? 200 : 404).end(answer ? JSON.stringify(answer) : "Not found");
	}).listen(0, "127.0.0.1");
	onTestFinished(() => void server.close());
	await once(server, "listening");
	return `http://127.0.0.1:${server.address().port}/v1/`;
}

const instance = (id, context_length) => ({ key: id, loaded_instances: [{ id, config: { context_length } }] });

test.for([
	["ollama", { "/api/ps": { models: [{ name: "other" }, { name: "Coder:latest", context_length: 8192 }] } }],
	["lm-studio", { "/api/v1/models": { models: [instance("other", 512), instance("coder", 8192)] } }],
	["vllm", { "/v1/models": { data: [{ id: "other" }, { id: "coder", max_model_len: 8192 }] } }],
	[
		"llama.cpp",
		{ "/v1/models": { data: [{ id: "coder" }] }, "/props": { default_generation_settings: { n_ctx: 8192 } } },
	],
])("reads the window of the right model from %s", async ([server, answers]) => {
	expect(await servedWindow(await serving(answers), "coder")).toEqual({ server, window: 8192 });
});

test("a server that answers in another way states no window", async () => {
	const url = await serving({
		"/api/ps": { error: "Unexpected endpoint" },
		"/v1/models": { data: "none" },
		"/props": 7,
	});
	expect(await servedWindow(url, "coder")).toBeUndefined();
});

test("a Modelfile's penalties count, and its temperature does not", async () => {
	const url = await serving({ "/api/show": { parameters: "temperature   0.2\npresence_penalty   1.5" } });
	expect(await servedSampling(url, "coder", "ollama")).toEqual({ presence_penalty: 1.5 });
});
