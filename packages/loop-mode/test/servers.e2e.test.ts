import { batch, createCacheMeter, failure } from "@pi-tireless/lab";
import { expect } from "vitest";
import { parts, reading, serverWith, skipWait, test } from "./helpers.ts";

test("a long turn fits a 32k window, and keeps the server's prompt cache", async ({ start }) => {
	const settings = { compaction: { enabled: false } };
	const lab = await start({ contextWindow: 32_768, settings, files: parts(40), script: reading(40) });
	await lab.print("/loop start Work --max 1");
	const uncached = lab.requests.map(createCacheMeter()).reduce((sum, bytes) => sum + bytes);
	expect(lab.requests).toHaveLength(41);
	expect(Math.max(...lab.requests.map(({ tokens }) => tokens))).toBeLessThanOrEqual(32_768 * 0.8);
	expect(uncached / (40 * 6000)).toBeLessThan(1.5);
});

test("a window that the server states is used from then on, and named once", async ({ start }) => {
	const lab = await start({ contextWindow: 131_072, files: parts(20), script: serverWith(6144, reading(3)) });
	const { stderr } = await lab.print("/loop start Work --max 4");
	expect(lab.requests.filter(({ tokens }) => tokens > 6144)).toHaveLength(1);
	expect(stderr.match(/"contextWindow": 6144.*models.json/g)).toHaveLength(1);
	expect(lab.iterations()).toHaveLength(4);
});

test("a history that the server always fails on is handed off", async ({ start }) => {
	const lab = await start({
		script: (request) => {
			if (request.transcript.includes("POISON2")) return failure(500, "Failed to parse tool call arguments as JSON");
			return batch(request, request.index === 0 ? "echo POISON$((1+1))" : undefined);
		},
	});
	const pi = lab.rpc();
	await pi.type("/loop start Work --max 1");
	for (const errors of [1, 2, 3]) {
		// The wait is saved once the probe has been answered.
		await pi.until(() => lab.log("error").length === errors && lab.sessionEntries().at(-1).data?.phase.until);
		await skipWait(pi, /retry in/);
	}
	await pi.untilLogged("max_reached");
	expect(lab.log("error")).toHaveLength(4);
	expect(lab.requests.at(-1).prompt).toMatch(/^\[loop handoff\][\s\S]*kept failing on the earlier conversation/);
});

test("the output limit, a printed call and endless arguments are each named, and none is run", async ({ start }) => {
	const replies = [
		{ thinking: "Let me think about th", finish: "length" },
		{ calls: [{ name: "write", args: { path: "endless.txt", content: "the same phrase again, ".repeat(18_000) } }] },
		{ text: "<function=write>\n<parameter=path>a</parameter>\n</function>\nLOOP_DONE: written" },
	];
	const lab = await start({ script: ({ iteration }) => replies[iteration - 1] });
	lab.hurry();
	const { code, stderr } = await lab.print("/loop start Work --until-done --max 3");
	expect(code).toBe(2);
	expect(lab.log("stuck").map(({ reason }) => reason)).toEqual(["output_limit", "runaway"]);
	expect(lab.requests[1].prompt).toContain("output limit");
	expect(stderr).toMatch(/output limit.*maxTokens[\s\S]*printed a call to write as text.*chat template/);
	expect(lab.has("endless.txt")).toBe(false);
	expect(lab.requests.at(-1).tokens).toBeLessThan(10_000);
});

test("a server that cuts prompts in silence is found out, and the run keeps within its window", async ({ start }) => {
	const turns = reading(9);
	const lab = await start({
		files: parts(20, 2000),
		script: (request) => ({ ...turns(request), usage: { input: Math.min(request.tokens, 6144), output: 20 } }),
	});
	const { stderr } = await lab.print("/loop start Work --max 2");
	expect(stderr.match(/"contextWindow": 6144/g)).toHaveLength(1);
	expect(lab.requests.filter(({ tokens }) => tokens > 6144).length).toBeLessThanOrEqual(3);
	expect(lab.iterations()).toEqual(["continue", "max_reached"]);
});

test("a request keeps the user's higher penalty and a thinking cap, and names its limit max_tokens", async ({
	start,
}) => {
	const lab = await start({
		contextWindow: 6144,
		settings: { defaultThinkingLevel: "medium" },
		model: {
			reasoning: true,
			samplingParams: { presence_penalty: 1.5 },
			compat: { thinkingTokenBudgetField: "thinking_budget_tokens" },
		},
		script: () => ({ text: "Same." }),
	});
	lab.hurry();
	await lab.print("/loop start Work --max 3");
	const { body } = lab.requests.at(-1);
	expect(body).toMatchObject({ frequency_penalty: 0.5, presence_penalty: 1.5, temperature: 1.2 });
	expect(body.max_completion_tokens).toBeUndefined();
	expect(body.thinking_budget_tokens).toBe(body.max_tokens - 1024);
});
