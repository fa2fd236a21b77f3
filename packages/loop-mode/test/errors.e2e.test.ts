import { batch, failure } from "@pi-tireless/lab";
import { expect } from "vitest";
import { test } from "./helpers.ts";

test("Pi's own retries come first, and need no recovery", async ({ start }) => {
	const lab = await start({
		settings: { retry: { enabled: true, baseDelayMs: 400 } },
		script: (request) => (request.index < 2 ? failure(503, "overloaded") : batch(request)),
	});
	await lab.print("/loop start Work --max 2");
	expect(lab.log("error")).toEqual([]);
	expect(lab.requests.map(({ iteration }) => iteration)).toEqual([1, 1, 1, 1, 2, 2]);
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
	await pi.type("/loop start Work --max 2");
	expect(await pi.notice(/Loop paused/)).toContain("--max is reached");
	expect(lab.log("compact")).toHaveLength(1);
});
