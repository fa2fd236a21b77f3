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
