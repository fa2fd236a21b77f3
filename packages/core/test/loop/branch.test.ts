import { describe, expect, it } from "vitest";
import { exitCodeOf } from "../../src/internal/index.ts";
import { failing, passing, started } from "./driver.ts";

const FLAGS = "--check c --until-done --branch night --notify n";

function finishing(changes) {
	return Object.assign(started(FLAGS, failing(0)), changes).work({ check: passing(1), to: "fixed" });
}

describe("a run with a branch", () => {
	it("commits the snapshot that was measured", () => {
		const loop = started(FLAGS, failing(0)).work({ check: failing(1), to: "better" });
		expect(loop.all("commit")).toMatchObject([{ commit: { snapshot: "better", result: { score: 1 } } }]);
	});

	it("tells nobody that it has completed before the commit is made, even across a crash", () => {
		const loop = finishing({ holdsCommits: true });
		expect([loop.status, loop.all("notify"), loop.events]).toEqual(["active", [], ["start", "baseline"]]);
		loop.holdsCommits = false;
		loop.restart();
		expect([loop.status, loop.turns.length]).toEqual(["completed: check", 1]);
		expect(loop.log.at(-1)).toMatchObject({ event: "completed", productive: true, score: 1 });
	});

	it("pauses if the commit fails, and completes at a resume without another turn", () => {
		const loop = finishing({ commitError: "No space left on device" });
		expect([loop.status, exitCodeOf(loop.state)]).toEqual(["paused: uncommitted", 1]);
		loop.commitError = undefined;
		loop.type("resume").measured(passing(1));
		expect([loop.status, loop.turns.length]).toEqual(["completed: check", 1]);
	});

	it.for([
		[passing(1), "merged", "completed: check"],
		[failing(0), undefined, "active"],
	])("never makes a commit that would undo the user's", ([check, snapshot, status]) => {
		const loop = finishing({ commitError: "night is checked out" }).type("resume");
		loop.commitError = undefined;
		loop.answer("measure", {
			type: "measured",
			measurement: { snapshot: "merged", hasNewCommits: true, check, checkId: "c" },
		});
		expect([loop.state.run.commit?.snapshot, loop.status]).toEqual([snapshot, status]);
	});
});
