import type { Loop } from "./state.ts";

export interface Sampling {
	frequency_penalty: number;
	presence_penalty: number;
	temperature: number;
}

/** What llama.cpp and Ollama use when a request names none. Raised, it is not below any common default. */
const ASSUMED_TEMPERATURE = 0.8;
const MAX_TEMPERATURE = 2;

/** The sampling that helps a stuck model out of its rut, if this turn should have it. */
export function penaltiesFor(
	{ phase, run, attempt, memory }: Loop,
	temperature = ASSUMED_TEMPERATURE,
): Sampling | undefined {
	if (phase.type !== "turn" || phase.role === "rescue") return undefined;
	if (attempt.penaltyTurns === 0 || run.penaltyRefusers.includes(phase.model)) return undefined;
	if (memory.penaltyTrial?.model === phase.model) return undefined;
	const raised = Math.min(MAX_TEMPERATURE, Number((temperature + 0.2).toFixed(2)));
	return { frequency_penalty: 0.5, presence_penalty: 0.5, temperature: raised };
}
