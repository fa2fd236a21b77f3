import type { Reply } from "./messages.ts";
import { withObeyedLimit } from "./output-limit.ts";
import type { Session } from "./session.ts";

export interface Question {
	system: string;
	prompt: string;
	maxTokens?: number;
	signal: AbortSignal;
}

type Stream = typeof import("@mariozechner/pi-ai").streamSimple;

/** Newer Pis reach the providers of other extensions only through the registry. */
export function registryStream({ modelRegistry }: Session["ctx"]): Stream | undefined {
	return (modelRegistry as { streamSimple?: Stream }).streamSimple?.bind(modelRegistry);
}

/** Asks a model one question, with no history and no tools. The session does not record it. */
export async function ask({ ctx }: Session, name: string, { system, prompt, ...options }: Question): Promise<Reply> {
	const model = ctx.modelRegistry.getAll().find(({ provider, id }) => `${provider}/${id}` === name);
	if (!model) throw new Error(`${name} is not available`);
	const auth = await ctx.modelRegistry.getApiKeyAndHeaders(model);
	if (!auth.ok) throw new Error(auth.error);
	const stream = registryStream(ctx) ?? (await import("@mariozechner/pi-ai")).streamSimple;
	const messages = [{ role: "user" as const, content: prompt, timestamp: Date.now() }];
	return stream(
		withObeyedLimit(model),
		{ systemPrompt: system, messages },
		{ ...auth, ...options, maxRetries: 0 },
	).result();
}
