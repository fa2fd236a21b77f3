import { describe, expect, it } from "vitest";
import { isPenalised, NO_TRIM, planTrim, trimmedSizes, windowOf } from "../../src/internal/index.ts";
import { Driver, HOME, SECOND, started, times } from "./driver.ts";

const request = { tokens: 3000, window: 200_000 };
const spend = { tokens: 40, cost: 0 };
const response = { type: "response", spend, contextTokens: 0, contextWindow: 131_072, continues: true };

describe("a failure that repeats", () => {
	/** Fails a turn, answers the probe if one is due, and returns whether the next turn is a handoff. */
	function round(loop, fail, answered) {
		fail(loop);
		if (loop.did("probe")) loop.answer("probe", { type: "probed", answered, spend });
		return loop.next().handoff;
	}
	const failures = {
		"a server error": (loop) => loop.fail("500 Failed to parse tool call arguments as JSON", { request }),
		"a dropped connection": (loop) => loop.fail("terminated", { request }),
		"an empty reply": (loop) => loop.next() && loop.settle({ type: "answered", request }),
		"only thinking": (loop) => loop.next() && loop.settle({ type: "answered", request }, "<think>Hm.</think>"),
	};

	it.for(Object.keys(failures))("brings a handoff when the prompt alone is answered: %s", (name) => {
		const loop = started().work();
		expect(times(4, () => round(loop, failures[name], true))).toEqual([false, false, false, true]);
		expect(loop.next().says).toContain("history_refused");
		expect(loop.state.run.tokens).toBe(80);
	});

	it("keeps the history through an outage, also one that ends at a probe", () => {
		const loop = started().work();
		expect(times(30, (index) => round(loop, failures["a server error"], index === 29))).not.toContain(true);
		loop.on({ ...response, answered: true });
		expect(times(3, () => round(loop, failures["a server error"], true))).not.toContain(true);
	});

	it("sends no probe into a wait that the server asked for", () => {
		const loop = started();
		times(6, () => loop.fail("429 Rate limit reached. Try again in 40s", { request }));
		expect(loop.all("probe")).toEqual([]);
	});

	it("pauses on the first turn when the model cannot call tools", () => {
		const loop = started("--notify n").fail("400 library/gemma:2b does not support tools");
		expect([loop.status, loop.all("notify").length]).toEqual(["paused: needs_person", 1]);
	});
});

describe("penalties", () => {
	const penalised = () => {
		const loop = started("--notify n").repeatItself(2);
		loop.next();
		return loop;
	};

	it.for(["404 No endpoints found that can handle the requested parameters", "400 Bad Request", "422 Extra inputs"])(
		"are given up when a turn works without them after: %s",
		(message) => {
			const loop = penalised().fail(message, { penalised: true });
			expect([loop.waitMs, loop.next().handoff, isPenalised(loop.state)]).toEqual([0, false, false]);
			expect(loop.repeatItself().state.run.penaltyRefusers).toEqual([HOME]);
			expect(loop.all("notify")).toEqual([]);
		},
	);

	it("are not blamed for a refusal that comes without them too", () => {
		const loop = penalised().fail("400 Bad Request", { penalised: true }).fail("400 Bad Request").repeatItself();
		expect(loop.next() && isPenalised(loop.state)).toBe(true);
	});

	it("are blamed for a server error only the second time", () => {
		const loop = penalised();
		const blamed = () => loop.fail("500 boom", { penalised: true }).repeatItself().state.run.penaltyRefusers;
		expect(times(2, blamed)).toEqual([[], [HOME]]);
	});
});

describe("the window", () => {
	const error = "request (8368 tokens) exceeds the available context size (6144 tokens), try increasing it";

	it("is the one that an overflow states, across a restart", () => {
		const loop = started()
			.respond({})
			.on({ ...response, error })
			.restart();
		expect([HOME, "p/big"].map((model) => windowOf(loop.state, model, 131_072))).toEqual([6144, 131_072]);
	});

	it("is forgotten on a resume after it proved too small", () => {
		const loop = started()
			.respond({})
			.on({ ...response, error })
			.on({ type: "no_room", request });
		expect(loop.status).toBe("paused: no_room");
		expect(windowOf(loop.type("resume").state, HOME, 131_072)).toBe(131_072);
	});

	it("pauses the loop when handoffs keep overflowing, though no size is stated", () => {
		const loop = started();
		expect(times(4, () => loop.fail("context length exceeded", { request }).status).slice(2)).toEqual([
			"active",
			"paused: no_room",
		]);
	});

	it("of a rescue model that is too small costs only that model", () => {
		const loop = started("--rescue-model big").repeatItself(4).respond({}).on({ type: "no_room", request });
		expect(loop.next().model).toBe(HOME);
	});
});

describe("trimming a long turn", () => {
	function turn(steps, reply, output, window) {
		const items = [{ kind: "prompt", tokens: 300 }];
		let trim = NO_TRIM;
		return times(steps, () => {
			items.push({ kind: "reply", tokens: reply }, { kind: "output", tokens: output });
			const before = trim;
			trim = planTrim(items, trim, { tokens: 2400, window });
			const sizes = trimmedSizes(items, trim);
			return { isNew: trim !== before, sizes, total: sizes.reduce((sum, size) => sum + size, 2400) };
		});
	}

	it.for([
		["long outputs", 30, 1500],
		["long calls", 1500, 10],
		["many small steps", 60, 60],
	])("happens rarely with %s, and keeps the prompt and the newest step", ([, reply, output]) => {
		const requests = turn(400, reply, output, 32_768);
		expect(requests.filter(({ isNew }) => isNew).length).toBeLessThan(45);
		expect(Math.max(...requests.map(({ total }) => total))).toBeLessThanOrEqual(32_768 * 0.7);
		for (const { sizes } of requests) expect([sizes[0], ...sizes.slice(-2)]).toEqual([300, reply, output]);
	});

	it.for([
		["an output", 30, 20_000],
		["a call", 6000, 10],
	])("fits %s that is larger than the room", ([, reply, output]) => {
		expect(Math.max(...turn(5, reply, output, 8192).map(({ total }) => total))).toBeLessThanOrEqual(8192 * 0.7);
	});
});

describe("a claim", () => {
	it("counts on the last iteration that --max allows", () => {
		expect(started("--until-done --max 1").work({ reply: "LOOP_DONE: tested" }).status).toBe("completed: marker");
	});

	it("does not count beside a call that was printed as text, and the model is told at once", () => {
		const loop = started("--until-done").respond({});
		loop.settle({ type: "answered", tools: ["write"] }, "<function=write>\n</function>\nLOOP_DONE: x").measured();
		expect(loop.next().directives).toMatchObject([{ type: "stuck", cause: "printed_call" }]);
	});
});

it("replies that stop at the output limit climb the ladder", () => {
	const loop = started();
	const cutOff = () =>
		loop
			.respond({})
			.on({ type: "cut", cut: { reason: "output_limit" } })
			.settle({ type: "aborted" })
			.measured();
	expect(times(3, () => cutOff().waitMs / SECOND)).toEqual([2, 4, 8]);
	expect(loop.next().says).toEqual(["stuck", "reset"]);
});

it("a preparation has a limit of requests", () => {
	const loop = new Driver().type("goal Work").type("prepare").answer("get_ready", { type: "ready" });
	expect(times(151, () => loop.on({ type: "request", idle: true }).status).indexOf("stored")).toBe(150);
});
