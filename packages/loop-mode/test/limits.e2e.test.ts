import { bash, batch, distinctWords } from "@pi-tireless/lab";
import { expect } from "vitest";
import { isAlive, skipWait, test } from "./helpers.ts";

const endlessTurn = ({ index }) => ({ ...bash(`echo ${distinctWords(index)}`), usage: { input: 9000, output: 1000 } });

test.for([
	["--max-tokens", "25k", "45k"],
	["--max-cost", "0.025", "0.045"],
])(
	"%s holds inside a turn that never ends, and resume needs a higher one",
	async ([flag, limit, higher], { start }) => {
		const lab = await start({ script: endlessTurn });
		const first = await lab.print(`/loop start Work --until-done ${flag} ${limit}`);
		expect(first).toMatchObject({ code: 2, stderr: expect.stringContaining(`${flag} is reached`) });
		expect(lab.requests).toHaveLength(3);
		expect(await lab.print("/loop resume", "-c")).toMatchObject({
			code: 1,
			stderr: expect.stringContaining("already reached"),
		});
		await lab.print(`/loop resume ${flag} ${higher}`, "-c");
		expect(lab.requests).toHaveLength(5);
		expect(lab.log().at(-1)).toMatchObject({ event: "budget_reached", tokens: 50_000, cost: 0.05 });
	},
);

test("--max-time ends a silent request, and an endless loop exits 0", async ({ start }) => {
	const lab = await start({ script: () => ({ hang: true }) });
	expect(await lab.print("/loop start Work --max-time 2s")).toMatchObject({
		code: 0,
		stderr: expect.stringContaining("--max-time is reached"),
	});
});

test("spending shows in the footer, status and stats, and a model without a price gets a warning", async ({
	start,
}) => {
	const lab = await start({ script: (request) => ({ ...batch(request), usage: { input: 50_000, output: 0 } }) });
	const pi = lab.rpc();
	await pi.ask("/loop start Work --max 1 --max-cost 5 --fallback-model free", /lab\/free has no price/);
	await pi.notice(/--max is reached/);
	expect(pi.footer("loop")).toContain("$0.10 · 100k tok");
	expect(await pi.ask("/loop status")).toMatch(/Spent: +100k tokens, \$0.10/);
	expect(await pi.ask("/loop stats")).toMatch(/Spent: +100k tokens, \$0.10/);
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
	await pi.type("/loop start Work --stall-timeout 4 --max 1");
	await pi.notice(/No model event for 4 s/);
	await skipWait(pi, /retry in/);
	await pi.notice(/--max is reached/);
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
	const { code } = await lab.print("/loop start Work --max 1", "-e", "../swallower.ts");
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
