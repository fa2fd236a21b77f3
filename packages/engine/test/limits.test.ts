import { expect, test } from "vitest";
import { bash, batch, distinctWords, start } from "./harness/index.ts";

const endlessTurn = ({ index }) => ({ ...bash(`echo ${distinctWords(index)}`), usage: { input: 9000, output: 1000 } });

test.for([
	["--max-tokens", "25k", "45k"],
	["--max-cost", "0.025", "0.045"],
])("%s holds inside a turn that never ends, and resume needs a higher one", async ([flag, limit, higher]) => {
	const run = await start({ script: endlessTurn });
	const first = await run.print(`start Work --until-done ${flag} ${limit}`);
	expect(first).toMatchObject({ code: 2, output: expect.stringContaining(`${flag} is reached`) });
	expect(run.requests).toHaveLength(3);
	expect(await run.print("resume")).toMatchObject({
		code: 1,
		output: expect.stringContaining("already reached"),
	});
	await run.print(`resume ${flag} ${higher}`);
	expect(run.requests).toHaveLength(5);
	expect(run.log().at(-1)).toMatchObject({ event: "budget_reached", tokens: 50_000, cost: 0.05 });
});

test("--max-time ends a silent request, and an endless loop exits 0", async () => {
	const run = await start({ script: () => ({ hang: true }) });
	expect(await run.print("start Work --max-time 2s")).toMatchObject({
		code: 0,
		output: expect.stringContaining("--max-time is reached"),
	});
});

test("spending shows in the footer, status and stats, and a model without a price gets a warning", async () => {
	const run = await start({ script: (request) => ({ ...batch(request), usage: { input: 50_000, output: 0 } }) });
	await run.ask("start Work --max 1 --max-cost 5 --fallback-model free", /lab\/free has no price/);
	await run.message(/--max is reached/);
	expect(run.footer()).toContain("$0.10 · 100k tok");
	expect(await run.ask("status")).toMatch(/Spent: +100k tokens, \$0.10/);
	expect(await run.ask("stats")).toMatch(/Spent: +100k tokens, \$0.10/);
});

test("--max-cost is refused for a provider's model that has no price, unless tokens are limited too", async () => {
	const run = await start({ prices: { "lab/weak": undefined } });
	await run.ask("start Work --max-cost 5", /knows no price for lab\/weak/);
	expect(run.requests).toEqual([]);
	await run.ask("start Work --max-cost 5 --max-tokens 1M --max 1", /--max is reached/);
});

test("a stalled request is aborted, and retried as an error", async () => {
	const run = await start({
		script: (request) => (request.index === 0 ? { text: "Let me", hang: true } : batch(request)),
	});
	await run.type("start Work --stall-timeout 4 --max 1");
	await run.message(/No model event for 4 s/);
	await run.message(/--max is reached/);
	expect(run.log("error")).toHaveLength(1);
});

test("a turn that never started is sent again", async () => {
	const run = await start();
	run.agent.send = () => delete run.agent.send;
	await run.type("start Work --max 1");
	expect(await run.finished()).toBe(0);
	expect(run.log("error")).toMatchObject([{ notice: expect.stringContaining("Pi is idle") }]);
	expect(run.iterations()).toEqual(["max_reached"]);
});
