import type { Host } from "./host.ts";
import type { Model } from "./models.ts";
import { settingsOf } from "./settings.ts";

interface Compat {
	maxTokensField?: string;
	thinkingTokenBudgetField?: string;
	supportsThinkingTokenBudget?: boolean;
}

export type Payload = Record<string, unknown>;

/** The names that the completions, messages and responses APIs give the output limit. */
const FIELDS = ["max_tokens", "max_completion_tokens", "max_output_tokens"];
/** These refuse `max_tokens`, also behind a local proxy. */
const OPENAI_REASONING_MODEL = /(?:^|\/)(?:gpt-[5-9]|o\d)/;
/** Pi's own figures. */
const THINKING_BUDGETS = { minimal: 1024, low: 2048, medium: 8192, high: 16_384 };
const ANSWER_TOKENS = 1024;

/** Whether the user is likely to run this model's server. Providers use TLS, and have prices. */
export function isSelfHosted({ api, baseUrl, cost }: Model): boolean {
	return baseUrl.startsWith("http:") || (api === "openai-completions" && cost.input === 0 && cost.output === 0);
}

/** Pi sends `max_completion_tokens` to a server that it does not know, and Ollama and LM Studio ignore that. */
function needsMaxTokens(model: Model): boolean {
	const { maxTokensField } = (model.compat ?? {}) as Compat;
	const isCompletions = model.api === "openai-completions";
	return isCompletions && !maxTokensField && isSelfHosted(model) && !OPENAI_REASONING_MODEL.test(model.id);
}

/** For requests that pass no hook, such as summaries: the model, set up so that its server obeys an output limit. */
export function withObeyedLimit(model: Model): Model {
	return needsMaxTokens(model) ? { ...model, compat: { ...model.compat, maxTokensField: "max_tokens" } } : model;
}

/**
 * Puts a request's output limit under the name that its server obeys and, given `tokens`, replaces it. Newer Pis keep
 * 4,096 tokens of every window free, which leaves a reply in a small window a single token and no thinking cap. The
 * oldest asks for more than fits, which some servers refuse.
 */
export function withOutputLimit(host: Host, model: Model, payload: Payload, tokens?: number): Payload {
	const field = FIELDS.find((name) => name in payload);
	if (!field) return payload;
	const { [field]: limit, ...rest } = payload;
	const cap = tokens && thinkingCap(host, model, tokens);
	return { ...rest, [needsMaxTokens(model) ? "max_tokens" : field]: tokens ?? limit, ...(cap || {}) };
}

function thinkingCap({ pi, session }: Host, model: Model, outputLimit: number): Payload | undefined {
	const compat = (model.compat ?? {}) as Compat;
	const field = compat.thinkingTokenBudgetField ?? (compat.supportsThinkingTokenBudget && "thinking_token_budget");
	const level = pi.getThinkingLevel();
	if (!field || !model.reasoning || level === "off") return undefined;
	const budgets: Record<string, number> = { ...THINKING_BUDGETS, ...settingsOf(session.ctx).getThinkingBudgets() };
	const room = outputLimit - Math.min(ANSWER_TOKENS, Math.ceil(outputLimit / 2));
	return { [field]: Math.min(room, budgets[level] ?? budgets.high ?? room) };
}
