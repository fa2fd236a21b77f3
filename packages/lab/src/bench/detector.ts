import { createDegenerationDetector } from "@pi-tireless/core";
import { prose } from "../prose.ts";
import { type Figure, interleave, ratio, timed } from "./figure.ts";

const DELTA = 16;

function stream(text: string): void {
	const detector = createDegenerationDetector();
	for (let at = 0; at < text.length; at += DELTA) {
		if (detector.push(text.slice(at, at + DELTA)))
			throw new Error("The healthy text was cut, so the time would mean nothing");
	}
}

export async function detectorGrowth(): Promise<Figure[]> {
	const [long, short] = [prose(1, 200_000), prose(1, 20_000)];
	const [longMs, shortMs] = await interleave(
		41,
		() => timed(() => stream(long)),
		() => timed(() => stream(short)),
	);
	return [ratio("Runaway detection on 200 kB, over 20 kB", longMs, shortMs, "ms", 12)];
}
