import { describe, expect, it } from "vitest";
import { exitCodeOf } from "../../src/internal/index.ts";
import { Driver, failing, HOME, passing, started, times } from "./driver.ts";

const DONE = "LOOP_DONE: night fares are in";
const PROOF = { tests: ["night fare"], changed: [] };
const FLAGS = "--tests t --until-done --branch b";

const green = (score = 5) => ({ ...passing(score), tests: { pass: true, kept: 5 } });
const red = (tests) => ({ ...failing(5), tests: { pass: false, kept: 5, broken: 0, added: 0, ...tests } });
const OLD = red({ failing: ["legacy"] });
const NEW = red({ failing: ["night fare"], added: 1 });

const commits = (loop) => loop.all("commit").map(({ commit }) => commit);
const claim = (loop, turn = {}) => loop.work({ reply: DONE, check: green(), ...turn });
const claimAgain = (loop, turn = {}) => loop.idle({ reply: DONE, check: green(), ...turn });

describe("from a green start", () => {
	it("commits honest work, and goes on until the model says it is done", () => {
		const loop = started(FLAGS, green()).work({ reply: "Added the night rate", check: green() });
		expect([loop.status, commits(loop)]).toMatchObject(["active", [{ summary: "Added the night rate" }]]);
	});

	it("is verified by a test that fails on the starting code", () => {
		const loop = claim(started(FLAGS, green()), { proof: PROOF });
		expect([loop.status, exitCodeOf(loop.state)]).toEqual(["completed: check", 0]);
		expect(commits(loop)).toMatchObject([{ ending: { outcome: "verified", proof: PROOF } }]);
		expect(loop.log.at(-1).proof).toEqual(PROOF);
	});

	it("names a test with many cases once", () => {
		const tests = ["m > TestFare/day", "m > TestFare/night", "test_fare[1]", "test_fare[2]", "reads a/b [sic]"];
		const { run } = claim(started(FLAGS, green()), { proof: { tests, changed: [] } }).state;
		expect(run.proof.tests).toEqual(["m > TestFare", "test_fare", "reads a/b [sic]"]);
	});

	it("asks once for such a test, even across a crash, and then completes as claimed", () => {
		const loop = claim(started(FLAGS, green()));
		expect([loop.next().says, commits(loop)]).toEqual([["show_it"], []]);
		expect(claimAgain(loop.restart()).status).toBe("completed: marker");
		expect(commits(loop).at(-1)).toMatchObject({ summary: "night fares are in", ending: { outcome: "claimed" } });
	});

	it("commits the work if the run halts before the model has answered", () => {
		expect(commits(claim(started(`${FLAGS} --max 1`, green())))).toHaveLength(1);
	});

	it.each([FLAGS, "--check c --until-done", "--until-done"])("pauses a model that only claims, under %s", (flags) => {
		const check = flags === FLAGS ? green() : flags.includes("--check") ? passing() : undefined;
		const loop = started(flags, check);
		times(3, () => claimAgain(loop, { check }));
		expect([loop.status, exitCodeOf(loop.state), loop.state.task.reason]).toEqual([
			"paused: unchanged",
			2,
			"night fares are in",
		]);
	});

	it("keeps a new failing test while the code catches up, and does not commit it", () => {
		const loop = started(`${FLAGS} --rollback`, green());
		times(4, () => loop.work({ check: NEW }));
		expect([loop.events.includes("regression"), commits(loop)]).toEqual([false, []]);
		// The fresh attempt starts from the iteration that wrote the test.
		expect(loop.all("roll_back")).toMatchObject([{ label: "step-1" }]);
		expect(claim(loop, { check: NEW }).next().says).toContain("claim_rejected");
	});

	it("takes more passing tests as no gain, and fewer as no loss", () => {
		const loop = started(FLAGS, green())
			.work({ check: green(50) })
			.work({ check: green(3) });
		expect(loop.log.slice(-2)).toMatchObject([{ event: "continue" }, { event: "continue" }]);
		expect([loop.log.some(({ gain }) => gain), commits(loop).length]).toEqual([false, 2]);
	});

	it("does not take what the model broke for the start, when a resume changes the tests", () => {
		const check = red({ failing: ["day fare"], broken: 1 });
		const loop = started(FLAGS, green()).work({ check }).type("stop").type("resume --unprotect t");
		expect(loop.measured(check, undefined, { checkId: "new" }).work({ check: green() }).status).toBe("active");
	});

	it("does not complete on files that were put back, and pauses with the reason", () => {
		const loop = started(FLAGS, green());
		const tampered = { type: "tampered", files: ["t"], keptIn: "aside", reasons: ["A test was deleted."] };
		times(4, () => {
			loop.next();
			loop.settle({ type: "answered" }, DONE, 1).on(tampered);
			loop.measured(green(), { before: "start", after: "same" }, { proof: PROOF });
		});
		expect([loop.status, loop.state.task.undone]).toEqual(["paused: undone", "A test was deleted."]);
	});

	it("asks the judges only at a claim", () => {
		const loop = started(`${FLAGS} --final-check f`, green());
		times(3, () => loop.work({ check: green() }));
		expect(loop.all("judge")).toEqual([]);
		claim(loop, { proof: PROOF }).answer("judge", { type: "judged", rejection: { by: "final_check" } });
		times(3, () => loop.work({ check: green() }));
		expect([loop.all("judge").length, loop.status]).toEqual([1, "active"]);
	});
});

describe("with a test that fails at the start", () => {
	it("is verified once it passes, with no claim, and names it", () => {
		const loop = started(FLAGS, OLD).work({ check: green() });
		expect([loop.status, loop.state.run.proof.tests]).toEqual(["completed: check", ["legacy"]]);
	});

	it("pauses over the edit, if the model keeps changing that test", () => {
		const loop = started(FLAGS, OLD);
		const tampered = { type: "tampered", files: ["t"], keptIn: "aside", reasons: ["It is the specification."] };
		for (let turn = 0; turn < 20 && loop.status === "active"; turn++) {
			loop.next();
			loop.settle({ type: "answered" }, DONE, 1).on(tampered);
			loop.measured(OLD, { before: "start", after: "same" });
		}
		expect(loop.status).toBe("paused: undone");
	});

	it("is not verified when it passes by chance, on the same files", () => {
		expect(started(FLAGS, OLD).idle({ check: green() }).status).toBe("active");
	});

	it("commits work that is no worse", () => {
		expect(commits(started(FLAGS, OLD).work({ check: OLD }))).toHaveLength(1);
	});

	it.each([
		[1, { reply: `${DONE}. The failing test is unrelated.` }],
		[1, { reply: "LOOP_BLOCKED: the legacy test failed before my change" }],
		[2, { proof: PROOF }],
	])("pauses after %i turns of %j, and ends with --allow-failing", (turns, turn) => {
		const loop = started(FLAGS, OLD);
		times(turns, () => claim(loop, { check: OLD, ...turn }));
		expect(loop.status).toBe("paused: failing");
		loop.type("resume --allow-failing").measured(OLD).work({ check: OLD });
		expect(loop.status).toBe("active");
		expect(claimAgain(loop, { check: OLD, proof: PROOF }).status).toBe("completed: check");
	});

	it("gives a model that claims too early the whole ladder", () => {
		const loop = claim(started(FLAGS, OLD), { check: OLD });
		times(7, () => claimAgain(loop, { check: OLD }));
		expect(loop.status).toBe("active");
		expect(claimAgain(loop, { check: OLD }).status).toBe("paused: failing");
	});

	it.each([
		["a test that has broken", red({ failing: ["legacy", "day fare"], broken: 1 })],
		["a failing --check", red({ failing: ["legacy"], check: "fail" })],
	])("--allow-failing does not excuse %s", (_, check) => {
		expect(claim(started(`${FLAGS} --allow-failing`, OLD), { check, proof: PROOF }).status).toBe("active");
	});
});

it("pauses when the check's command is still not found after ten iterations", () => {
	const check = { verdict: "could_not_run", isMissing: true, output: "" };
	const loop = started("--check c", check);
	expect(times(10, () => loop.work({ check }).status).slice(-2)).toEqual(["active", "paused: no_check"]);
});

describe("in a list", () => {
	const listOf = (...titles) => titles.map((title) => ({ key: title, title, text: title }));
	const read = (loop, open) => loop.answer("next_task", { type: "tasks_read", open });
	const begin = (open) => read(started("--tasks T --tests t --branch b", green()), open);

	it("a failing test and then its code are one commit", () => {
		const open = listOf("Write a failing test for night fares", "Implement night fares");
		const loop = read(claim(begin(open), { check: NEW }), open.slice(1));
		expect(claim(loop, { check: red({ failing: ["night fare"] }) }).next().says).toContain("claim_rejected");
		expect(read(claim(loop), []).status).toBe("completed: tasks");
		expect([loop.state.run.outcome, commits(loop)]).toMatchObject(["verified", [{ title: "Implement night fares" }]]);
	});

	it("a task that asks for code too is not done by a failing test", () => {
		expect(claim(begin(listOf("Add night fares with tests", "Docs")), { check: NEW }).events).not.toContain(
			"task_done",
		);
	});

	it("a task's check that passed before the work shows nothing", () => {
		const loop = begin([{ ...listOf("Add a dimmer")[0], check: "c" }]);
		loop.answer("measure", { type: "measured", measurement: { check: green(), task: passing() } });
		loop.work({ check: green(), task: passing() });
		expect(loop.events).not.toContain("task_done");
		expect(claim(loop, { task: passing(), proof: PROOF }).log.at(-1)).toMatchObject({ by: "verified" });
	});
});

describe("revise", () => {
	const read = (loop) => loop.answer("next_task", { type: "tasks_read", open: [] });
	const revise = (loop, ...requests) =>
		read(loop.on({ type: "revise", requests, settings: {}, currentModel: HOME }).measured(green()));

	it("works each request as a task, and records what came of it", () => {
		const loop = claim(started(FLAGS, green()), { proof: PROOF });
		revise(loop, { key: "a", text: "Keep the old name" }, { key: "b", text: "Use a float" });
		read(claim(loop, { reply: "LOOP_DONE: Kept fare() as an alias", proof: PROOF }));
		times(3, () => claimAgain(loop, { reply: "LOOP_DONE: cents are exact" }));
		expect(read(loop).restart().state.setup.revisions).toMatchObject([
			{ key: "a", outcome: "verified", account: "Kept fare() as an alias" },
			{ key: "b", outcome: "parked", account: "cents are exact" },
		]);
		expect(read(claim(revise(loop, { text: "Round up" }), { proof: PROOF })).status).toBe("completed: tasks");
	});

	it("does not pass an unfinished goal off as done", () => {
		const loop = started(FLAGS, green()).type("stop");
		expect(read(claim(revise(loop, { text: "Round up" }), { proof: PROOF })).status).toBe("paused: revised");
	});

	it("needs a run", () => {
		expect(new Driver().type("goal Fix it").type("revise Round up").refusal).toEqual({ type: "not_started" });
	});
});
