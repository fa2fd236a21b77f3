export interface CheckpointName {
	run: string;
	/** An iteration, with 0 for the start; `resumed-N` for what a resume found; `replaced-N` for what a restore replaced. */
	label: string;
}

/** Looks up `best` or a label, in `defaultRun` or in the run named before a slash. */
export function findCheckpoint<T extends CheckpointName>(
	all: readonly T[],
	name: string,
	defaultRun: string,
): T | undefined {
	const [label, run = defaultRun] = name.split("/").reverse();
	const ofRun = all.filter((checkpoint) => checkpoint.run === run);
	if (label !== "best") return ofRun.find((checkpoint) => checkpoint.label === label);
	// An iteration is saved only when it is the best so far.
	const iterations = ofRun.filter((checkpoint) => /^\d+$/.test(checkpoint.label));
	return iterations.toSorted((a, b) => Number(a.label) - Number(b.label)).at(-1);
}
