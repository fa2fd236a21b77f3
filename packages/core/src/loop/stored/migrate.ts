import { type Attempt, NEW_ATTEMPT } from "../attempts.ts";
import type { Result, Verdict } from "../result.ts";

/** Version 1 kept everything in `run`. Its first release had only `verdict` and `score` for the results. */
interface RunV1 extends Partial<Attempt> {
	last?: Result;
	best?: Result;
	bestIteration?: number;
	bestLabel?: string;
	topScore?: number;
	verdict?: Verdict;
	score?: { last: number; best: number };
	tasks?: { current?: { before?: Result } };
}

/** Brings a saved entry of version 1 up to version 2. Anything else comes back as it is, for the schema to judge. */
export function migrateEntry(data: unknown): unknown {
	const entry = data as { version?: unknown; run?: RunV1 } | null | undefined;
	if (entry?.version !== 1) return data;
	if (!entry.run) return { ...entry, version: 2 };
	const { stuckStreak, idleStreak, waitStreak = 0, penaltyTurns } = entry.run;
	const { verdict, score, topScore, bestIteration: iteration = 0, bestLabel: label = String(iteration) } = entry.run;
	const { tasks } = entry.run;
	const best = bestOf(entry.run);
	return {
		...entry,
		version: 2,
		// A commit that was still to be made named no snapshot. The next one has its changes.
		// The check is taken to be the same, since its id is now made in another way.
		run: { ...entry.run, commit: undefined, checkId: undefined },
		task: {
			start: tasks?.current?.before,
			last: entry.run.last ?? (verdict && { verdict, score: score?.last }),
			best: best && { ...best, iteration, label },
			topScore,
		},
		attempt: { ...NEW_ATTEMPT, stuckStreak, idleStreak, waitStreak, penaltyTurns },
	};
}

function bestOf({ best, verdict, score, bestIteration }: RunV1): Result | undefined {
	if (best) return best;
	if (!score) return bestIteration === undefined ? undefined : { verdict: "pass" };
	return { verdict: verdict === "pass" && score.last === score.best ? "pass" : "fail", score: score.best };
}
