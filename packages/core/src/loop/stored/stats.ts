import { bestOf, type Result } from "../result.ts";
import type { LogLine } from "./log.ts";

export interface RunStats {
	id: string | undefined;
	goal: string | undefined;
	/** In order of first use. */
	models: string[];
	lines: LogLine[];
	iterations: number;
	productive: number;
	interventions: number;
	errors: number;
	elapsedMs: number;
	scores: number[];
	/** The score of the best result. */
	bestScore?: number;
	tokens: number;
	cost: number;
}

/** Splits a log into its runs, oldest first. */
export function summariseRuns(lines: readonly LogLine[]): RunStats[] {
	const runs = new Map<string | number, LogLine[]>();
	let unnamedRuns = 0;
	let unnamedIteration = 0;
	for (const line of lines) {
		// Without a run id, a new run shows as a count that starts over.
		if (line.run === undefined) {
			if (line.iteration < unnamedIteration) unnamedRuns++;
			unnamedIteration = line.event === "completed" ? Number.POSITIVE_INFINITY : line.iteration;
		}
		const key = line.run ?? unnamedRuns;
		if (!runs.get(key)?.push(line)) runs.set(key, [line]);
	}
	return [...runs.values()].map(summarise);
}

function resultOf({ verdict = "fail", score, tests }: LogLine): Result {
	return { verdict, score, tests };
}

function summarise(lines: LogLine[]): RunStats {
	const [first, last] = [lines[0], lines.at(-1)] as [LogLine, LogLine];
	const count = (matches: (line: LogLine) => boolean | undefined): number => lines.filter(matches).length;
	return {
		id: first.run,
		goal: lines.find(({ event }) => event === "start" || event === "resume")?.notice,
		models: [...new Set(lines.flatMap((line) => line.model ?? []))],
		lines,
		iterations: last.iteration,
		productive: count((line) => line.productive),
		interventions: count((line) => line.event === "stuck"),
		errors: count((line) => line.event === "error"),
		// Rotation may have taken the start of the run, and a rate needs the time of the lines that are left.
		elapsedMs:
			last.elapsedMs === undefined
				? Date.parse(last.ts) - Date.parse(first.ts)
				: last.elapsedMs - (first.elapsedMs ?? 0),
		scores: lines.flatMap((line) => line.score ?? []),
		bestScore: bestOf(lines.map(resultOf), {
			minimize: lines.findLast((line) => line.minimize !== undefined)?.minimize,
		})?.score,
		tokens: last.tokens ?? 0,
		cost: last.cost ?? 0,
	};
}
