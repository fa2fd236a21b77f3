export interface Figure {
	name: string;
	value: number;
	unit: "×" | " ms" | " characters" | " bytes";
	/** The most that `value` may be. */
	target?: number;
	/** What the value was worked out from. */
	basis: string;
}

export function median(values: readonly number[]): number {
	return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}

export function ratio(name: string, ours: number, floor: number, unit: string, target?: number): Figure {
	const show = (value: number): string => `${Number(value.toPrecision(3)).toLocaleString("en")} ${unit}`;
	return { name, value: ours / floor, unit: "×", target, basis: `${show(ours)} against ${show(floor)}` };
}

/** Takes turns between two measurements, so that a change in the machine's load falls on both. */
export async function interleave(
	rounds: number,
	ours: () => Promise<number> | number,
	floor: () => Promise<number> | number,
): Promise<[number, number]> {
	const samples: [number[], number[]] = [[], []];
	for (let round = 0; round < rounds; round++) {
		samples[0].push(await ours());
		samples[1].push(await floor());
	}
	return [median(samples[0]), median(samples[1])];
}

export async function timed(work: () => unknown): Promise<number> {
	const start = performance.now();
	await work();
	return performance.now() - start;
}
