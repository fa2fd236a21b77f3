import { describe, expect, it } from "vitest";
import { backoffDelay, climbLadder } from "../src/index.ts";

const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1);

describe("backoffDelay", () => {
	const backoff = { baseMs: 5000, maxMs: 300_000 };

	it("doubles up to the cap", () => {
		expect(upTo(8).map((attempt) => backoffDelay(attempt, backoff))).toEqual([
			5000, 10_000, 20_000, 40_000, 80_000, 160_000, 300_000, 300_000,
		]);
	});

	it("stays within its bounds for any attempt", () => {
		expect([0, 100_000].map((attempt) => backoffDelay(attempt, backoff))).toEqual([5000, 300_000]);
	});
});

describe("climbLadder", () => {
	it("resets at the third intervention, compacts at the fifth, and goes round again", () => {
		expect(
			upTo(10)
				.map((streak) => climbLadder(streak).rung)
				.join(" "),
		).toBe("nudge nudge reset nudge compact nudge nudge reset nudge compact");
	});

	it("puts a rescue in the place of the reset", () => {
		expect(
			upTo(10)
				.map((streak) => climbLadder(streak, { canRescue: true }).rung)
				.join(" "),
		).toBe("nudge nudge rescue nudge compact nudge nudge rescue nudge compact");
	});

	it("doubles its delay from 2 s to 15 min", () => {
		expect(upTo(11).map((streak) => climbLadder(streak).delayMs / 1000)).toEqual([
			2, 4, 8, 16, 32, 64, 128, 256, 512, 900, 900,
		]);
	});

	it("rotates five strategies, starting each round one later", () => {
		expect(upTo(7).map((streak) => climbLadder(streak).strategy)).toEqual([
			"switch_subtask",
			"write_progress",
			"fix_one_test",
			"review_diff",
			"list_approaches",
			"write_progress",
			"fix_one_test",
		]);
	});

	it("never gives up", () => {
		expect(climbLadder(1_000_000)).toMatchObject({ rung: "compact", delayMs: 900_000, penaltyTurns: 3 });
	});
});
