import { describe, expect, it } from "vitest";
import { parseLog, summariseRuns } from "../../src/internal/index.ts";

const at = (minute) => new Date(Date.UTC(2026, 0, 1, 0, minute)).toISOString();
const row = (minute, iteration, event, fields = {}) =>
	JSON.stringify({ ts: at(minute), iteration, event, stuckStreak: 0, ...fields });
const runsOf = (...rows) => summariseRuns(parseLog(rows.join("\n")).lines);

describe("parseLog", () => {
	it("reads a line of pi-loop-mode, whatever else it holds", () => {
		const line = row(0, 3, "some_old_event", { model: "qwen", score: null, checkPassed: false, extra: [1] });
		expect(parseLog(line)).toEqual({
			lines: [
				{
					ts: at(0),
					iteration: 3,
					event: "some_old_event",
					stuckStreak: 0,
					model: "qwen",
					checkPassed: false,
					verdict: "fail",
				},
			],
			broken: 0,
		});
	});

	it("skips and counts broken lines", () => {
		const broken = [
			row(1, 2, "continue").slice(0, 30),
			"null",
			"[]",
			"{}",
			"\0\0\0",
			row(1, 2, "continue", { ts: "soon" }),
		];
		const log = parseLog([row(0, 1, "continue"), ...broken, row(2, 3, "done")].join("\n"));
		expect(log).toMatchObject({ lines: [{ iteration: 1 }, { iteration: 3 }], broken: 6 });
	});

	it("reads a log that a Windows editor has saved", () => {
		const log = parseLog(`\ufeff${row(0, 1, "continue")}\r\n\r\n${row(1, 2, "done")} \r\n`);
		expect(log).toMatchObject({ lines: [{ iteration: 1 }, { iteration: 2 }], broken: 0 });
	});
});

describe("summariseRuns", () => {
	it("finds no run in an empty log", () => {
		expect(runsOf()).toEqual([]);
	});

	it("sums up each run by its id, though two write to the log at once", () => {
		const [a, b] = runsOf(
			row(0, 0, "start", { run: "a", notice: "Fix it", model: "small", elapsedMs: 0 }),
			row(1, 1, "continue", { run: "a", productive: true, score: 0 }),
			row(1, 0, "start", { run: "b", notice: "Other" }),
			row(2, 1, "error", { run: "a" }),
			row(3, 2, "stuck", { run: "a", productive: false, score: 0 }),
			row(90, 3, "completed", {
				run: "a",
				productive: true,
				score: 5,
				model: "big",
				tokens: 900,
				cost: 0.5,
				elapsedMs: 4000,
			}),
		);
		expect(a).toMatchObject({
			goal: "Fix it",
			models: ["small", "big"],
			iterations: 3,
			productive: 2,
			interventions: 1,
			errors: 1,
			scores: [0, 0, 5],
			tokens: 900,
			cost: 0.5,
			elapsedMs: 4000,
		});
		expect(b).toMatchObject({ id: "b", goal: "Other", iterations: 0 });
	});

	it("splits pi-loop-mode's lines where the count starts over or a loop completed", () => {
		const runs = runsOf(
			row(0, 1, "continue"),
			row(5, 2, "stuck"),
			row(10, 3, "continue"),
			row(20, 1, "completed"),
			row(30, 1, "continue"),
		);
		expect(runs).toMatchObject([
			{ iterations: 3, productive: 2, interventions: 1, elapsedMs: 600_000 },
			{ iterations: 1 },
			{ iterations: 1 },
		]);
	});

	it("counts only the time of the lines that rotation left", () => {
		const runs = runsOf(
			row(0, 900, "continue", { run: "a", elapsedMs: 50_000 }),
			row(1, 901, "continue", { run: "a", elapsedMs: 51_000 }),
		);
		expect(runs).toMatchObject([{ iterations: 901, elapsedMs: 1000 }]);
	});
});
