import { REPEATER, toolCaller } from "../src/server/generated-model.ts";
import { exchangesOf } from "../src/server/recorder.ts";
import { test, untilCalls, WORKER } from "./fixture.ts";

const sum = (items, value) => items.reduce((total, item) => total + value(item), 0);

const llama = (model, window) => ({ server: "llama.cpp", model, window, declared: { contextWindow: window } });
const failures = (lab) => exchangesOf(lab).filter(({ answer }) => answer.stopReason === "error");
const promptTokens = ({ timings }) => (timings ? timings.prompt_n + timings.cache_n : 0);

test("a runaway is cut long before the output limit", async ({ start, expect }) => {
	const { lab } = await start(llama(REPEATER, 32_768));
	await lab.print("/loop start Fix the parser --max 2");

	const [{ answer, timings }] = exchangesOf(lab);
	expect(answer.stopReason).toBe("aborted");
	expect(timings.predicted_n).toBeLessThan(2000);
	expect(lab.log("stuck")).toMatchObject([{ reason: "runaway" }]);
});

test("a checked run with tool calls completes", async ({ start, expect }) => {
	const { lab } = await start(llama(WORKER, 32_768));
	const { code, stderr } = await lab.print(untilCalls(10));

	expect(code, stderr).toBe(0);
	expect(lab.log("completed")).toMatchObject([{ checkPassed: true }]);
	expect(Number(lab.shell("wc -l < calls.txt"))).toBeGreaterThanOrEqual(10);
	expect(failures(lab)).toEqual([]);
});

test("the server takes the history from its cache, within turns and across them", async ({ start, expect }) => {
	const { lab } = await start(llama(toolCaller("echo $RANDOM | tee -a calls.txt"), 32_768));
	await lab.print("/loop start Fill calls.txt --max 6");

	const later = exchangesOf(lab).slice(1);
	expect(later.length).toBeGreaterThanOrEqual(5);
	expect(sum(later, ({ timings }) => timings.cache_n) / sum(later, promptTokens)).toBeGreaterThan(0.9);
});

test("a window of 8k holds a run of more than 8k, with no failed turn", async ({ start, expect }) => {
	const { lab } = await start(llama(WORKER, 8192));
	const { code, stderr } = await lab.print(untilCalls(40));

	expect(code, stderr).toBe(0);
	const exchanges = exchangesOf(lab);
	expect(sum(exchanges, ({ timings }) => timings?.prompt_n ?? 0)).toBeGreaterThan(8192);
	expect(exchanges.filter(({ answer }) => ["error", "length"].includes(answer.stopReason))).toEqual([]);
	expect(lab.log("error")).toEqual([]);
});

test("a 6k server that Pi takes for 128k costs no failed request, and the user is told once", async ({
	start,
	expect,
}) => {
	const { lab } = await start({ server: "llama.cpp", model: WORKER, window: 6144 });
	const { code, stderr } = await lab.print(untilCalls(40));

	expect(code, stderr).toBe(0);
	expect(failures(lab)).toEqual([]);
	const advice = stderr.split("\n").filter((line) => line.includes("contextWindow"));
	expect(advice).toEqual([expect.stringMatching(/6,?144/)]);
});

test("a 2k server, which no request fits, pauses the loop", async ({ start, expect }) => {
	const { lab } = await start({ server: "llama.cpp", model: WORKER, window: 2048 });
	const { code, stderr } = await lab.print(untilCalls(10));

	expect(code, stderr).toBe(1);
	expect(lab.log("paused")).toMatchObject([{ reason: "no_room" }]);
});
