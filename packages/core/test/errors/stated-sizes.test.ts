import { describe, expect, it } from "vitest";
import { classifyError } from "../../src/errors/classify-error.ts";

const sizesOf = (message: string) => {
	const { contextWindow, promptTokens } = classifyError(message);
	return [contextWindow, promptTokens];
};

describe("the sizes in a context overflow", () => {
	it.each([
		'{"type":"exceed_context_size_error","n_prompt_tokens":7000,"n_ctx":6144}',
		"400 request (7000 tokens) exceeds the available context size (6144 tokens)",
		"Too much to keep, greater than the context length (n_keep: 7000>= n_ctx: 6144)",
		"Cannot keep the first 7000 tokens: loaded with context length of only 6144 tokens, which is not enough",
		"The maximum context length is 6,144 tokens, and the messages resulted in 7,000 tokens.",
		"Maximum context length is 6144 tokens. You requested 9000 tokens (7000 in the messages, 2000 in the completion)",
		"Maximum context length is 6144 tokens. You requested about 9000 tokens (6000 of text input, 1000 of tool input, 2000 in the output)",
		"'max_tokens' is too large: 500. The maximum context length is 6144 tokens and your request has 7000 input tokens (500 > 6144 - 7000)",
		"Maximum context length is 6144 tokens. You requested 512 output tokens and the prompt contains at least 7000 input tokens",
		"Prompt too long: 7000 tokens > 6144 maximum",
		"Input and `max_tokens` exceed context limit: 7000 + 2000 > 6144",
		"Input token count (7000) exceeds the most that is allowed (6144).",
		"Prompt contains 7000 tokens and 0 draft tokens, too large for a model with 6144 maximum context length",
		"422 `inputs` tokens + `max_new_tokens` must be <= 6144. Given: 7000 `inputs` tokens and 200 `max_new_tokens`",
		"422 `inputs` must have less than 6144 tokens. Given: 7000",
		"Input (7000 tokens) is longer than the context length (6144 tokens) of qwen3-4096",
		"Requested tokens (7000) exceed context window of 6144",
		"Context length 7000 exceeds the limit of 6144",
		"Reduce the length of the chat. Current length is 7000 while limit is 6144",
		"Over the model token limit: 6144 (requested: 7000)",
	])("reads both from %j", (message) => {
		expect(sizesOf(message)).toEqual([6144, 7000]);
		expect(sizesOf(JSON.stringify({ error: { code: 400, message: message.toUpperCase() } }))).toEqual([6144, 7000]);
	});

	it.each([
		["Range of input length should be [1, 6144]", 6144, undefined],
		["Input tokens exceed 6144", 6144, undefined],
		["That does not fit the context window of 32k tokens", 32_000, undefined],
		["Prompt is too long: 7000 tokens", undefined, 7000],
	])("reads one from %j", (message, window, prompt) => {
		expect(sizesOf(message)).toEqual([window, prompt]);
	});

	it.each([
		"500 Context size has been exceeded.",
		"Prompt too long: exceeded max context length by 900 tokens",
		"413 Request body too large: 9000000 bytes exceeds the limit of 4194304 bytes",
		"400 max_tokens: 64000 > 8192, the most output tokens allowed",
		"413 Request too large for big-1 on tokens per minute (TPM): Limit 6000, Requested 7000",
		"429 Input tokens exceed 30000 per minute",
	])("reads none from %j", (message) => {
		expect(sizesOf(message)).toEqual([undefined, undefined]);
	});
});
