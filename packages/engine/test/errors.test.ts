import { expect, test } from "vitest";
import { batch, failure, start } from "./harness/index.ts";

const waitsBetween = (requests) => requests.slice(1).map(({ at }, index) => at - requests[index].at);

test("an error and an empty reply are waited out, and are no iterations", async () => {
	const run = await start({ script: (request) => [failure(500, "boom"), {}][request.index] ?? batch(request) });
	await run.type("start Work --max 1");
	await run.message(/trying again in 5s.*boom/);
	await run.until(() => /model's server, retry in [1-4]s/.test(run.footer()));
	await run.message(/trying again in 10s: Empty reply/);
	await run.type("resume");
	await run.message(/--max is reached.*\n1 iteration/);
	expect(waitsBetween(run.requests)).toEqual([5000, 0, 0]);
	expect(run.prompts()[1]).toContain("Get your bearings");
	expect(run.log("error")).toMatchObject([{ iteration: 0 }, { iteration: 0 }]);
});

test("a bad key on the first turn exits 1", async () => {
	const run = await start({ script: () => failure(401, "Invalid API key") });
	expect(await run.print("start Work")).toMatchObject({ code: 1, output: expect.stringContaining("Invalid API key") });
	expect(run.requests).toHaveLength(1);
});

test("later, an error that needs a person is retried at the cap, and --notify runs once", async () => {
	const run = await start({
		script: (request) => (request.iteration === 1 ? batch(request) : failure(402, "Insufficient credits")),
	});
	await run.type(`start Work --notify 'echo $PI_LOOP_EVENT $PI_LOOP_REASON >> ../told'`);
	await run.until(() => /billing: add credit, retry in 5m/.test(run.footer()));
	await run.until(() => run.log("error").length === 2);
	await run.settle();
	expect(run.read("../told")).toBe("needs_person billing\n");
});

test("the user is called once when an error of any kind has lasted a quarter of an hour", async () => {
	const run = await start({ script: () => failure(500, "boom") });
	await run.type(`start Work --notify 'echo $PI_LOOP_EVENT $PI_LOOP_REASON $PI_LOOP_DETAIL >> ../told'`);
	await run.message(/every turn has failed for 15m.*boom/);
	await run.until(() => run.log("error").length === 12);
	await run.settle();
	expect(run.read("../told")).toMatch(/^needs_person transient .*boom.*\n$/);
});

test("a usage limit is slept through, across a restart too", async () => {
	const limit = failure(429, "You have hit your usage limit. Try again in 3 hours.");
	const run = await start({ git: true, script: (request) => (request.iteration === 1 ? batch(request) : limit) });
	await run.type("start Work");
	await run.until(() => /usage limit, retry in (3h|2h 59m)/.test(run.footer()));
	run.crash();
	await run.restart();
	await run.until(() => /usage limit, retry in 2h 59m/.test(run.footer()));
	expect(run.requests).toHaveLength(3);
	await run.until(() => run.requests.length === 4);
	expect(waitsBetween(run.requests).at(-1) / 3_600_000).toBeCloseTo(3, 1);
});

test("the fallback model carries on through a usage limit, until its reset", async () => {
	const run = await start({
		script: (request) =>
			request.index === 0 ? failure(429, "Usage limit reached. Try again in 6 seconds.") : batch(request),
	});
	await run.type("start Work --fallback-model spare --delay 1");
	await run.message(/on the fallback model, lab\/spare/);
	await run.message(/on the loop model, lab\/weak/);
	await run.until(() => run.requests.at(-1).model === "weak");
	expect(run.requests[1].model).toBe("spare");
	expect(run.log("model_switch").map(({ model }) => model)).toEqual(["lab/spare", "lab/weak"]);
});

test("a log that cannot be written warns once, and stops nothing", async () => {
	const run = await start({ files: { ".pi-loop-log.jsonl/in-the-way": "" } });
	const { code, output } = await run.print("start Work --max 3");
	expect(code).toBe(0);
	expect(output.match(/log cannot be written/g)).toHaveLength(1);
	expect(run.prompts()).toHaveLength(3);
});
