export interface CheckpointName {
	run: string;
	/** An iteration, with 0 for the start; `resumed-N` for what a resume found; `replaced-N` for what a restore replaced. */
	label: string;
}

const RUNS_KEPT = 10;
const BESTS_KEPT = 20;
const OTHERS_KEPT = 10;

const isIteration = ({ label }: CheckpointName): boolean => /^\d+$/.test(label);

/** Which checkpoints to delete. They come oldest first. A run's first is kept as long as the run is. */
export function surplusCheckpoints<T extends CheckpointName>(all: readonly T[], currentRun: string): T[] {
	const otherRuns = [...new Set(all.map(({ run }) => run))].filter((run) => run !== currentRun);
	const oldRuns = otherRuns.slice(0, -(RUNS_KEPT - 1));
	const current = all.filter(({ run }) => run === currentRun);
	return [
		...all.filter(({ run }) => oldRuns.includes(run)),
		...current.filter(isIteration).slice(1, -BESTS_KEPT),
		...["resumed", "replaced", "unverified"].flatMap((kind) =>
			current.filter(({ label }) => label.startsWith(kind)).slice(0, -OTHERS_KEPT),
		),
	];
}

/** Looks up `best` or a label, in `defaultRun` or in the run named before a slash. */
export function findCheckpoint<T extends CheckpointName>(
	all: readonly T[],
	name: string,
	defaultRun: string,
): T | undefined {
	const [label, run = defaultRun] = name.split("/").reverse();
	const ofRun = all.filter((checkpoint) => checkpoint.run === run);
	// An iteration is saved only when it is the best so far.
	return label === "best" ? ofRun.findLast(isIteration) : ofRun.find((checkpoint) => checkpoint.label === label);
}
