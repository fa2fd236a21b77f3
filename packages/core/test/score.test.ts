import { describe, expect, it } from "vitest";
import { parseScore, trackScore } from "../src/index.ts";

describe("parseScore", () => {
	it.each([
		["SCORE: 42", 42],
		["score:0", 0],
		["Score : -3.5", -3.5],
		["SCORE: −7", -7],
		["SCORE: +.5", 0.5],
		["SCORE: 1e-3", 0.001],
		["SCORE:\t87%", 87],
		["SCORE: 7/10", 7],
		["SCORE: 12.", 12],
		["SCORE: 0,75", 0.75],
		["SCORE: 1,234,567.5", 1_234_567.5],
		["SCORE: 1\r\nSCORE: 2\r\ndone\r\n", 2],
		["SCORE: 1\rSCORE: 2", 2],
		["\u001b[1;32mSCORE:\u001b[0m \u001b[33m9\u001b(B\u001b[m", 9],
		["\u001b[38:5:208mSCORE: 9\u001b[0m", 9],
		["[check] SCORE: 5\nSCORE: pending", 5],
	])("reads %j as %d", (output, score) => {
		expect(parseScore(output)).toBe(score);
	});

	it.each([
		"",
		"3 passed",
		"SCORE:\n5 tests",
		"SCORE: NaN",
		"SCORE: 1e999",
		"underscore: 3",
		"MAX_SCORE: 100",
		"SCORE: 1.2.3",
	])("finds none in %j", (output) => {
		expect(parseScore(output)).toBeUndefined();
	});
});

describe("trackScore", () => {
	it("tells a new best from a recovery, a standstill and a drop", () => {
		let track: ReturnType<typeof trackScore> | undefined;
		const history = [-2, 0, 0, -5, -1, 0, 3].map((score) => {
			track = trackScore(track, score);
			return `${track.trend} ${track.last}/${track.best}`;
		});
		expect(history).toEqual(["first -2/-2", "best 0/0", "same 0/0", "down -5/0", "up -1/0", "up 0/0", "best 3/3"]);
	});
});

it.for([
	"AssertionError: expected { score: 100 }",
	"+   score: 100",
	"    score: 100,",
	"  12 | const score: 100 = top;",
])("a field in a failing test's output is no score: %s", (line) => {
	expect(parseScore(`SCORE: 2\n${line}\n`)).toBe(2);
});
