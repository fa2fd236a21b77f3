import { describe, expect, it } from "vitest";
import { exitCodeOf } from "../../src/internal/index.ts";
import { failing, HOME, HOUR, passing, SECOND, started, times } from "./driver.ts";

const DONE = "LOOP_DONE: all there";

describe("completion", () => {
	it("is endless by default, whatever the check and the model say", () => {
		const loop = started("--check c", failing()).work({ reply: DONE, check: passing() });
		expect([loop.status, loop.state.run.improving, loop.events.at(-1)]).toEqual(["active", true, "done"]);
	});

	it("comes with a passing check under --until-done, and hands the model back", () => {
		const loop = started("--check c --until-done --model small --notify n", failing(1)).work({ check: passing(2) });
		expect(loop.log.at(-1)).toMatchObject({
			event: "completed",
			by: "check",
			iteration: 1,
			checkPassed: true,
			score: 2,
			model: "p/small",
		});
		expect(loop.all("use_model")).toMatchObject([{ model: HOME }]);
		expect(loop.all("notify")).toMatchObject([{ occasion: "completed" }]);
	});

	it("does not come from a baseline that passes", () => {
		const loop = started("--check c --until-done", passing());
		expect(loop.status).toBe("active");
		expect(loop.notices).toContainEqual({ type: "baseline", check: passing() });
	});

	it.each(["fail", "could_not_run"])("rejects LOOP_DONE when the check's verdict is %s", (verdict) => {
		const loop = started("--check c --until-done", failing()).work({ reply: DONE, check: { verdict, output: "" } });
		expect(loop.log.at(-1)).toMatchObject({ event: "check_failed", checkPassed: false });
		expect(loop.next().says).toContain("claim_rejected");
	});

	it("goes by the marker when there is no check", () => {
		expect(started("--until-done").work({ reply: DONE }).log.at(-1)).toMatchObject({
			event: "completed",
			by: "marker",
		});
	});

	it("takes a repeated LOOP_DONE as being stuck", () => {
		expect(started().repeatItself(2, { reply: DONE }).events).toEqual(["start", "done", "stuck"]);
	});

	it("has a blocked model make an assumption and go on", () => {
		const loop = started().work({ reply: "LOOP_BLOCKED: no key" });
		expect(loop.log.at(-1)).toMatchObject({ event: "blocked", notice: "no key" });
		expect(loop.next().says).toEqual(["blocked"]);
	});
});

describe("limits", () => {
	it("pauses at --max, unless that iteration met the goal", () => {
		expect(started("--max 2 --until-done").work().work().status).toBe("paused: max");
		expect(started("--max 2 --until-done").work().work({ reply: DONE }).status).toBe("completed: marker");
		expect(started("--max 1 --until-done --check c").work({ check: passing() }).status).toBe("completed: check");
	});

	it("waits --delay between iterations", () => {
		const loop = started("--delay 30").work();
		expect(loop.tick(29 * SECOND).did("get_ready")).toBe(false);
		expect(loop.tick(SECOND).did("get_ready")).toBe(true);
	});

	it.each([
		["--max-cost 5", { cost: 3 }, "maxCost"],
		["--max-tokens 2M", { tokens: 1e6 }, "maxTokens"],
	])("holds %s inside a turn that never ends", (flags, spend, limit) => {
		const loop = started(flags).respond(spend).respond(spend);
		expect([loop.status, loop.did("abort_turn")]).toEqual([`paused: ${limit}`, true]);
		expect(loop.type("resume").refusal).toEqual({ type: "limit_reached", limit });
		expect(loop.type(`resume ${flags.replace(/\d/, "9")}`).status).toBe("active");
	});

	it("holds --max-time during a wait, and leaves pauses out of it", () => {
		const loop = started("--max-time 2h --delay 5h")
			.work()
			.tick(HOUR)
			.type("stop")
			.tick(9 * HOUR);
		expect(
			loop
				.type("resume")
				.measured()
				.work()
				.tick(HOUR - 1).status,
		).toBe("active");
		expect(loop.tick(1).status).toBe("paused: maxTimeSeconds");
	});

	it("still checks the turn whose last response used up the budget", () => {
		const loop = started("--max-cost 1 --until-done --check c").respond({ cost: 2, continues: false });
		expect(loop.settle({ type: "answered" }, "Fixed").tick(SECOND).measured(passing()).status).toBe("completed: check");
	});

	it("counts summaries", () => {
		const loop = started("--max-cost 1").respond({ cost: 0.5 });
		loop.on({ type: "summarised", by: "model", spend: { tokens: 0, cost: 0.5 } });
		expect(loop.on({ type: "request" }).status).toBe("paused: maxCost");
	});

	it.each([-40, Number.NaN])("neither loses a budget nor its saved state to a cost of %d", (cost) => {
		const loop = started("--max-cost 5").respond({ cost }).work().respond({ cost }).restart();
		expect(loop.respond({ cost: 5 }).status).toBe("paused: maxCost");
	});
});

describe("exit codes", () => {
	it.each([
		[0, "a completed loop", () => started("--until-done").work({ reply: DONE })],
		[0, "an endless loop at its limit", () => started("--max 1").work()],
		[2, "--until-done at --max", () => started("--max 1 --until-done").work()],
		[2, "--until-done at a budget", () => started("--max-cost 1 --until-done").respond({ cost: 1 })],
		[1, "a bad key on the first turn", () => started().fail("401 Invalid API key")],
	])("is %d for %s", (code, _, play) => {
		expect(exitCodeOf(play().state)).toBe(code);
	});
});

describe("scores", () => {
	it("answers a drop at once, with both numbers, and only once", () => {
		const loop = started("--check c", failing(7)).work({ check: failing(4) });
		expect(loop.events.at(-1)).toBe("regression");
		expect(loop.next().directives).toEqual([{ type: "regression", from: 7, to: 4 }]);
		expect(loop.work({ check: failing(4) }).next().says).toEqual([]);
	});

	it("saves a checkpoint at the start and at each new best", () => {
		const loop = started("--check c", failing(1));
		for (const score of [2, 1, 2, 3]) loop.work({ check: failing(score) });
		expect(loop.all("checkpoint").map(({ label }) => label)).toEqual(["0", "1", "4"]);
	});

	it("does not compare the scores of different checks", () => {
		const loop = started("--check c", failing(90)).type("stop").type("resume --check other").measured(failing(1));
		expect(loop.state.task.best.score).toBe(1);
	});

	it("tells the model and the operator of a check that was tampered with", () => {
		const loop = started("--check c");
		loop.next();
		loop
			.settle({ type: "answered" }, "Edited")
			.on({ type: "tampered", files: ["c"], keptIn: "aside" })
			.measured(failing());
		expect(loop.events).toContain("tampered");
		expect(loop.notices).toContainEqual({ type: "tampered", files: ["c"], keptIn: "aside" });
		expect(loop.next().says).toContain("tampered");
	});
});

describe("rollback", () => {
	function belowBest(flags) {
		const loop = started(`--check c ${flags}`, failing(1)).work({ check: failing(9) });
		for (const reply of ["Tried this", "Tried that", "And more"]) loop.work({ reply, check: failing(3) });
		return loop;
	}

	it("returns to the best after three iterations below it, and believes what those files get now", () => {
		const loop = belowBest("--rollback");
		expect(loop.all("roll_back")).toMatchObject([{ label: "1" }]);
		loop.answer("roll_back", { type: "rolled_back", files: ["a.ts"], measurement: { check: failing(7) } });
		expect([loop.next().says, loop.state.task.best]).toMatchObject([[], { score: 7, iteration: 1 }]);
	});

	it("happens only when asked for", () => {
		expect(belowBest("").all("roll_back")).toEqual([]);
	});

	it("goes on when there is nothing to return to", () => {
		expect(belowBest("--rollback").answer("roll_back", { type: "rolled_back" }).next().says).toEqual([]);
	});

	it("counts a check that the model's change has made hang", () => {
		const loop = started("--check c --rollback", failing(9));
		times(3, () => loop.work({ check: { verdict: "could_not_run", output: "" } }));
		expect(loop.all("roll_back")).toMatchObject([{ label: "0" }]);
	});

	it("returns to what a resume found if that is as good as the best, and else keeps it apart", () => {
		const loop = started("--check c --rollback", failing(9));
		loop
			.work({ check: failing(9) })
			.type("stop")
			.type("resume")
			.measured(failing(9));
		loop
			.work({ check: failing(9) })
			.type("stop")
			.type("resume")
			.measured(failing(2));
		expect(loop.all("checkpoint").map(({ label }) => label)).toEqual(["0", "1", "resumed-2"]);
		expect(loop.state.task.best.iteration).toBe(1);
	});

	it("does not spare a stuck model its delay", () => {
		const loop = started("--check c --rollback", failing(9)).repeatItself(3, { check: failing(3) });
		expect(loop.waitMs).toBe(4 * SECOND);
	});
});

describe("context", () => {
	it("gives the full rules on the first turn and after a compaction", () => {
		const loop = started()
			.work()
			.work()
			.on({ type: "summarised", by: "model", spend: { tokens: 1, cost: 0 } });
		expect(
			loop
				.work()
				.work()
				.turns.map(({ rules }) => rules),
		).toEqual([true, false, true, false]);
	});

	it.each([
		[32_000, true],
		[200_000, false],
	])("with a window of %d that is filling up, handing off is %s", (contextWindow, handoff) => {
		expect(
			started()
				.respond({ contextTokens: contextWindow * 0.7, contextWindow })
				.work()
				.next().handoff,
		).toBe(handoff);
	});

	it("starts every iteration from a handoff with --fresh", () => {
		expect(started("--fresh").work().work().turns).toMatchObject([{ handoff: true }, { handoff: true }]);
	});
});
