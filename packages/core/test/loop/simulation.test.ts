import { createRequire } from "node:module";
import { expect, it } from "vitest";

// Loaded by Node itself: Vitest puts a getter on every import, which over millions of steps costs more than they do.
const { simulate } = createRequire(import.meta.url)("./simulation.ts");

const OCCURRENCES = [
	...["error", "outage", "empty reply", "stall", "runaway", "stuck phase", "score drop", "check timeout"],
	...["lost prompt", "lost job", "late result", "missing model", "failed summary", "operator turn"],
	...["plateau", "repair attempt", "fresh attempt", "direct attempt", "rescue attempt", "failed direct attempt"],
	...["stop", "finish", "escape", "end", "crash", "reload"],
	...[
		"logged audit",
		"logged budget_reached",
		"logged compact",
		"logged model_switch",
		"logged rescue_start",
		"logged rollback",
	],
];

it("keeps its invariants through 100,000 iterations of faults", () => {
	const { tally, largest } = simulate(1, 100_000);
	expect(OCCURRENCES.filter((name) => (tally[name] ?? 0) < 5)).toEqual([]);
	expect(largest.state).toBeLessThan(20_000);
	expect(largest.entry).toBeLessThan(1300);
});

it("does so with tasks, a branch, a judge and waits", () => {
	const { tally } = simulate(2, 20_000, { withTasks: true });
	const occurrences = ["failed commit", "user's commit", "rejection", "crash", "stop"];
	const events = ["task_done", "task_parked", "wait", "rejected", "completed"].map((event) => `logged ${event}`);
	expect([...occurrences, ...events].filter((name) => (tally[name] ?? 0) < 5)).toEqual([]);
});
