import { describe, expect, it } from "vitest";
import { HOME, HOUR, MINUTE, SECOND, started, times } from "./driver.ts";

const OVERLOADED = "503 Service Unavailable";
const USAGE_LIMIT = "You have hit your usage limit. Resets in 3h";
const BAD_KEY = "401 Invalid API key";
const OVERFLOW = "prompt is too long: 210000 tokens > 200000 maximum";
const INVALID = '400 {"error":{"type":"invalid_request_error","message":"messages.3: unexpected role"}}';

describe("errors", () => {
	it("waits 5 s, doubling to 5 min, and counts no iteration", () => {
		const loop = started();
		expect(times(8, () => loop.fail(OVERLOADED).waitMs / SECOND)).toEqual([5, 10, 20, 40, 80, 160, 300, 300]);
		expect(loop.state.run).toMatchObject({ iteration: 0, errors: 8 });
		expect(loop.next().says).toEqual(["recover"]);
		expect(loop.work().fail(OVERLOADED).waitMs).toBe(5 * SECOND);
	});

	it("takes an empty reply as an error, or as context pressure on a full window", () => {
		expect(started().respond({}).settle({ type: "answered" }, " \n").waitMs).toBe(5 * SECOND);
		expect(started().respond({ contextTokens: 190_000 }).settle({ type: "answered" }).next().handoff).toBe(true);
	});

	it("honours a delay in the message or a header", () => {
		expect(started().fail("429 Rate limit reached. Try again in 40s").waitMs).toBe(40 * SECOND);
		expect(started().fail("429 Too Many Requests", { retryAfterMs: 20 * MINUTE }).waitMs).toBe(20 * MINUTE);
	});

	it("hands off at once on overflow, but does not spin if that fails too", () => {
		const loop = started().fail(OVERFLOW);
		expect([loop.waitMs, loop.next().handoff]).toEqual([0, true]);
		expect(loop.fail(OVERFLOW).waitMs).toBeGreaterThan(0);
	});

	it("hands off when an invalid request repeats", () => {
		const loop = started();
		expect(times(2, () => loop.fail(INVALID).next().handoff)).toEqual([false, true]);
	});

	it("pauses for a person only on the very first turn", () => {
		expect(started().fail(BAD_KEY).status).toBe("paused: needs_person");
		const loop = started("--notify n").work();
		expect(times(3, () => loop.fail(BAD_KEY).waitMs / MINUTE)).toEqual([5, 5, 5]);
		expect(loop.all("notify")).toMatchObject([{ occasion: "needs_person", reason: "auth" }]);
	});

	it("keeps what the failed prompt had to say", () => {
		expect(started().work({ reply: "LOOP_BLOCKED: no key" }).fail(OVERLOADED).next().says).toEqual([
			"blocked",
			"recover",
		]);
	});
});

describe("a usage limit", () => {
	it("is slept through, across a restart", () => {
		const loop = started().fail(USAGE_LIMIT);
		expect(loop.waitMs).toBe(3 * HOUR);
		expect(loop.restart({ after: HOUR }).waitMs).toBe(2 * HOUR);
		expect(loop.restart({ after: 5 * HOUR }).waitMs).toBe(3 * SECOND);
	});

	it("outlasts a resume after a restart, unless that names another model", () => {
		const held = () => started().fail(USAGE_LIMIT).restart({ after: HOUR, hold: "restart" });
		expect(held().type("resume").measured().waitMs).toBe(2 * HOUR);
		expect(held().type("resume --model spare").measured().waitMs).toBe(0);
	});
});

describe("the fallback model", () => {
	it("carries on until the reset, across a restart", () => {
		const loop = started("--fallback-model spare").fail(USAGE_LIMIT);
		expect(loop.waitMs).toBe(0);
		loop
			.work()
			.restart({ after: 2 * HOUR })
			.respond({})
			.tick(HOUR)
			.work()
			.work();
		expect(loop.turns.map(({ model }) => model)).toEqual([HOME, "p/spare", "p/spare", HOME]);
	});

	it("takes over after five failures in a row", () => {
		const loop = started("--fallback-model spare");
		expect(times(5, () => loop.fail(OVERLOADED).next().model)).toEqual([HOME, HOME, HOME, HOME, "p/spare"]);
	});

	it("lets a model that needs a person try again at intervals", () => {
		const loop = started("--fallback-model spare").fail(BAD_KEY).respond({}).tick(HOUR).work().fail(BAD_KEY).work();
		expect(loop.turns.map(({ model }) => model)).toEqual([HOME, "p/spare", HOME, "p/spare"]);
	});

	it("does not spin when both models are down", () => {
		const loop = started("--fallback-model spare");
		times(60, () => loop.fail(BAD_KEY));
		expect(loop.now - loop.turns[0].at).toBeGreaterThan(3 * HOUR);
	});

	it("gives way to a model that the operator names", () => {
		const loop = started("--fallback-model spare --delay 60").fail(USAGE_LIMIT).work();
		expect(loop.type("resume --model big").measured().next().model).toBe("p/big");
	});
});

describe("watchdogs", () => {
	const inTurn = (flags = "") => started(flags).respond({});

	it("abort a silent request and retry it as an error", () => {
		const loop = inTurn();
		expect([599, 600].map((seconds) => loop.tick(SECOND, { silentMs: seconds * SECOND }).did("abort_turn"))).toEqual([
			false,
			true,
		]);
		loop.settle({ type: "aborted" }, "Half a repl");
		expect([loop.events.at(-1), loop.state.run.iteration, loop.waitMs]).toEqual(["error", 0, 5 * SECOND]);
	});

	it("abort a tool that outlives its limit, and tell the model", () => {
		const loop = inTurn().tick(SECOND, { toolMs: 31 * MINUTE });
		expect(loop.did("abort_turn")).toBe(true);
		expect(loop.settle({ type: "aborted" }, "", 1).measured().next().directives).toMatchObject([
			{ cause: "tool_timeout" },
		]);
	});

	it("are off at 0", () => {
		expect(inTurn("--stall-timeout 0 --tool-timeout 0").tick(HOUR, { silentMs: HOUR, toolMs: HOUR }).latest).toEqual(
			[],
		);
	});

	it("abort again when a turn that was cut hangs on", () => {
		const loop = inTurn().on({ type: "cut", cut: { reason: "runaway" } });
		expect(loop.tick(HOUR, { silentMs: HOUR }).did("abort_turn")).toBe(true);
	});

	it("send the turn again when Pi is idle with nothing scheduled", () => {
		const loop = inTurn().tick(SECOND, { busy: false }).tick(MINUTE, { busy: false });
		loop.next();
		expect(loop.turns).toHaveLength(2);
	});

	it("hand off when a compaction never reports back", () => {
		const loop = started().repeatItself(6).tick(MINUTE).tick(SECOND, { busy: false }).tick(MINUTE, { busy: false });
		expect([loop.next().handoff, loop.all("compact").length]).toEqual([true, 1]);
	});
});
