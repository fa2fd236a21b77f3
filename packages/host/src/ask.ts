import type { Tool } from "@mariozechner/pi-ai";
import type { Reply } from "./messages.ts";
import { findModel, type Model } from "./models.ts";
import { isSelfHosted, withObeyedLimit } from "./output-limit.ts";
import type { Session } from "./session.ts";

export interface Question {
	system: string;
	prompt: string;
	maxTokens?: number;
	temperature?: number;
	/** Their calls are returned, and not run. */
	tools?: Tool[];
	signal: AbortSignal;
}

type Stream = typeof import("@mariozechner/pi-ai").streamSimple;

/** What a request that Pi does not make itself needs. Throws if the model cannot be used. */
export async function accessTo({ ctx: { modelRegistry } }: Session, model: Model | undefined) {
	if (!model) throw new Error("The model is not available");
	const auth = await modelRegistry.getApiKeyAndHeaders(model);
	if (!auth.ok) throw new Error(auth.error);
	// Newer Pis reach the providers of other extensions only through the registry.
	const stream = (modelRegistry as { streamSimple?: Stream }).streamSimple?.bind(modelRegistry);
	return { model: withObeyedLimit(model), auth, stream };
}

/** Asks a model one question, with no history. The session does not record it. */
export async function ask(
	session: Session,
	name: string,
	{ system, prompt, tools, ...options }: Question,
): Promise<Reply> {
	const { model, auth, stream } = await accessTo(session, findModel(session, name));
	const send = stream ?? (await import("@mariozechner/pi-ai")).streamSimple;
	const messages = [{ role: "user" as const, content: prompt, timestamp: Date.now() }];
	const maxTokens = options.maxTokens && Math.min(options.maxTokens, model.maxTokens);
	// Providers refuse a temperature for some of their models.
	const temperature = isSelfHosted(model) ? options.temperature : undefined;
	return send(
		model,
		{ systemPrompt: system, messages, tools },
		{ ...auth, ...options, maxTokens, temperature, maxRetries: 0 },
	).result();
}
