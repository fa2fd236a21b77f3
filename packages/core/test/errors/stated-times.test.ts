import { describe, expect, it } from "vitest";
import { classifyError } from "../../src/errors/classify-error.ts";

describe("retryAfterMs", () => {
	it.each([
		["Try again in 250ms.", 250],
		["Please retry in 12.3456s", 12_346],
		["try again in 2m30.5s", 150_500],
		["Resets in 3h 20m", 12_000_000],
		["Try again in ~45 min.", 2_700_000],
		["try again in 1 day, 2 hours and 3 minutes", 93_780_000],
		["Wait a minute, then retry", 60_000],
		["Retry your request after 7 second(s)", 7000],
		["Server requested 90s retry delay (max: 60s)", 90_000],
		["Retry-After: 30\r\nServer: edge", 30_000],
		["retry after 8", 8000],
		['{"retry_after_ms":1500}', 1500],
		['{"resets_in_seconds":600}', 600_000],
		['{"retryDelay":"41s"}', 41_000],
		["retry_delay {\n  seconds: 9\n}", 9000],
		["请在 1分30秒 后重试", 90_000],
	])("reads %j", (message, expected) => {
		expect(classifyError(message).retryAfterMs).toBe(expected);
	});

	it.each([
		"Timed out after 30s",
		"Retry failed after 30s",
		"Waited 20s in the queue",
		"Try again in 3 steps",
		"Retry after 10:30",
		"Retry after 2031-05-06T07:08:09Z",
		"Retry-After: 1935817689",
		"请求在30秒后超时",
	])("finds no delay in %j", (message) => {
		expect(classifyError(message)).not.toHaveProperty("retryAfterMs");
	});
});

describe("resetAt", () => {
	it.each([
		'{"resets_at":1935817680}',
		'{"X-RateLimit-Reset":"1935817680000"}',
		"Usage limit reached|1935817680",
		'{"quotaResetTimeStamp":"2031-05-06T07:08:00.000Z"}',
		"Resets at 2031-05-06T02:08:00-05:00",
		"Access will renew on 2031-05-06 at 07:08 UTC.",
		"Resets at 2031-05-06 15:08:00 +0800 CST",
		"Blocked until May 6, 2031 12:38 PM (UTC+5:30)",
		"Retry-After: Tue, 06 May 2031 07:08:00 GMT",
		"限额将在 2031-05-06 15:08:00 UTC+8 重置",
	])("reads %j", (message) => {
		expect(classifyError(message).resetAt).toBe(Date.parse("2031-05-06T07:08:00Z"));
	});

	it.each([
		["no zone", "Resets at 2031-05-06 07:08:00"],
		["an ambiguous zone", "Resets at 2031-05-06 07:08 CST"],
		["no date", "Resets at 3pm (UTC)"],
		["an impossible date", "Resets at 2031-02-30T07:08:00Z"],
		["the time of the failure", '{"message":"please retry","timestamp":"2031-05-06T07:08:00Z"}'],
		["the time of a dropped connection", "Connection reset at 2031-05-06T07:08:00Z"],
	])("is absent given %s", (_reason, message) => {
		expect(classifyError(message)).not.toHaveProperty("resetAt");
	});
});
