import { setTimeout } from "node:timers/promises";

const PATIENCE_MS = 90_000;

/** Polls until `probe` gives something truthy. `context` is shown if it never does. */
export async function until<T>(
	probe: () => T | Promise<T>,
	context: () => string = () => "",
	patienceMs = PATIENCE_MS,
): Promise<NonNullable<T>> {
	const deadline = Date.now() + patienceMs;
	while (Date.now() < deadline) {
		const value = await probe();
		if (value) return value;
		await setTimeout(25);
	}
	throw new Error(`Gave up waiting for ${probe}\n${context()}`);
}
