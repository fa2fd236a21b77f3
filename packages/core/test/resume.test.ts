import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { initialState, step, whyUnfinished } from "../src/resume/index.ts";

const failure = (errorMessage, retryAfterMs?) => ({
	type: "failed",
	failed: { errorMessage, provider: "p", model: "m" },
	retryAfterMs,
});
const OVERLOADED = failure("503 Service Unavailable");
const USAGE_LIMIT = failure("You have hit your usage limit. Resets in 3h");
const tick = (now, idle = true) => ({ type: "tick", idle, now });

function play(...events) {
	let state = initialState;
	const effects = events.flatMap((event) => {
		const next = step(state, { now: 0, ...event });
		state = next.state;
		return next.effects;
	});
	const notices = effects.flatMap((effect) => effect.notice ?? []);
	return {
		notices,
		waits: notices.flatMap((notice) => notice.waitMs ?? []),
		sent: effects.filter(({ type }) => type === "send"),
	};
}

describe("error-resume", () => {
	it("waits 3, 6 and 12 s, then gives up", () => {
		const round = [OVERLOADED, tick(12_000)];
		const { waits, sent, notices } = play(...round, ...round, ...round, ...round);
		expect(waits).toEqual([3000, 6000, 12_000]);
		expect(sent.map(({ attempt }) => attempt)).toEqual([1, 2, 3]);
		expect(notices.at(-1)).toEqual({ type: "gave_up", attempts: 3 });
	});

	it("sends one resume, when the wait is over and Pi is idle", () => {
		expect(play(OVERLOADED, tick(2999), tick(3000, false)).sent).toEqual([]);
		expect(play(OVERLOADED, tick(3000), tick(4000)).sent).toEqual([
			{ type: "send", attempt: 1, failed: OVERLOADED.failed },
		]);
	});

	it("counts afresh after a good message", () => {
		expect(play(OVERLOADED, tick(3000), { type: "answered" }, OVERLOADED).waits).toEqual([3000, 3000]);
	});

	const rounds = (eventsOf) => play(...[0, 1, 2, 3].flatMap((round) => [...eventsOf(round), tick(12_000)]));
	const call = (calls) => ({ type: "answered", calls });

	it.each([
		["a call whose result fails", (round) => [call(`cat ${round}`), OVERLOADED]],
		["a call whose result fails in new words", (round) => [call("ls"), failure(`500 request ${round} failed`)]],
		["the same few calls", () => [call("ls"), call("pwd"), call("cat"), OVERLOADED]],
	])("gives up when each resume brings only %s", (_title, eventsOf) => {
		expect(rounds(eventsOf).notices.at(-1)).toEqual({ type: "gave_up", attempts: 3 });
	});

	it("counts afresh once the result of a new call has been answered", () => {
		expect(rounds((round) => [call(`edit ${round}`), call("test"), OVERLOADED]).waits).toEqual([
			3000, 3000, 3000, 3000,
		]);
	});

	it("resumes unfinished replies within the same three attempts, and names the cause", () => {
		const cutOff = { type: "failed", failed: { ...OVERLOADED.failed, unfinished: "output-limit" } };
		expect(rounds((round) => [round % 2 ? cutOff : OVERLOADED])).toMatchObject({
			waits: [3000, 6000, 12_000],
			notices: [{}, { unfinished: "output-limit" }, {}, { type: "gave_up", unfinished: "output-limit" }],
		});
	});

	it("sleeps for 25 hours at most, and reads an epoch time as one", () => {
		const waitOn = { type: "configure", waitsForLimits: true };
		const now = Date.UTC(2030, 0, 1);
		expect(play(waitOn, failure("Usage limit hit. Resets in 30 days")).waits).toEqual([25 * 3_600_000]);
		expect(play(waitOn, { ...failure("Usage limit hit", now + 60_000), now }).waits).toEqual([60_000]);
	});

	it.each([
		[failure("429 Rate limit reached. Try again in 40s"), 40_000],
		[failure("429 Rate limit reached. Try again in 250ms"), 3000],
		[failure("429 Too Many Requests", 90_000), 90_000],
		[failure("429 Too Many Requests", 1_200_000), 300_000],
	])("waits longer where the provider asks, up to 5 min: %j", (event, waitMs) => {
		expect(play(event).waits).toEqual([waitMs]);
	});

	it.each([
		["401 Invalid API key", "auth"],
		["Your credit balance is too low", "billing"],
		["prompt is too long: 210000 tokens > 200000 maximum", "context-overflow"],
		["Operation aborted", "aborted"],
	])("leaves %j to the user, naming its kind", (message, kind) => {
		expect(play(failure(message), tick(1e9))).toMatchObject({ sent: [], notices: [{ type: "not_resumed", kind }] });
	});

	it("sleeps through a usage limit only when asked to, and when the reset is known", () => {
		const waitOn = { type: "configure", waitsForLimits: true };
		expect(play(USAGE_LIMIT).notices).toEqual([{ type: "not_resumed", kind: "usage-limit", resetKnown: true }]);
		expect(play(waitOn, USAGE_LIMIT).waits).toEqual([3 * 3_600_000]);
		expect(play(waitOn, failure("You have hit your usage limit")).waits).toEqual([]);
		expect(play(waitOn, USAGE_LIMIT, { type: "configure", waitsForLimits: false }, tick(1e9)).sent).toEqual([]);
	});

	it("says so when a pending resume is cancelled, and only then", () => {
		expect(play(OVERLOADED, { type: "cancel" }).notices.at(-1)).toEqual({ type: "cancelled" });
		expect(play({ type: "cancel" }).notices).toEqual([]);
	});

	it("does nothing while it is off", () => {
		expect(play({ type: "configure", enabled: false }, OVERLOADED, tick(1e9))).toMatchObject({ sent: [], notices: [] });
	});

	it("sends nothing after a cancel or being turned off, whatever came before", async () => {
		const past = fc.array(
			fc.constantFrom(
				OVERLOADED,
				USAGE_LIMIT,
				tick(1),
				tick(1e9),
				{ type: "answered" },
				{ type: "settled" },
				{ type: "not_started" },
				{ type: "configure", waitsForLimits: true },
			),
		);
		const ending = fc.constantFrom({ type: "cancel" }, { type: "configure", enabled: false });
		await fc.assert(
			fc.property(past, ending, (events, last) => {
				expect(play(...events, last, tick(1e10)).sent).toEqual(play(...events).sent);
			}),
			{ seed: 1 },
		);
	});
});

describe("whyUnfinished", () => {
	it.each([
		["toolUse", "I will read it.", false, "missing-call"],
		["length", "", false, "output-limit"],
		["length", "<think>So the fi", false, "output-limit"],
		["stop", "<think>Hm.</think>\r\n", false, "no-answer"],
		["stop", " ", false, "no-answer"],
		["toolUse", "", true, undefined],
		["stop", "<think>Hm.</think>Done.", false, undefined],
		["length", "The answer is lo", false, undefined],
	])("%s with %j, calls %s: %s", (stopReason, text, hasCalls, expected) => {
		expect(whyUnfinished({ stopReason, text, hasCalls })).toBe(expected);
	});
});
