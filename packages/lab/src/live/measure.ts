import { createDegenerationDetector, createToolLoopDetector, similarity } from "@pi-tireless/core";
import type { Exchange } from "../server/recorder.ts";
import { render } from "./transcript.ts";

export interface Spending {
	/** Input, cached input and output. */
	tokens: number;
	/** The input that the server had to read afresh. */
	uncached: number;
	/** The tokens of turns that were stuck. */
	stuck: number;
}

const NEAR_DUPLICATE = 0.8;
const CHARACTERS_PER_TOKEN = 4;

export function sum<T>(items: readonly T[], value: (item: T) => number): number {
	return items.reduce((total, item) => total + value(item), 0);
}

/** Judges the transcript alone, so that every variant is measured alike. */
export function measure(exchanges: readonly Exchange[]): Spending {
	const turns: Exchange[][] = [];
	for (const exchange of exchanges) {
		if (exchange.told.some(({ role }) => role !== "toolResult")) turns.push([]);
		turns.at(-1)?.push(exchange);
	}
	const stuck = turns.filter((turn, index) => isStuck(turn, turns.slice(0, index))).flat();
	return {
		tokens: sum(exchanges, (exchange) => countOf(exchange).tokens),
		uncached: sum(exchanges, (exchange) => countOf(exchange).uncached),
		stuck: sum(stuck, (exchange) => countOf(exchange).tokens),
	};
}

/** A turn is stuck if it says and does what an earlier one did, runs away, or goes round in its tool calls. */
function isStuck(turn: readonly Exchange[], earlier: readonly Exchange[][]): boolean {
	const textOf = (exchanges: readonly Exchange[]): string => exchanges.map(({ answer }) => render(answer)).join("\n");
	const toolLoops = createToolLoopDetector();
	const goesRound = ({ answer }: Exchange, index: number): unknown => {
		const result = turn[index + 1]?.told.map(render).join("\n") ?? "";
		return toolLoops.push({ tool: "any", args: render(answer), result, isError: false });
	};
	return (
		earlier.some((other) => similarity(textOf(other), textOf(turn)) >= NEAR_DUPLICATE) ||
		turn.some(({ answer }) => createDegenerationDetector().push(render(answer))) ||
		turn.some(goesRound)
	);
}

function countOf({ request, answer, timings }: Exchange): { tokens: number; uncached: number } {
	if (timings) return { tokens: timings.prompt_n + timings.cache_n + timings.predicted_n, uncached: timings.prompt_n };
	const { input, output, cacheRead, cacheWrite } = answer.usage;
	if (input + cacheRead > 0 || answer.content.length === 0) {
		return { tokens: input + output + cacheRead + cacheWrite, uncached: input + cacheWrite };
	}
	// A stream that was cut reports no usage. It is estimated, and all of its request counts as uncached.
	const uncached = Math.ceil(JSON.stringify(request).length / CHARACTERS_PER_TOKEN);
	return { tokens: uncached + Math.ceil(render(answer).length / CHARACTERS_PER_TOKEN), uncached };
}
