// What a self-hosted inference server says about itself. This file needs no Pi.

export type ServerKind = "ollama" | "llama.cpp" | "lm-studio" | "vllm";

export interface ServedWindow {
	server: ServerKind;
	/** In tokens. */
	window: number;
}

export interface ServerOptions {
	headers?: Record<string, string>;
	signal?: AbortSignal;
}

const ANSWER_MS = 2000;
const LOAD_MS = 5 * 60_000;

/**
 * The context window in which a model is really served, or undefined if its server does not say.
 * Ollama only knows it of a loaded model, so this has Ollama load the model, as the first request would.
 */
export async function servedWindow(
	baseUrl: string,
	model: string,
	options: ServerOptions = {},
): Promise<ServedWindow | undefined> {
	const api = apiAt(baseUrl, options);
	const found = await Promise.all([fromOllama(api, model), fromLmStudio(api, model), fromModelList(api, model)]);
	return found.find(Boolean) ?? served("llama.cpp", (await llamaSettings(api, model))?.n_ctx);
}

/** The sampling that a server applies where a request names none. Only what the server tells is in it. */
export async function servedSampling(
	baseUrl: string,
	model: string,
	server: ServerKind,
	options: ServerOptions = {},
): Promise<Record<string, unknown>> {
	const api = apiAt(baseUrl, options);
	if (server === "llama.cpp") return (await llamaSettings(api, model))?.params ?? {};
	if (server !== "ollama") return {};
	const { parameters = "" } = (await api<{ parameters?: string }>("/api/show", { model })) ?? {};
	// The Modelfile's temperature is left out, because Ollama's OpenAI API replaces it with 1.
	const penalties = parameters.matchAll(/^(\w+_penalty) +(\S+)/gm);
	return Object.fromEntries(Array.from(penalties, ([, name, value]) => [name, Number(value)]));
}

async function fromOllama(api: Api, model: string): Promise<ServedWindow | undefined> {
	type Loaded = { name?: string; model?: string; context_length?: number };
	const loaded = (): Promise<Loaded[] | undefined> => listAt<Loaded>(api, "/api/ps", "models");
	const names = [model, `${model}:latest`].map((name) => name.toLowerCase());
	const isOurs = (entry: Loaded): boolean => names.includes((entry.name ?? entry.model ?? "").toLowerCase());
	let models = await loaded();
	if (models && !models.some(isOurs)) {
		await api("/api/generate", { model, stream: false }, LOAD_MS);
		models = await loaded();
	}
	return served("ollama", models?.find(isOurs)?.context_length);
}

async function fromLmStudio(api: Api, model: string): Promise<ServedWindow | undefined> {
	type Instance = { id?: string; config?: { context_length?: number } };
	const list = await listAt<{ key?: string; loaded_instances?: Instance[] }>(api, "/api/v1/models", "models");
	const instances = list?.flatMap(({ key, loaded_instances = [] }) =>
		loaded_instances.filter(({ id }) => id === model || key === model),
	);
	return served("lm-studio", instances?.[0]?.config?.context_length);
}

async function fromModelList(api: Api, model: string): Promise<ServedWindow | undefined> {
	type Entry = { id?: string; max_model_len?: number; meta?: { n_ctx?: number } };
	const data = (await listAt<Entry>(api, "/v1/models", "data")) ?? [];
	// With a single model, llama.cpp answers to any name.
	const entry = data.length === 1 ? data[0] : data.find(({ id }) => id === model);
	return served("vllm", entry?.max_model_len) ?? served("llama.cpp", entry?.meta?.n_ctx);
}

type LlamaSettings = { n_ctx?: number; params?: Record<string, unknown> };

/** The query tells a router, or llama-swap, which model is meant. */
async function llamaSettings(api: Api, model: string): Promise<LlamaSettings | undefined> {
	const path = `/props?model=${encodeURIComponent(model)}`;
	return (await api<{ default_generation_settings?: LlamaSettings }>(path))?.default_generation_settings;
}

async function listAt<T>(api: Api, path: string, field: string): Promise<T[] | undefined> {
	const list = (await api<Record<string, unknown>>(path))?.[field];
	return Array.isArray(list) ? list : undefined;
}

function served(server: ServerKind, window: unknown): ServedWindow | undefined {
	return typeof window === "number" && window > 0 ? { server, window } : undefined;
}

/** Gets a path, or posts a body to it. Undefined means that the server gave no JSON in time. */
type Api = <T>(path: string, body?: object, timeoutMs?: number) => Promise<T | undefined>;

function apiAt(baseUrl: string, { headers, signal }: ServerOptions): Api {
	const root = baseUrl.replace(/(?:\/v1)?\/*$/, "");
	return async <T>(path: string, body?: object, timeoutMs = ANSWER_MS) => {
		const limits = [AbortSignal.timeout(timeoutMs), signal ?? []].flat();
		const post = body && { method: "POST", body: JSON.stringify(body) };
		try {
			const response = await fetch(root + path, {
				...post,
				headers,
				redirect: "error",
				signal: AbortSignal.any(limits),
			});
			const answer = (await response.json()) as T;
			return response.ok ? answer : undefined;
		} catch {
			// Every server lacks most of these paths. One that is down will fail the request itself, with a better message.
			return undefined;
		}
	};
}
