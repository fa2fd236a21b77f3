import { failure, prose } from "@pi-tireless/lab";
import { expect } from "vitest";
import { filling, noisy, summaries, test } from "./helpers.ts";

const WINDOW = 32_768;

test("24 iterations with 6 kB of output each fit a 32k window", async ({ start }) => {
	const lab = await start({ script: noisy, files: { noise: prose(0, 6000) }, contextWindow: WINDOW });
	expect((await lab.print("/loop start Work --max 24")).code).toBe(0);
	expect(lab.iterations()).toEqual([...Array(23).fill("continue"), "max_reached"]);
	expect(summaries(lab)).toEqual([]);
	expect(Math.max(...lab.requests.map(({ tokens }) => tokens))).toBeLessThanOrEqual(WINDOW * 0.8);
});

test("--fresh starts every iteration from a handoff, and the history that Pi holds does not grow for ever", async ({
	start,
}) => {
	const lab = await start({ script: noisy, files: { noise: prose(0, 40_000) } });
	await lab.print("/loop start Work --fresh --max 8");
	expect(lab.sessionEntries().filter(({ type }) => type === "compaction").length).toBeGreaterThan(0);
	expect(lab.iterations()).toHaveLength(8);
	expect(lab.requests[1].transcript).toContain(prose(0, 40_000).slice(-100));
	expect(lab.requests[2].transcript).not.toContain(prose(0, 40_000).slice(-100));
	expect(summaries(lab)).toEqual([]);
});

test("a summary is retried as Pi would, and then gives way to a handoff", async ({ start }) => {
	const options = filling(failure(529, "Overloaded"));
	const retry = { enabled: true, maxRetries: 1, baseDelayMs: 50 };
	const lab = await start({ ...options, settings: { ...options.settings, retry } });
	await lab.print("/loop start Work --max 3");
	expect(summaries(lab).length).toBeGreaterThan(1);
	expect(lab.log("compact")).toMatchObject([{ reason: "handoff" }]);
	expect(lab.requests.at(-1)).toMatchObject({ iteration: 3, transcript: expect.stringContaining("[loop handoff]") });
});
