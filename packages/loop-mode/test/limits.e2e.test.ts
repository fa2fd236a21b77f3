import { batch } from "@pi-tireless/lab";
import { expect } from "vitest";
import { endlessTurn, test } from "./helpers.ts";

test("a server that reports no usage is still held to --max-tokens", async ({ start }) => {
	const lab = await start({ script: (request) => ({ ...batch(request), usage: { input: 0, output: 0 } }) });
	expect((await lab.print("/loop start Work --max-tokens 8k --max 20")).stderr).toContain("--max-tokens is reached");
});

test("no summary is paid for after the budget is reached", async ({ start }) => {
	const lab = await start({
		settings: { compaction: { keepRecentTokens: 10 } },
		script: (request) =>
			request.index === 2 ? { ...endlessTurn(request), usage: { input: 195_000, output: 0 } } : batch(request),
	});
	await lab.print("/loop start Work --max-tokens 100k");
	expect(lab.requests).toHaveLength(3);
});

test("Pi stops warming the cache when the loop pauses, and warms the user's own turns as before", async ({ start }) => {
	// Writes down each of Pi's decisions, after the loop has had its say.
	const watcher = `import { appendFileSync } from "node:fs";
		export default (pi) => pi.on("cache_warming_decision", ({ action }) => appendFileSync("../decisions", action + " "));`;
	const lab = await start({
		files: { "../watcher.ts": watcher },
		model: { promptCache: { short: 12 }, cost: { input: 10, output: 10, cacheRead: 1, cacheWrite: 12 } },
		script: () => ({ text: "Done.", usage: { input: 100_000, output: 10 } }),
	});
	const pi = lab.rpc("-e", "../watcher.ts");
	await pi.type("/loop start Work --max-cost 0.5");
	await pi.untilLogged("budget_reached");
	await pi.until(() => lab.read("../decisions"));
	await pi.type("What is 2 + 2?");
	await pi.until(() => lab.requests.length >= 3);
	expect(lab.read("../decisions")).toMatch(/^warm warm /);
	expect(lab.requests.slice(0, 3).map(({ iteration }) => iteration)).toEqual([1, 0, 0]);
});
