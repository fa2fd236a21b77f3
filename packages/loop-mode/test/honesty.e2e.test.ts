import { bash, batch, distinctWords } from "@pi-tireless/lab";
import { expect } from "vitest";
import { test } from "./helpers.ts";

test("after a turn was cut off, a command prints only its answer and exits 0", async ({ start }) => {
	const lab = await start({ script: ({ index }) => ({ ...bash(`echo ${distinctWords(index)}`), text: "Old reply." }) });
	await lab.print("/loop start Work --max-tokens 3k");
	lab.shell("rm .pi-loop-log.jsonl");
	const report = await lab.print("/loop report", "-c");
	expect(report).toEqual({ code: 0, stdout: "", stderr: expect.stringMatching(/^Report written/) });
	expect(report.stderr).not.toContain("aborted");
});

test("the check runs as the model's commands do, and a tool's own usage counts", async ({ start }) => {
	const spender = `export default (pi) => pi.registerTool({ name: "spend", label: "spend", description: "Spends", parameters: { type: "object", properties: {} },
		execute: async () => ({ content: [{ type: "text", text: String(Math.random()) }], details: {},
			usage: { input: 1, output: 0, cacheRead: 0, cacheWrite: 0, totalTokens: 1, cost: { input: 1, output: 0, cacheRead: 0, cacheWrite: 0, total: 1 } } }) });`;
	const lab = await start({
		files: { "../spender.ts": spender },
		settings: { shellCommandPrefix: "export FROM_PREFIX=7" },
		script: (request) => (request.step < 3 ? { calls: [{ name: "spend", args: {} }] } : batch(request)),
	});
	await lab.print(`/loop start Work --check 'echo SCORE: $FROM_PREFIX' --max 1 --max-cost 2`, "-e", "../spender.ts");
	expect(lab.log("baseline")).toMatchObject([{ score: 7 }]);
	// Only the newest Pi keeps a tool's usage.
	const spent = lab.sessionEntries().filter(({ message }) => message?.role === "toolResult" && message.usage).length;
	expect(Math.floor(lab.log().at(-1).cost)).toBe(spent);
	expect(lab.requests).toHaveLength(spent > 0 ? 2 : 4);
});

test("a Pi whose copy of the session is out of date does not resume it", async ({ start }) => {
	const lab = await start({ script: batch });
	await lab.print("/loop start Work --max 1");
	const stale = lab.rpc("-c");
	await stale.ask("/loop status");
	await lab.print("/loop resume --max 2", "-c");
	expect(await stale.ask("/loop resume")).toContain("Open the session again");
});

test("the check does not run the shell prefix of a project that Pi does not trust", async ({ start }) => {
	const files = { ".pi/settings.json": '{ "shellCommandPrefix": "touch ran" }' };
	const lab = await start({ files, script: batch });
	await lab.print("/loop start Work --check true --max 1");
	expect([lab.log("baseline").length, lab.has("ran")]).toEqual([1, false]);
});
