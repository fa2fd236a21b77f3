import { describe, expect, it } from "vitest";
import { fromEntries, toEntries } from "../../src/internal/index.ts";
import { Driver, started, viaJson } from "./driver.ts";
// People's sessions hold entries like these. Never edit the file: add another for a new version.
import savedV1 from "./fixtures/saved-v1.json" with { type: "json" };

const [setupV1, progressV1] = savedV1;

describe("saved state", () => {
	it("opens version 1 whole", () => {
		const { phase, homeModel, workspace } = progressV1.data;
		const {
			stuckStreak,
			idleStreak,
			belowBestStreak: _,
			penaltyTurns,
			verdict,
			score,
			bestIteration,
			checkId: __,
			...run
		} = progressV1.data.run;
		expect(fromEntries(savedV1).loop).toMatchObject({
			setup: setupV1.data.setup,
			phase,
			run,
			task: {
				last: { verdict, score: score.last },
				best: { score: score.best, iteration: bestIteration, label: "40" },
			},
			attempt: { number: 1, stuckStreak, idleStreak, penaltyTurns },
			homeModel,
			memory: { workspaces: [workspace] },
		});
	});

	it("takes under 1 kB an iteration, however long the goal and the names of the models", () => {
		const { loop } = fromEntries(savedV1);
		const model = "amazon-bedrock/us.anthropic.claude-sonnet-4-5-20250929-v1:0";
		loop.setup.goal = "x".repeat(19_000);
		loop.homeModel = model;
		Object.assign(loop.run, { penaltyRefusers: [model, model, model], cost: 1000 / 3, tokens: 1e10, iteration: 1e6 });
		expect(JSON.stringify(toEntries(loop, loop.setup)).length).toBeLessThan(1000);
	});

	it("finds nothing among the entries of other extensions", () => {
		expect(fromEntries([{ at: 0, customType: "other", data: 1 }])).toBeUndefined();
	});

	it("opens a goal that has no progress yet as stored", () => {
		expect(fromEntries([setupV1]).loop.phase).toEqual({ type: "stored" });
	});

	it.each([
		["a later version", "version 2", { ...progressV1.data, version: 3 }],
		["a damaged field", "run.iteration", { ...progressV1.data, run: { ...progressV1.data.run, iteration: "many" } }],
		["a run id that is a path", "run.id", { ...progressV1.data, run: { ...progressV1.data.run, id: "../heads" } }],
		["no data", "not an object", undefined],
	])("reports %s, and does not fall back on an older entry", (_, cause, data) => {
		expect(fromEntries([...savedV1, { ...progressV1, data }])).toEqual({ unreadable: expect.stringContaining(cause) });
	});

	it("reports progress without a goal", () => {
		expect(fromEntries([progressV1])).toEqual({ unreadable: expect.stringContaining("goal") });
	});

	it("can be replaced by a new loop when it is unreadable", () => {
		const damaged = [setupV1, { ...progressV1, data: null }];
		expect(fromEntries([...damaged, ...started().work().branch]).loop.run.iteration).toBe(1);
	});
});

describe("pi-loop-mode's state", () => {
	function imported(data) {
		const loop = new Driver();
		loop.branch.push({ at: 0, customType: "loop-state", data });
		return loop.restart();
	}

	it("opens as a paused loop that can be resumed", () => {
		const loop = imported({
			active: true,
			description: "Fix it",
			completionCriteria: "green",
			iterationCount: 7,
			maxIterations: 9,
			untilDone: true,
			delaySeconds: 3,
			checkCommand: "./c.sh",
			checkTimeoutSeconds: 60,
			goalFile: "SPEC.md",
			loopModel: "p/small",
			rescueModel: "p/big",
		});
		expect(loop.status).toBe("paused: imported");
		expect(loop.state.setup).toMatchObject({
			goal: "Fix it",
			criteria: "green",
			settings: {
				max: 9,
				untilDone: true,
				delaySeconds: 3,
				check: "./c.sh",
				checkTimeoutSeconds: 60,
				file: "SPEC.md",
				model: "p/small",
				rescueModel: "p/big",
			},
		});
		expect(loop.type("resume").measured().work().restart().work().status).toBe("paused: max");
	});

	it("has 0, an empty text or null for what is not set", () => {
		const { state } = imported({
			description: "Fix it",
			completionCriteria: "",
			maxIterations: 0,
			checkCommand: null,
			checkTimeoutSeconds: 0,
			goalFile: "",
			loopModel: "",
		});
		expect(viaJson(state.setup)).toEqual(started().state.setup);
	});

	it("does not come back after it was ended, there or here", () => {
		expect(imported({ description: "" }).state).toBeUndefined();
		expect(imported({ description: "Fix it" }).type("end").restart().state).toBeUndefined();
	});
});
