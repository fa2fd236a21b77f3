import { oneLine, refusesTools } from "@pi-tireless/core/internal";
import { ask, type Host, nameOf, type Reply, textOf } from "@pi-tireless/host";
import type { ServerKind } from "@pi-tireless/host/server";
import type { ModelServer, Served } from "./model-server.ts";

/** One answer of `pi-loop doctor`. It is a failure if it has a `fix`. */
export interface Finding {
	topic: string;
	text: string;
	fix?: string;
}

const REQUEST_MS = 25_000;
const CAP = 48;
/** Pi's first request takes about 2,400 tokens, and a turn needs room for files. */
const LEAST_WINDOW = 8192;
const LARGER_WINDOW: Record<ServerKind, string> = {
	ollama: "Restart the server: OLLAMA_CONTEXT_LENGTH=32768 ollama serve",
	"llama.cpp": "Restart llama-server with -c 32768 -np 1",
	"lm-studio": "Load the model again: lms load --context-length 32768",
	vllm: "Restart vLLM with --max-model-len 32768",
};
const PARSE_TOOLS =
	"Serve a model that calls tools, with llama-server --jinja or vllm --enable-auto-tool-choice --tool-call-parser NAME. Until then the loop can only make direct attempts.";
const READ_TOOL = {
	name: "read",
	description: "Read a file",
	parameters: { type: "object", properties: { path: { type: "string" } }, required: ["path"] },
};

/** Tries Pi's current model with two short requests. */
export async function examineModel({ session }: Host, server: ModelServer): Promise<Finding[]> {
	const { model } = session.ctx;
	if (!model) return [];
	const put = (prompt: string, maxTokens: number, tools?: [typeof READ_TOOL]): Promise<Reply> => {
		const signal = AbortSignal.timeout(REQUEST_MS);
		return ask(session, nameOf(model), { system: "You are a coding agent.", prompt, maxTokens, tools, signal });
	};
	const startedAt = performance.now();
	const counting = await put("Count from 1 to 60 in words, one to a line.", CAP);
	const seconds = (performance.now() - startedAt) / 1000;
	const where = `${nameOf(model)} at ${model.baseUrl}`;
	if (counting.stopReason === "error" || (counting.stopReason === "aborted" && textOf(counting) === "")) {
		const fix = 'Start the server and let it load the model, or correct "baseUrl", "id" and "apiKey" in models.json.';
		return [{ topic: "Server", text: `${where} ${failureOf(counting)}`, fix }];
	}
	await server.learnWindow(model);
	const { output } = counting.usage;
	const calling = await put("Read the file notes.txt. Start with a tool call.", 512, [READ_TOOL]);
	const isCalled = calling.content.some(({ type }) => type === "toolCall");
	// A model may think for longer than this request allows.
	const isUnfinished = calling.stopReason === "aborted" || (calling.stopReason === "length" && textOf(calling) === "");
	const isSlow = counting.stopReason === "aborted";
	const isRefused = refusesTools(calling.errorMessage ?? "");
	const noCall = calling.errorMessage
		? `The server ${failureOf(calling)}`
		: `None came back: "${oneLine(textOf(calling), 100)}"`;
	return [
		{ topic: "Server", text: `${where} answers.` },
		describeWindow(model.contextWindow, server.served(model)),
		isCalled || (isUnfinished && !isRefused)
			? { topic: "Tool calls", text: isCalled ? "They are parsed." : "Not known: the reply took too long." }
			: { topic: "Tool calls", text: noCall, fix: PARSE_TOOLS },
		describeCap(counting),
		{
			topic: "Speed",
			text: isSlow
				? `Under ${Math.ceil(CAP / seconds)} tokens a second.`
				: `${output} tokens in ${seconds.toFixed(1)} s: about ${Math.round(output / seconds)} a second, with the wait for the first.`,
		},
	];
}

function failureOf({ stopReason, errorMessage = "" }: Reply): string {
	return stopReason === "aborted"
		? `gave no answer in ${REQUEST_MS / 1000} s.`
		: `failed: ${oneLine(errorMessage, 200)}`;
}

function describeWindow(declared: number, { server, window }: Served): Finding {
	const real = Math.min(declared, window ?? declared);
	const text = window
		? `The server's is ${window} tokens, and Pi was told ${declared}.`
		: `Pi was told ${declared} tokens. The server does not say.`;
	const tellPi = `Set "contextWindow": ${window ?? 32_768} for this model in models.json.`;
	const isServerSmall = server && window && window < LEAST_WINDOW;
	const isWrong = real < LEAST_WINDOW || real < declared;
	return { topic: "Window", text, fix: isServerSmall ? LARGER_WINDOW[server] : isWrong ? tellPi : undefined };
}

function describeCap({ usage: { output }, stopReason }: Reply): Finding {
	const topic = "Output cap";
	if (output <= CAP)
		return { topic, text: stopReason === "length" ? "It is obeyed." : "Not known: the reply ended before it." };
	const fix =
		'In models.json, give the provider "compat": { "maxTokensField": "max_completion_tokens" }, or "max_tokens" if it has that.';
	return { topic, text: `A reply that was limited to ${CAP} tokens had ${output}.`, fix };
}
