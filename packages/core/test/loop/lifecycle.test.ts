import { describe, expect, it } from "vitest";
import { exitCodeOf, nextTickIn } from "../../src/internal/index.ts";
import { Driver, failing, HOME, HOUR, MINUTE, SECOND, started, times } from "./driver.ts";

const inTurn = (flags = "") => started(flags).respond({});

describe("commands", () => {
	it("stores a goal without starting, and runs it later with more flags", () => {
		const loop = new Driver().type("goal Fix it --max 2").restart();
		expect([loop.status, nextTickIn(loop.state, loop.now)]).toEqual(["stored", undefined]);
		expect(loop.type("run --model small").measured().work().work().status).toBe("paused: max");
		expect(loop.turns).toMatchObject([{ model: "p/small" }, { model: "p/small" }]);
	});

	it.each([
		["run", "no_goal", () => new Driver()],
		["start It --rollback --tests off", "needs_flag", () => new Driver().type("goal Other")],
		["resume", "not_started", () => new Driver().type("goal Fix it")],
		["start Other", "running", inTurn],
		["goal Other", "running", inTurn],
		["run --max 1", "running", inTurn],
		["prepare", "running", inTurn],
		["resume", "running", inTurn],
		["stop", "not_running", () => started().type("stop")],
		["resume --max 1", "limit_reached", () => started("--max 1").work()],
		["resume", "completed", () => started("--until-done").work({ reply: "LOOP_DONE: yes" })],
	])("refuses %j as %s, and changes nothing", (line, type, setUp) => {
		const loop = setUp();
		const before = loop.state;
		expect(loop.type(line).latest).toMatchObject([{ type: "refuse", refusal: { type } }]);
		expect(loop.state).toBe(before);
	});

	it("finishes after the current iteration, or at once between two", () => {
		const loop = inTurn().type("finish");
		expect(loop.did("abort_turn")).toBe(false);
		expect([loop.work().status, loop.state.run.iteration]).toEqual(["stopped: finish", 1]);
		expect(started("--delay 60").work().type("finish").status).toBe("stopped: finish");
	});

	it("finishes though the turn fails or Pi crashes", () => {
		expect(inTurn().type("finish").fail("503").status).toBe("stopped: finish");
		expect(inTurn().type("finish").restart().status).toBe("stopped: finish");
	});

	it("forgets a finish on resume", () => {
		expect(inTurn().type("finish").restart({ hold: "restart" }).type("resume").measured().work().status).toBe("active");
	});

	it("stops now, with nothing left running or scheduled, and keeps the state", () => {
		const loop = started().work().respond({}).type("stop");
		expect([loop.did("abort_turn"), loop.did("cancel_jobs"), nextTickIn(loop.state, loop.now)]).toEqual([
			true,
			true,
			undefined,
		]);
		expect(loop.restart().status).toBe("stopped: stop");
		expect(loop.type("resume").measured().work().state.run.iteration).toBe(2);
	});

	it("ends for good", () => {
		expect(inTurn().type("end").did("abort_turn")).toBe(true);
		expect(inTurn().type("end").restart().state).toBeUndefined();
	});

	it.each(["stop", "end"])("drops the late result of a check that %s cancelled", (line) => {
		const loop = new Driver().type("start Old --check c");
		const [{ ticket }] = loop.all("measure");
		loop.type(line).tick(SECOND).type("start New --check c");
		expect(loop.on({ type: "measured", ticket, measurement: { check: failing(99) } }).latest).toEqual([]);
	});

	it("lifts an exhausted --max on resume, unless given a new one", () => {
		expect(started("--max 1").work().type("resume").measured().work().work().status).toBe("active");
		expect(started("--max 1").work().type("resume --max 2").measured().work().status).toBe("paused: max");
		expect(started("--max 2").work().type("stop").type("resume").measured().work().status).toBe("paused: max");
	});

	it("returns from improvements to the goal when resumed with --until-done", () => {
		const loop = started().work({ reply: "LOOP_DONE: yes" }).type("stop").type("resume --until-done --check c");
		expect(loop.state.run.improving).toBeUndefined();
	});

	it("keeps notes through a restart until they are cleared, and bounds their number", () => {
		const loop = inTurn().type("note Use tabs").type("note No new packages").restart();
		expect(loop.state.setup.notes).toEqual(["Use tabs", "No new packages"]);
		expect(times(19, () => loop.type("note More").refusal).at(-1)).toEqual({ type: "too_many_notes", most: 20 });
		expect(loop.type("note clear").restart().state.setup.notes).toEqual([]);
	});

	it("does not start when the files cannot be pinned", () => {
		const loop = new Driver().type("start Fix it").answer("open_files", { type: "fault", message: "EACCES" });
		expect([loop.status, exitCodeOf(loop.state)]).toEqual(["paused: fault", 1]);
	});
});

describe("the operator", () => {
	it.each([
		["a turn", () => inTurn("--notify n").settle({ type: "interrupted" })],
		["a wait", () => started("--notify n").fail("503").on({ type: "interrupted" })],
	])("pauses with Esc during %s, and only resume continues", (_, play) => {
		const loop = play();
		expect([loop.events.at(-1), loop.all("notify")]).toEqual(["operator_abort", []]);
		expect(loop.tick(HOUR).restart().tick(HOUR).status).toBe("paused: interrupt");
	});

	it("is answered between iterations, which counts as none", () => {
		const loop = started("--delay 60").work().settle({ type: "answered" }, "It goes well");
		expect([loop.state.run.iteration, loop.waitMs]).toEqual([1, MINUTE]);
	});

	it("moves the loop to a model by choosing it", () => {
		expect(inTurn("--model small").on({ type: "model_chosen", model: "p/big" }).work().next().model).toBe("p/big");
	});
});

describe("prepare", () => {
	const preparing = () =>
		new Driver().type("goal Fix it --model small").type("prepare --model big").answer("get_ready", { type: "ready" });

	it("takes one turn on its own model, then waits", () => {
		const loop = preparing().settle({ type: "answered" }, "GOAL_READY: written");
		expect(loop.all("send_preparation")).toHaveLength(1);
		expect([loop.all("get_ready")[0].model, loop.all("use_model")[0].model]).toEqual(["p/big", HOME]);
		expect([loop.status, loop.notices.at(-1)]).toEqual(["stored", { type: "prepared", ready: true }]);
		expect(loop.type("run").measured().next().model).toBe("p/small");
	});

	it.each([
		["no marker", (loop) => loop.settle({ type: "answered" }, "Hm")],
		["an error", (loop) => loop.settle({ type: "failed", message: "503" })],
		["a stall", (loop) => loop.tick(HOUR, { silentMs: HOUR })],
		["a stop", (loop) => loop.type("stop")],
	])("is not ready after %s, and keeps the goal", (_, end) => {
		const loop = end(preparing());
		expect([loop.status, loop.notices.at(-1)]).toMatchObject(["stored", { type: "prepared", ready: false }]);
	});

	it("is left alone by another Pi", () => {
		expect(preparing().restart({ hold: "elsewhere" }).latest).toMatchObject([{ type: "tell" }]);
	});
});

describe("a restart", () => {
	it("resumes in 3 s with the count and the model", () => {
		const loop = started("--model small").work().work().respond({}).restart({ after: HOUR });
		expect([loop.waitMs, loop.state.run.iteration]).toEqual([3 * SECOND, 2]);
		expect(loop.next()).toMatchObject({ model: "p/small", says: ["recover"], rules: true });
	});

	it("pauses when its model is gone, and does not use the current one", () => {
		const loop = started("--model small")
			.restart()
			.tick(3 * SECOND);
		loop.answer("get_ready", { type: "model_missing", model: "p/small", currentModel: HOME });
		expect(loop.state.phase).toMatchObject({ type: "halted", reason: "no_model" });
	});

	it("counts once what a turn had spent before the crash", () => {
		const loop = started().respond({ cost: 1 }).work().respond({ cost: 2 }).restart().restart();
		expect(loop.state.run.cost).toBe(3);
	});

	it("does not count the time that Pi was down", () => {
		const loop = inTurn()
			.tick(MINUTE)
			.respond({})
			.restart({ after: 30 * MINUTE })
			.respond({})
			.restart();
		expect(loop.state.run.elapsedMs).toBe(MINUTE + 3 * SECOND);
	});

	it("does not count the night before a question under pi -p", () => {
		const loop = inTurn().restart({ after: 9 * HOUR, hold: "restart" });
		loop.branch.push({ at: loop.now, spend: { tokens: 1, cost: 0 } });
		expect(loop.restart().state.run.elapsedMs).toBe(0);
	});

	it("under pi -p leaves the loop for the next Pi, unless it is stopped there", () => {
		expect(inTurn().restart({ hold: "restart" }).restart().status).toBe("active");
		expect(inTurn().restart({ hold: "restart" }).type("stop").restart().status).toBe("stopped: stop");
	});

	it("does not set going a fork that was opened as paused", () => {
		expect(inTurn().restart({ hold: "branch" }).restart().status).toBe("paused: branch");
	});

	it.each(["resume", "stop", "end", "start Other", "note Hello"])(
		"refuses %j while another Pi runs the loop",
		(line) => {
			const loop = inTurn().restart({ hold: "elsewhere" });
			expect(loop.did("save")).toBe(false);
			expect(loop.type(line).refusal).toEqual({ type: "elsewhere" });
		},
	);
});
