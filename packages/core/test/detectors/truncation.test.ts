import { expect, it } from "vitest";
import { createTruncationDetector } from "../../src/detectors/truncation.ts";

/** The first window that is reported for requests that grow by 600 tokens, if the server counts them in this way. */
function windowFound(count) {
	const detector = createTruncationDetector();
	const sizes = Array.from({ length: 30 }, (_, index) => 2400 + index * 600);
	return sizes.map((sent, index) => detector.push({ sent, counted: count(sent, index) })).find(Boolean);
}

it.each([
	["cuts the text", (sent) => Math.min(sent, 4096), 4096],
	["drops whole messages", (sent, index) => Math.min(sent, 7700 + (index % 3) * 60), 8192],
	["has cut from the first request on", () => 2048, 2048],
])("finds the window of a server that %s", (_name, count, window) => {
	expect(windowFound(count)).toBe(window);
});

it.each([
	["counts fewer tokens than the estimate", (sent) => sent * 0.6],
	["counts only what it had not cached", (sent, index) => (index === 0 ? sent : 600)],
	["always reports the same number", () => 1000],
	["reports nothing", () => 0],
])("spares a server that %s", (_name, count) => {
	expect(windowFound(count)).toBeUndefined();
});
