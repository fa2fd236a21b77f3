import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import { json } from "node:stream/consumers";

interface ChatRequest {
	messages: { role: string }[];
}

interface Chunk {
	choices?: { delta?: { content?: string; tool_calls?: { function?: { name?: string; arguments?: string } }[] } }[];
	timings?: { prompt_n: number; predicted_n: number };
	usage?: { prompt_tokens: number; completion_tokens: number; prompt_tokens_details?: { cached_tokens?: number } };
}

export interface Exchange {
	request: ChatRequest;
	reply: string;
	/** Prompt tokens that were not in the server's cache. */
	read: number;
	written: number;
}

export interface Meter {
	url: string;
	exchanges: Exchange[];
	/** Aborts when a request comes after the budget is spent, or when the server fails. */
	signal: AbortSignal;
	/** What went wrong with the server, if anything did. */
	failure?: Error;
	close(): void;
}

export const tokensOf = (exchanges: readonly Exchange[]): number =>
	exchanges.reduce((total, { read, written }) => total + read + written, 0);

/** Stands in front of an OpenAI-style server, so that every arm's tokens are counted and limited alike. */
export async function startMeter(upstream: { url: string; apiKey?: string }, budget: number): Promise<Meter> {
	const over = new AbortController();
	const exchanges: Exchange[] = [];

	async function relay(request: ChatRequest, response: ServerResponse): Promise<void> {
		const cut = new AbortController();
		response.on("close", () => cut.abort());
		const exchange: Exchange = { request, reply: "", read: 0, written: 0 };
		exchanges.push(exchange);
		try {
			const answer = await fetch(`${upstream.url}/chat/completions`, {
				method: "POST",
				headers: { "content-type": "application/json", authorization: `Bearer ${upstream.apiKey ?? "none"}` },
				// Without this, llama.cpp gives no counts for a stream that is cut.
				body: JSON.stringify({ ...request, timings_per_token: true }),
				signal: cut.signal,
			});
			response.writeHead(answer.status, { "content-type": answer.headers.get("content-type") ?? "" });
			for await (const line of createInterface({ input: Readable.from(answer.body ?? []) })) {
				if (line.startsWith("data: {")) record(exchange, JSON.parse(line.slice("data: ".length)));
				response.write(`${line}\n`);
			}
			response.end();
		} catch (error) {
			if (!cut.signal.aborted) throw error;
		}
	}

	const server = createServer(async (incoming, response) => {
		if (!incoming.url?.endsWith("/chat/completions")) return void response.writeHead(404).end();
		try {
			const request = (await json(incoming)) as ChatRequest;
			if (tokensOf(exchanges) < budget) await relay(request, response);
			// The turn is allowed to end for free, so that its last edit is measured.
			else if (request.messages.at(-1)?.role === "tool") endTurn(response);
			else over.abort();
		} catch (error) {
			meter.failure = new Error(`The request to ${upstream.url} failed: ${(error as Error).message}`);
			over.abort();
		}
	}).listen(0, "127.0.0.1");
	await once(server, "listening");
	const meter: Meter = {
		url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
		exchanges,
		signal: over.signal,
		close: () => server.close().closeAllConnections(),
	};
	return meter;
}

function record(exchange: Exchange, { choices, timings, usage }: Chunk): void {
	const delta = choices?.[0]?.delta;
	const calls = (delta?.tool_calls ?? []).map((call) => (call.function?.name ?? "") + (call.function?.arguments ?? ""));
	exchange.reply += (delta?.content ?? "") + calls.join("");
	if (timings) {
		exchange.read = timings.prompt_n;
		exchange.written = timings.predicted_n;
	} else if (usage) {
		exchange.read = usage.prompt_tokens - (usage.prompt_tokens_details?.cached_tokens ?? 0);
		exchange.written = usage.completion_tokens;
	}
}

function endTurn(response: ServerResponse): void {
	const chunk = {
		choices: [{ index: 0, delta: { role: "assistant", content: "I stop here." }, finish_reason: "stop" }],
	};
	response.writeHead(200, { "content-type": "text/event-stream" });
	response.end(`data: ${JSON.stringify(chunk)}\n\ndata: [DONE]\n\n`);
}
