import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";

interface WireMessage {
	role: string;
	content: string | { text?: string }[] | null;
}

export interface Request {
	/** Counts from 0, over all requests. */
	index: number;
	/** The loop's number for the iteration, from its prompt. 0 for other prompts. */
	iteration: number;
	/** How many tool results have come back since the prompt. */
	step: number;
	model: string;
	prompt: string;
	/** All messages, as one text. */
	transcript: string;
	isSummary: boolean;
	tokens: number;
	at: number;
	body: Record<string, unknown>;
}

export interface Reply {
	text?: string;
	thinking?: string;
	calls?: { name: string; args: object }[];
	error?: { status: number; message: string; headers?: Record<string, string> };
	/** After the text, streams this again and again until Pi hangs up. */
	forever?: { text: string } | { thinking: string } | { args: string };
	/** In place of the `finish_reason` that the reply would have. */
	finish?: string;
	/** Opens the stream, and falls silent. */
	hang?: boolean;
	delayMs?: number;
	/** In place of the sizes measured at four characters a token. */
	usage?: { input: number; output: number };
}

export type Script = (request: Request) => Reply | Promise<Reply>;

export interface ScriptedModel {
	url: string;
	close(): void;
}

const CHUNK = /[\s\S]{1,64}/gu;

/** An OpenAI-compatible server on loopback that answers from a script. */
export async function startScriptedModel(script: Script): Promise<ScriptedModel> {
	let index = 0;
	const server = createServer(async (incoming, response) => {
		if (incoming.method === "GET") return void response.writeHead(404).end();
		// Pi may be killed in the middle of sending.
		const body = await json(incoming).catch(() => undefined);
		if (!body) return;
		const request = toRequest(body as Request["body"], index++);
		await answer(response, request, await script(request));
	});
	await once(server.listen(0, "127.0.0.1"), "listening");
	const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`;
	return { url, close: () => server.close().closeAllConnections() };
}

function toRequest(body: Request["body"], index: number): Request {
	const messages = body.messages as WireMessage[];
	const texts = messages.map(({ content }) =>
		Array.isArray(content) ? content.map(({ text }) => text).join("\n") : (content ?? ""),
	);
	const promptAt = messages.findLastIndex(({ role }) => role === "user");
	const prompt = texts[promptAt] ?? "";
	const isSummary = /summarization assistant/i.test(texts[0] ?? "");
	return {
		index,
		iteration: isSummary ? 0 : Number(/^\[loop (\d+)\]/m.exec(prompt)?.[1] ?? 0),
		step: messages.slice(promptAt).filter(({ role }) => role === "tool").length,
		model: body.model as string,
		prompt,
		transcript: texts.join("\n"),
		isSummary,
		tokens: Math.ceil(JSON.stringify(body).length / 4),
		at: performance.now(),
		body,
	};
}

async function answer(response: ServerResponse, request: Request, reply: Reply): Promise<void> {
	const { text = "", thinking = "", calls = [], error, forever } = reply;
	if (reply.delayMs) await setTimeout(reply.delayMs);
	if (error) {
		// The last header keeps the oldest Pi's HTTP client from retrying unseen.
		response.writeHead(error.status, {
			"content-type": "application/json",
			...error.headers,
			"x-should-retry": "false",
		});
		response.end(JSON.stringify({ error: { message: error.message } }));
		return;
	}
	const event = (fields: object): string =>
		`data: ${JSON.stringify({ id: `r${request.index}`, model: request.model, ...fields })}\n\n`;
	const delta = (fields: object, finish: string | null = null): string =>
		event({ choices: [{ index: 0, delta: fields, finish_reason: finish }] });
	const toolCalls = calls.map(({ name, args }, index) => ({
		index,
		id: `call_${request.index}_${index}`,
		type: "function",
		function: { name, arguments: JSON.stringify(args) },
	}));
	response.writeHead(200, { "content-type": "text/event-stream" });
	response.write(
		[
			delta({ role: "assistant" }),
			...(thinking.match(CHUNK) ?? []).map((piece) => delta({ reasoning_content: piece })),
			...(text.match(CHUNK) ?? []).map((piece) => delta({ content: piece })),
			...toolCalls.map((call) => delta({ tool_calls: [call] })),
		].join(""),
	);
	if (forever && "args" in forever) {
		const opening = { name: "write", arguments: '{"path":"endless.txt","content":"' };
		response.write(delta({ tool_calls: [{ index: 0, id: "endless", type: "function", function: opening }] }));
	}
	while (forever && !response.destroyed) {
		response.write(delta(endlessDelta(forever)));
		await setTimeout(10);
	}
	if (reply.hang || forever) return;
	const measured = { input: request.tokens, output: Math.ceil((text + thinking + JSON.stringify(calls)).length / 4) };
	const { input, output } = reply.usage ?? measured;
	const usage = { prompt_tokens: input, completion_tokens: output, total_tokens: input + output };
	const finish = reply.finish ?? (calls.length > 0 ? "tool_calls" : "stop");
	response.end(`${delta({}, finish)}${event({ choices: [], usage })}data: [DONE]\n\n`);
}

function endlessDelta(forever: NonNullable<Reply["forever"]>): object {
	if ("args" in forever) return { tool_calls: [{ index: 0, function: { arguments: forever.args } }] };
	return "text" in forever ? { content: forever.text } : { reasoning_content: forever.thinking };
}
