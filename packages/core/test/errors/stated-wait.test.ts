import { describe, expect, it } from "vitest";
import { classifyError } from "../../src/errors/classify-error.ts";
import { MAX_STATED_WAIT_MS, statedWaitMs } from "../../src/errors/stated-wait.ts";

const NOW = Date.UTC(2030, 0, 1);
const HOUR = 3_600_000;

describe("statedWaitMs", () => {
	it.each([
		["is 0 when none is stated", "429", undefined, 0],
		["takes the message's wait if it is longer", "429 Try again in 20s", 5000, 20_000],
		["takes the header's wait if it is longer", "429 Try again in 2s", 5000, 5000],
		["counts down to a reset time", "Limit resets at 2030-01-01T03:00:00Z", undefined, 3 * HOUR],
		["reads a header in epoch seconds", "429", NOW + 90_000, 90_000],
		["reads a header in epoch milliseconds", "429", (NOW + 90_000) * 1000, 90_000],
		["reads an epoch time in the message", `429 Retry-After: ${NOW / 1000 + 90}`, undefined, 90_000],
		["is 0 for a time that has passed", "429", NOW - HOUR, 0],
		["lets a whole day be slept out", "429", 24 * HOUR, 24 * HOUR],
		["caps a header", "429", 9000 * HOUR, MAX_STATED_WAIT_MS],
		["caps a message", "429 Try again in 30 days", undefined, MAX_STATED_WAIT_MS],
		["ignores a header that is no number", "429", Number.NaN, 0],
	])("%s", (_title, message, headerMs, expected) => {
		expect(statedWaitMs(classifyError(message), headerMs, NOW)).toBe(expected);
	});
});
