import { batch, failure } from "@pi-tireless/lab";
import { expect } from "vitest";
import { skipWait, test } from "./helpers.ts";

test("an error and an empty reply are waited out, and are no iterations", async ({ start }) => {
	const lab = await start({ script: (request) => [failure(500, "boom"), {}][request.index] ?? batch(request) });
	const pi = lab.rpc();
	await pi.type("/loop start Work --max 1");
	await pi.notice(/trying again in 5s.*boom/);
	await pi.untilFooter("loop", /error, retry in [1-4]s/);
	await pi.notice(/trying again in 10s: Empty reply/);
	await skipWait(pi, /retry in/);
	await pi.notice(/--max is reached.*\n1 iteration/);
	expect(lab.prompts()[1]).toContain("Get your bearings");
	expect(lab.log("error")).toMatchObject([{ iteration: 0 }, { iteration: 0 }]);
});

test("Pi's own retries come first, and need no recovery", async ({ start }) => {
	const lab = await start({
		settings: { retry: { enabled: true, baseDelayMs: 400 } },
		script: (request) => (request.index < 2 ? failure(503, "overloaded") : batch(request)),
	});
	await lab.print("/loop start Work --max 2");
	expect(lab.log("error")).toEqual([]);
	expect(lab.requests.map(({ iteration }) => iteration)).toEqual([1, 1, 1, 1, 2, 2]);
});

test("a bad key on the first turn exits 1", async ({ start }) => {
	const lab = await start({ script: () => failure(401, "Invalid API key") });
	expect(await lab.print("/loop start Work")).toMatchObject({
		code: 1,
		stderr: expect.stringContaining("Invalid API key"),
	});
	expect(lab.requests).toHaveLength(1);
});

test("later, an error that needs a person is retried at the cap, and --notify runs once", async ({ start }) => {
	const lab = await start({
		script: (request) => (request.iteration === 1 ? batch(request) : failure(402, "Insufficient credits")),
	});
	const pi = lab.rpc();
	await pi.type(`/loop start Work --notify 'echo $PI_LOOP_EVENT $PI_LOOP_REASON >> ../told'`);
	await skipWait(pi, /billing: add credit, retry in (5m|4m \d+s)/);
	await pi.until(() => lab.log("error").length === 2 && lab.read("../told"));
	expect(lab.read("../told")).toBe("needs_person billing\n");
});

test("a usage limit is slept through, across a restart too", async ({ start }) => {
	const limit = failure(429, "You have hit your usage limit. Try again in 3 hours.");
	const lab = await start({ script: (request) => (request.iteration === 1 ? batch(request) : limit) });
	const first = lab.rpc();
	await first.type("/loop start Work");
	await first.untilFooter("loop", /usage limit, retry in (3h|2h 59m)/);
	await first.kill();
	await lab.rpc("-c").untilFooter("loop", /usage limit, retry in 2h 59m/);
	expect(lab.requests).toHaveLength(3);
});

test("the fallback model carries on through a usage limit, until its reset", async ({ start }) => {
	const lab = await start({
		script: (request) =>
			request.index === 0 ? failure(429, "Usage limit reached. Try again in 6 seconds.") : batch(request),
	});
	const pi = lab.rpc();
	await pi.type("/loop start Work --fallback-model spare --delay 1");
	await pi.notice(/on the fallback model, lab\/spare/);
	await pi.notice(/on the loop model, lab\/weak/);
	await pi.until(() => lab.requests.at(-1).model === "weak");
	expect(lab.requests[1].model).toBe("spare");
	expect(lab.log("model_switch").map(({ model }) => model)).toEqual(["lab/spare", "lab/weak"]);
});

test("a log that cannot be written warns once, and stops nothing", async ({ start }) => {
	const lab = await start({ script: batch, files: { ".pi-loop-log.jsonl/in-the-way": "" } });
	const { code, stderr } = await lab.print("/loop start Work --max 3");
	expect(code).toBe(0);
	expect(stderr.match(/log cannot be written/g)).toHaveLength(1);
	expect(lab.prompts()).toHaveLength(3);
});

test("a turn that another extension breaks off to compact is no pause", async ({ start }) => {
	const compactor = `export default (pi) => { let turns = 0; pi.on("turn_start", (_event, ctx) => { if (++turns === 4) setTimeout(() => ctx.compact(), 300); }); };`;
	const lab = await start({
		files: { "../compactor.ts": compactor },
		settings: { compaction: { keepRecentTokens: 10 } },
		script: (request) =>
			request.index === 3 ? { hang: true } : request.isSummary ? { text: "Summary." } : batch(request),
	});
	const pi = lab.rpc("-e", "../compactor.ts");
	expect(await pi.ask("/loop start Work --max 2", /Loop paused/)).toContain("--max is reached");
	expect(lab.log("compact")).toHaveLength(1);
});
