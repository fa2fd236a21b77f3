import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { fromEntries, isRunning, nextTickIn, statusOf, step, toEntries } from "../../src/internal/index.ts";
import { EPOCH, HOME, HOUR, typed, viaJson } from "./driver.ts";

const FLAGS = [
	"--check c --rollback",
	"--until-done",
	"--max 9",
	"--max-cost 9",
	"--delay 1.5",
	"--fresh",
	"--model small",
	"--rescue-model big",
	"--fallback-model spare",
	"--notify n",
	"--protect a",
];
const ERRORS = [
	"503",
	"401 Invalid API key",
	"Usage limit reached. Resets in 3h",
	"prompt is too long",
	"400 Bad Request",
];

const flags = fc.subarray(FLAGS).map((chosen) => chosen.join(" "));
const launch = fc
	.tuple(fc.constantFrom("start Fix it", "run", "resume", "resume"), flags)
	.map((words) => typed(words.join(" ")));
const spend = fc.record({ tokens: fc.nat(1000), cost: fc.double({ min: -1, max: 1 }) });
const turn = fc.record({
	reply: fc.constantFrom("", "Again", "Again", "LOOP_DONE: x", "LOOP_BLOCKED: y"),
	toolCalls: fc.nat(2),
});
const outcome = fc.oneof(
	{ weight: 6, arbitrary: fc.constant({ type: "answered" }) },
	fc.record({
		type: fc.constantFrom("failed", "failed", "aborted"),
		message: fc.constantFrom(...ERRORS),
		penalised: fc.boolean(),
	}),
);
const check = fc.record({
	verdict: fc.constantFrom("fail", "fail", "fail", "pass", "could_not_run"),
	score: fc.option(fc.integer({ min: -3, max: 3 }), { nil: undefined }),
	output: fc.string(),
});
const measurement = fc.record(
	{ check, workspace: fc.record({ before: fc.constant("a"), after: fc.constantFrom("a", "b") }) },
	{ requiredKeys: [] },
);

/** Whatever can happen short of the operator launching the loop. `due` is what its phase is waiting for. */
const happening = fc.oneof(
	{ weight: 40, arbitrary: fc.record({ type: fc.constant("due"), outcome, turn, measurement }) },
	{
		weight: 4,
		arbitrary: fc.record({
			type: fc.constantFrom("response", "summarised"),
			spend,
			by: fc.constant("model"),
			continues: fc.boolean(),
			contextTokens: fc.nat(32_000),
			contextWindow: fc.constantFrom(32_000, 200_000),
		}),
	},
	{
		weight: 2,
		arbitrary: fc.record({
			type: fc.constant("tick"),
			busy: fc.boolean(),
			silentMs: fc.constantFrom(0, HOUR),
			toolMs: fc.constantFrom(0, HOUR),
		}),
	},
	fc.record({
		type: fc.constantFrom("ready", "measured", "compacted", "rolled_back", "settled"),
		ticketsAgo: fc.integer({ min: 1, max: 3 }),
		outcome,
		turn,
		measurement,
	}),
	fc.constantFrom("finish", "stop", "end", "note Use tabs", "note clear", "goal Other").map(typed),
	fc.constantFrom(
		{ type: "restart" },
		{ type: "interrupted" },
		{ type: "request" },
		{ type: "closing" },
		{ type: "command_timed_out" },
		{ type: "cut", cut: { reason: "runaway" } },
		{ type: "model_chosen", model: "p/big" },
		{ type: "tampered", files: ["c"], keptIn: "aside" },
		{ type: "model_missing", model: "p/small", currentModel: HOME },
	),
);
const happenings = fc.array(happening, { maxLength: 60, size: "max" });
const history = fc
	.array(fc.tuple(fc.oneof({ weight: 5, arbitrary: launch }, fc.constant(typed("prepare"))), happenings), {
		minLength: 1,
		maxLength: 4,
	})
	.map((runs) => [typed("goal Fix it"), ...runs.flat(2)]);

const DUE = {
	waiting: "tick",
	readying: "ready",
	preparing: "ready",
	turn: "settled",
	measuring: "measured",
	compacting: "compacted",
	rolling_back: "rolled_back",
};
const RESULTS = ["ready", "measured", "compacted", "rolled_back", "model_missing"];

const reopened = (state) => fromEntries(viaJson(toEntries(state)));

function resolve({ ticketsAgo = 0, ...event }, state) {
	if (event.type === "restart") return { type: "opened", loop: reopened(state).loop };
	const due = { ...event, type: DUE[state?.phase.type] ?? "tick", busy: true, files: ["a"] };
	const resolved = event.type === "due" ? due : event;
	return RESULTS.includes(resolved.type) ? { ...resolved, ticket: state?.ticket - ticketsAgo } : resolved;
}

/** Every step of a history, with what went into it. */
function play(events, prepareInput = (input) => input) {
	let state: ReturnType<typeof step>["state"];
	return events.map((event, index) => {
		const input = prepareInput({ state, event: { ...resolve(event, state), now: EPOCH + index * HOUR } });
		const next = step(input.state, input.event);
		state = next.state;
		return { input, ...next };
	});
}

function deepFreeze(value) {
	if (typeof value !== "object" || value === null || Object.isFrozen(value)) return value;
	Object.values(Object.freeze(value)).forEach(deepFreeze);
	return value;
}

const holds = (...property) => fc.assert(fc.property(...property), { seed: 1, numRuns: 200 });

describe("whatever happens", () => {
	it("saved state round-trips", async () => {
		await holds(history, (events) => {
			const kept = (loop) => loop && viaJson([loop.setup, loop.run, loop.homeModel, statusOf(loop)]);
			const states = play(events).map(({ state }) => state);
			expect(states.map((state) => kept(reopened(state).loop))).toEqual(states.map(kept));
		});
	});

	it("step changes neither argument", async () => {
		await holds(history, (events) => {
			expect(play(events, deepFreeze).at(-1)).toEqual(play(events).at(-1));
		});
	});

	it("no effect sends a turn after a stop", async () => {
		const stop = fc.constantFrom(typed("stop"), typed("end"), { type: "interrupted" });
		await holds(history, stop, happenings, (before, stopping, after) => {
			const steps = play([...before, stopping, ...after]).slice(before.length);
			expect(steps.flatMap(({ effects }) => effects).filter(({ type }) => /^send|^get_ready/.test(type))).toEqual([]);
		});
	});

	it("a second turn is sent only once the first is over", async () => {
		await holds(history, (events) => {
			const sending = play(events).filter(({ effects }) => effects.some(({ type }) => type === "send"));
			expect(sending.filter(({ input }) => input.state.phase.type !== "readying")).toEqual([]);
		});
	});

	it("a tick is asked for just when the loop is running", async () => {
		await holds(history, (events) => {
			const steps = play(events);
			expect(steps.map(({ state, input }) => nextTickIn(state, input.event.now) !== undefined)).toEqual(
				steps.map(({ state }) => isRunning(state)),
			);
		});
	});
});
