import type { FoundWindow } from "@pi-tireless/core/internal";

/** Enough for an agent, and within the memory of most machines. */
const GOOD_WINDOW = 32_768;

function howToRaise(source: FoundWindow["source"], tokens: number): string {
	switch (source) {
		case "ollama":
			return `set "Context length" in the Ollama app's settings, or restart the server as: OLLAMA_CONTEXT_LENGTH=${tokens} ollama serve (a num_ctx in the Modelfile overrides both)`;
		case "llama.cpp":
			return `restart llama-server with -c ${tokens} -np 1`;
		case "lm-studio":
			return `load the model again, with: lms load --context-length ${tokens}`;
		case "vllm":
			return `restart vLLM with --max-model-len ${tokens}`;
		default:
			return `raise the server's context length (for Ollama, OLLAMA_CONTEXT_LENGTH=${tokens})`;
	}
}

export function describeWindow({ model, window, declared, source }: FoundWindow): string {
	const finding =
		source === "cut"
			? `the server has been cutting the prompts of ${model} to about ${window} tokens, although Pi was told of ${declared}`
			: `the server gives ${model} a window of ${window} tokens, not ${declared}`;
	const raise = howToRaise(source, window < GOOD_WINDOW ? Math.min(declared, GOOD_WINDOW) : declared);
	return `Loop: ${finding}. The loop goes by that size. For more room, ${raise}. To keep this size, put "contextWindow": ${window} in the model's entry in models.json.`;
}
