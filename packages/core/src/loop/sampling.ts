import type { Loop } from "./state.ts";

export interface Sampling {
	frequency_penalty: number;
	presence_penalty: number;
	temperature: number;
}

const PENALTY = 0.5;
const TEMPERATURE_STEP = 0.2;
/** What Ollama and most providers use when a request names none. */
const USUAL_TEMPERATURE = 1;
const MAX_TEMPERATURE = 2;

/** Whether this turn gets the sampling that helps a stuck model out of its rut. */
export function isPenalised({ phase, run, attempt, memory }: Loop): boolean {
	if (phase.type !== "turn" || phase.role === "rescue") return false;
	const hasRefused = run.penaltyRefusers.includes(phase.model) || memory.penaltyTrial?.model === phase.model;
	return attempt.penaltyTurns > 0 && !hasRefused;
}

/** That sampling, given what the request would have had without it. No value is lowered. */
export function withPenalties(usual: Partial<Sampling>): Sampling {
	const temperature = usual.temperature ?? USUAL_TEMPERATURE;
	return {
		frequency_penalty: Math.max(PENALTY, usual.frequency_penalty ?? 0),
		presence_penalty: Math.max(PENALTY, usual.presence_penalty ?? 0),
		temperature: Math.max(temperature, Math.min(MAX_TEMPERATURE, Number((temperature + TEMPERATURE_STEP).toFixed(2)))),
	};
}
