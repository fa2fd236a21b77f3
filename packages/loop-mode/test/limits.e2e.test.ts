import { bash, batch, distinctWords, isAlive, until } from "@pi-tireless/lab";
import { expect } from "vitest";
import { test } from "./helpers.ts";

const endlessTurn = ({ index }) => ({ ...bash(`echo ${distinctWords(index)}`), usage: { input: 9000, output: 1000 } });

test("a budget stops Pi before the next request of a turn, and the footer shows what was spent", async ({ start }) => {
	const lab = await start({ script: endlessTurn });
	const pi = lab.rpc();
	await pi.type("/loop start Work --max-cost 0.025 --fallback-model free");
	await pi.notice(/lab\/free has no price/);
	await pi.untilLogged("budget_reached");
	await pi.untilIdle();
	expect(lab.requests).toHaveLength(3);
	expect(lab.log().at(-1)).toMatchObject({ tokens: 30_000, cost: 0.03 });
	expect(pi.footer("loop")).toContain("$0.03 · 30k tok");
});

test("a server that reports no usage is still held to --max-tokens", async ({ start }) => {
	const lab = await start({ script: (request) => ({ ...batch(request), usage: { input: 0, output: 0 } }) });
	expect((await lab.print("/loop start Work --max-tokens 8k --max 20")).stderr).toContain("--max-tokens is reached");
});

test("a stalled request is aborted, and retried as an error", async ({ start }) => {
	const lab = await start({
		script: (request) => (request.index === 0 ? { text: "Let me", hang: true } : batch(request)),
	});
	const pi = lab.rpc();
	await pi.type("/loop start Work --stall-timeout 20 --max 1");
	await pi.until(() => lab.requests.length === 1);
	const slowDown = lab.hurry();
	await pi.untilLogged("error");
	slowDown();
	await pi.untilLogged("max_reached");
	expect(lab.log("error")).toHaveLength(1);
});

test("a hung command is ended with its children, and the model is told", async ({ start }) => {
	const lab = await start({ script: (request) => batch(request, "sleep 600 & echo $! > child; wait") });
	await lab.print("/loop start Work --tool-timeout 1 --max 1");
	expect(isAlive(lab.read("child"))).toBe(false);
	expect(lab.requests[1].transcript).toContain("timed out after 1 seconds");
	expect(lab.log("tool_timeout")).toHaveLength(1);
});

test("a turn that never started is sent again", async ({ start }) => {
	const swallower = `export default (pi) => { let isFirst = true; pi.on("input", () => { const action = isFirst ? "handled" : "continue"; isFirst = false; return { action }; }); };`;
	const lab = await start({ script: batch, files: { "../swallower.ts": swallower } });
	const pi = lab.spawn("-p", "/loop start Work --max 1", "-e", "../swallower.ts");
	const slowDown = lab.hurry();
	await until(() => lab.log("error").length > 0);
	slowDown();
	const { code } = await pi.exited;
	expect(code).toBe(0);
	expect(lab.log("error")).toMatchObject([{ notice: expect.stringContaining("Pi is idle") }]);
	expect(lab.iterations()).toEqual(["max_reached"]);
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
