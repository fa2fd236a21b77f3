import { describe, expect, it } from "vitest";
import { classifyError, type ErrorKind } from "../../src/errors/classify-error.ts";

const EXAMPLES: Record<ErrorKind, string[]> = {
	transient: [
		"400 Model unloaded.",
		"503 The model is not loaded yet",
		"",
		"something nobody has seen before",
		"500 boom",
		'529: {"error":{"type":"overloaded_error","message":"busy"}}',
		'400: {"code":"tool_use_failed","type":"invalid_request_error"}',
		"429 Our fleet is overloaded",
		"Unterminated string in JSON at position 401",
		"connect ECONNREFUSED 127.0.0.1:403",
		"Token refresh failed: fetch failed",
		"terminated: other side closed",
		"AbortError: aborted due to timeout",
		"502 context canceled",
		"Model tiny-1 is temporarily unavailable",
		"400 The model has crashed while predicting",
		"服务繁忙",
		"The billing service is temporarily down",
		"500 Could not read your account",
		"Could not reach the auth server",
		"Empty response for your project",
		"No healthy node behind the load balancer",
		"Could not parse header: too many tokens left over",
		"503 No healthy backend for this route",
		"500 error OpenAI model hiccup",
		"500 The model runner stopped in the middle of the reply",
		"500 Could not parse the tool call: [json.exception.parse_error.101] at column 9",
		"500 [json.exception.type_error.316] invalid UTF-8 byte at index 7",
	],
	"rate-limit": [
		"429 boom",
		"Quota exceeded: 15 requests per minute",
		"Limit of 30 RPM hit. Paid plans have a higher daily limit: https://example.com/billing",
		"Rate limit hit. Add a payment method for more.",
		"Rate limit hit. Buy credits for more.",
		"ThrottlingException: too many tokens",
		"Quota used up, resets in 40s",
		'{"code":"insufficient_quota","message":"Exceeded your current quota, see https://help.aliyun.com/x"}',
		"请求过于频繁",
	],
	"usage-limit": [
		'429 {"type":"usage_limit_reached"}',
		"429 Rate limit of 100000 tokens per day hit, try again in 20s",
		"You're past your 5-hour limit",
		"Your weekly token quota is gone",
		"Quota used up, resets in 3h 20m",
		"429 Rate limited, retry after 86400 seconds",
		"Usage limit hit. Try again in ~2 min.",
		"今日调用次数已达上限",
	],
	billing: [
		"402 boom",
		'429: {"error":{"code":"insufficient_quota","message":"Rate limit"}}',
		"400 The credit balance of this workspace is too low",
		"429 The team hit its monthly spending cap",
		"429 Quota exceeded for requests per minute, limit: 0",
		"403 Your subscription has expired",
		"429 This account is not active. Review its billing.",
		"账户已欠费",
		"Put a valid credit card on file first",
		"429 You spent all of this month's credits",
		"500 Top up to go on",
		"Big models come with a paid seat",
		"Your wallet is empty",
	],
	auth: [
		"401 boom",
		"403: {}",
		"No API key for provider: acme",
		'400 {"status":"INVALID_ARGUMENT","details":[{"reason":"API_KEY_INVALID"}]}',
		"The refresh token has been revoked",
		"400 This organization was deactivated",
		"无效的令牌",
		"Workspace frozen",
		"Your team is not on the preview list",
		"This seat has no licence",
		"400 Verify your phone number first",
		"Ask your workspace admin to let you in",
		"We are not available in that country",
	],
	"context-overflow": [
		"400 Cannot truncate prompt with n_keep (5000) >= n_ctx (4096)",
		"413 boom",
		'400 {"code":"context_length_exceeded"}',
		"400 The conversation is too long",
		"500 9000 tokens do not fit in the context window",
		"litellm.ContextWindowExceededError: too much",
		"400 invalid params: input tokens exceed 8192",
		"输入内容过长",
	],
	"model-unavailable": [
		"500 Model coder has not been downloaded",
		"500 No running session found for model: coder",
		"500 The model is too large to fit in the available VRAM",
		"502 fork/exec /app/server: permission denied",
		"500 libcudart.so.12: cannot open shared object file",
		"500 wrong number of tensors; expected 292, got 291",
		'400 "tiny-embed" does not support chat',
		"404 boom",
		'model "tiny:1b" not found, pull it first',
		"400 The model `old-1` has been deprecated",
		"500 Failed to load model tiny",
		"DeploymentNotFound",
		"模型 tiny 不存在",
		"A base URL must be given",
		"The environment variable ACME_HOST is empty",
		"No default model selected",
		"Cannot load tiny: not enough VRAM",
		"self-signed certificate in the chain",
		"tiny needs a newer version of the runtime",
		"502 Couldn't launch the upstream process",
		"502 The command for tiny exited prematurely",
		"500 rpc error: failed loading model",
		"500 backend not found: tiny-cpp",
		"500 The engine for tiny failed to start",
		"500 stat /models/tiny.gguf: no such file",
		"500 could not find a model named tiny",
		"500 tiny is an embedding model",
		"500 Model type tiny3 not supported.",
		"500 No safetensors found in /models/tiny",
		"503 No models are currently loaded",
	],
	"invalid-request": [
		"500 JSON decode error in request",
		"500 Expected last role User or Tool but got assistant",
		"500 Can only get item pairs from a mapping.",
		"400 boom",
		"500 Unsupported content type: video",
		"The first message must be from the user role",
		"400 frequency_penalty is above the limit of 2",
		"frequency_penalty is not supported by this model",
		"400 Unknown parameter: 'rate_limit'",
		"400 timeout must be a number",
		"400 不支持频率惩罚",
		"500 upstream said: status code 422",
		"429 Request too large for big-1: 40000 tokens, with 30000 TPM allowed",
		"404 Item with id 'rs_1' was not found",
		"500 no user query found in messages",
		"500 [json.exception.parse_error.101] unexpected end of input",
		"500 Unable to decode the request",
		"500 lone surrogate in string",
		"500 A system message must come first",
		"500 Failed while applying the chat template",
		"500 Expected 'content' to be text",
		"500 Only user and assistant roles are supported!",
		"500 Tool call IDs should have 9 letters",
		"500 JSON schema conversion failed",
		"500 'dict object' has no attribute 'content'",
	],
	"content-policy": [
		'400 {"code":"content_filter"}',
		"403 Your input was flagged by a moderator",
		"Provider stopped with: SAFETY",
		"400 This would violate the acceptable use policy",
		"回复包含敏感信息",
	],
	aborted: ["Operation aborted", "User interrupted", "context canceled", "terminated", "TypeError: terminated"],
};

const kindOf = (message: string): ErrorKind => classifyError(message).kind;
const nest = (message: string): string => JSON.stringify({ error: { message } });

describe.each(Object.entries(EXAMPLES))("%s", (kind, messages) => {
	it.each(messages)("%j", (message) => {
		expect(classifyError(message)).toMatchObject({ kind, resume: kind === "transient" || kind === "rate-limit" });
	});

	it("does not depend on letter case, line ends or the style of quotes", () => {
		for (const message of messages) {
			const typeset = message.replaceAll("'", "’").replaceAll('"', "”");
			for (const variant of [message.toUpperCase(), `${message.replaceAll(" ", "\r\n")}\r\n`, typeset]) {
				expect(classifyError(variant), variant).toEqual(classifyError(message));
			}
		}
	});

	it("reads the same through two layers of JSON", () => {
		for (const message of messages) {
			expect(classifyError(nest(nest(message))), message).toEqual(classifyError(message));
		}
	});
});

describe("misleading text", () => {
	it("takes no id, count or port for a status", () => {
		expect(kindOf("Failure in request req_401_x, trace 9f-429-aa")).toBe("transient");
		expect(kindOf("Stopped after 403 chunks and 4,400 bytes")).toBe("transient");
		expect(kindOf("No answer from localhost:401")).toBe("transient");
	});

	it("ignores the path of a link", () => {
		expect(kindOf("500 See https://example.com/docs/rate-limits")).toBe("transient");
	});

	it("ignores model output that the provider quotes", () => {
		expect(kindOf("500 Bad output: raw='throw new Error(\"invalid api key\")'")).toBe("transient");
	});

	it("decodes escaped Chinese", () => {
		expect(kindOf(String.raw`429 {"message":"\u4f59\u989d\u4e0d\u8db3"}`)).toBe("billing");
	});
});

describe("long messages", () => {
	const filler = "<p>Payment required? Invalid API key? Ask us.</p>".repeat(20_000);

	it("judges an HTML page by its status and headings", () => {
		expect(kindOf(`502 <html><title>Oops</title>${filler}</html>`)).toBe("transient");
		expect(kindOf(`<!DOCTYPE html>${filler}<h1>429 Slow down</h1></html>`)).toBe("rate-limit");
	});

	it("finds a cause that follows a large payload", () => {
		expect(kindOf(`${"lorem ipsum ".repeat(100_000)} insufficient balance`)).toBe("billing");
	});
});
