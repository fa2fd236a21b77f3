import { describe, expect, it } from "vitest";
import { isPenalised, withPenalties } from "../../src/internal/index.ts";
import { failing, HOME, HOUR, SECOND, started, times } from "./driver.ts";

/** The first answer is no repetition yet. */
const afterInterventions = (count, flags = "") => started(flags).repeatItself(count + 1);

describe("progress", () => {
	it("overrules repeated wording, by a new workspace or a new best score", () => {
		const loop = started("--check c", failing(0));
		times(3, () => loop.work({ reply: "Next." }));
		times(3, (index) => loop.idle({ reply: "Next.", check: failing(index + 1) }));
		expect(loop.events).not.toContain("stuck");
	});

	it("is not a workspace seen before, even before a restart", () => {
		const loop = started().work({ to: "a" }).work({ to: "b" }).work({ to: "a" }).restart().work({ to: "b" });
		expect(loop.log.flatMap(({ productive }) => productive ?? [])).toEqual([true, true, false, false]);
	});

	it("is demanded by an audit after eight iterations without it", () => {
		const loop = started();
		expect(times(9, () => loop.idle().next().says.join())).toEqual(["", "", "", "", "", "", "", "audit", ""]);
		expect(loop.events).toContain("audit");
	});
});

describe("the ladder", () => {
	it("bans the last openings at the third intervention", () => {
		expect(afterInterventions(3).next().directives).toContainEqual({ type: "reset", banned: ["Let me look."] });
	});

	it("compacts at the fifth, and hands off if that fails", () => {
		const loop = afterInterventions(5).tick(32 * SECOND);
		expect(loop.did("compact")).toBe(true);
		expect(loop.answer("compact", { type: "compacted", ok: false }).next().handoff).toBe(true);
	});

	it.each([
		["repeats itself", (loop) => loop.repeatItself()],
		["finds new words every time", (loop) => loop.idle()],
	])("slows a model that %s to at most 8 requests an hour, until it makes progress", (_, doNothing) => {
		const loop = started();
		times(40, () => doNothing(loop));
		const [since, compactions] = [loop.now, loop.all("compact").length];
		times(40, () => doNothing(loop));
		// A turn with a tool call takes two requests.
		const requests = 40 * 2 + loop.all("compact").length - compactions;
		expect(requests / ((loop.now - since) / HOUR)).toBeLessThanOrEqual(8);
		expect(loop.restart().waitMs).toBe(900 * SECOND);
		expect(loop.work().waitMs).toBe(0);
		expect(loop.repeatItself(2).waitMs).toBeLessThanOrEqual(4 * SECOND);
	});

	it.each(["runaway", "tool_loop"])("goes on from a %s to recovery, not to a pause", (reason) => {
		const loop = started().respond({}).on({ type: "cut", cut: { reason } });
		expect(loop.did("abort_turn")).toBe(true);
		loop.settle({ type: "aborted" }, "again again").measured();
		expect(loop.next().directives).toMatchObject([{ type: "stuck", cause: reason }]);
	});
});

describe("penalties", () => {
	function sampling(loop) {
		loop.next();
		return isPenalised(loop.state) ? withPenalties({ temperature: 0.7 }) : undefined;
	}

	it("last for three turns", () => {
		const loop = afterInterventions(1);
		const raised = { frequency_penalty: 0.5, presence_penalty: 0.5, temperature: 0.9 };
		expect([sampling(loop), ...times(3, () => sampling(loop.work()))]).toEqual([raised, raised, raised, undefined]);
	});

	it("are never sent again to a model that rejected them", () => {
		const loop = afterInterventions(1).fail("400 Unsupported parameter: 'frequency_penalty'", { penalised: true });
		expect(loop.waitMs).toBe(0);
		expect(sampling(loop.restart().repeatItself(2))).toBeUndefined();
	});
});

describe("a rescue", () => {
	function inRescue() {
		const loop = afterInterventions(3, "--rescue-model big");
		loop.next();
		return loop;
	}

	it("is one turn in the place of the reset", () => {
		const loop = inRescue();
		expect(loop.next()).toMatchObject({ model: "p/big", says: ["stuck", "rescue"], rules: true });
		expect(loop.work().next().model).toBe(HOME);
		expect(loop.events.filter((event) => event.startsWith("rescue"))).toEqual(["rescue_start", "rescue_end"]);
	});

	it("gives way to the loop model after an error", () => {
		const { model, says } = inRescue().fail("401 Invalid API key").next();
		expect([model, says.includes("rescue")]).toEqual([HOME, false]);
	});

	it("gives way to the loop model when its model is gone", () => {
		const loop = afterInterventions(3, "--rescue-model big").tick(8 * SECOND);
		loop.answer("get_ready", { type: "model_missing", model: "p/big", currentModel: HOME });
		expect(loop.next()).toMatchObject({ model: HOME, says: ["stuck"] });
	});

	it("that changed files but did not help keeps compaction within reach", () => {
		const loop = inRescue().work().repeatItself(2);
		loop.next();
		expect(loop.all("compact")).toHaveLength(1);
	});

	it("that raised the score resets the ladder", () => {
		expect(inRescue().work({ check: failing(1) }).state.attempt.stuckStreak).toBe(0);
	});
});
