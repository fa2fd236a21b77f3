import { bash, batch, createCacheMeter, distinctWords, failure, prose } from "@pi-tireless/lab";
import { expect } from "vitest";
import { skipWait, test } from "./helpers.ts";

const parts = (count, length = 6000) =>
	Object.fromEntries(Array.from({ length: count }, (_, index) => [`part${index}`, prose(index, length)]));

/** Answers as llama-server does with a window of this size. */
const serverWith = (window, script) => (request) => {
	const limit = request.body.max_tokens ?? request.body.max_completion_tokens;
	if (request.tokens > window) {
		return failure(
			400,
			`request (${request.tokens} tokens) exceeds the available context size (${window} tokens), try increasing it`,
		);
	}
	return limit < 200 ? { text: "I", finish: "length" } : script(request);
};

/** Turns of `calls` calls, each of which prints another part. */
function reading(calls) {
	let requests = 0;
	return ({ index }) =>
		++requests % (calls + 1) ? bash(`echo ${index} > work; cat part${index}`) : { text: distinctWords(index) };
}

test("a long turn keeps the server's prompt cache", async ({ start }) => {
	const settings = { compaction: { enabled: false } };
	const lab = await start({ contextWindow: 32_768, settings, files: parts(40), script: reading(40) });
	await lab.print("/loop start Work --max 1");
	const uncached = lab.requests.map(createCacheMeter()).reduce((sum, bytes) => sum + bytes);
	expect(lab.requests).toHaveLength(41);
	expect(uncached / (40 * 6000)).toBeLessThan(1.5);
});

test("a true 8k window has no failed turn, even with an output larger than the window", async ({ start }) => {
	const files = { ...parts(16), part5: prose(5, 45_000) };
	const lab = await start({ contextWindow: 8192, files, script: serverWith(8192, reading(3)) });
	await lab.print("/loop start Work --max 4");
	expect(lab.iterations()).toEqual(["continue", "continue", "continue", "max_reached"]);
	expect(lab.requests).toHaveLength(16);
	// In so small a window, the rules are in the system prompt, once.
	for (const { body, transcript } of lab.requests) {
		expect(
			[JSON.stringify(body.messages[0]), transcript].map((text) => text.split("Rules of this loop").length),
		).toEqual([2, 2]);
	}
	expect(lab.requests[6].transcript).toContain(prose(5, 200));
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

test("roles alternate after an error, a cut reply and a cut turn", async ({ start }) => {
	const trouble = { 2: failure(400, "context length exceeded"), 5: { forever: { text: "Round and round it goes. " } } };
	const lab = await start({
		script: (request) => trouble[request.index] ?? (request.iteration === 4 ? bash("echo same") : batch(request)),
	});
	await lab.print("/loop start Work --max 5");
	expect(lab.log("stuck").map(({ reason }) => reason)).toEqual(["runaway", "tool_loop"]);
	for (const { body } of lab.requests) {
		const roles = body.messages.slice(1).filter(({ role, tool_calls }) => role !== "tool" && !tool_calls);
		expect(roles.map(({ role }) => role).join(" ")).toMatch(/^user( assistant user)*$/);
	}
});

test("a summary is retried as Pi would", async ({ start }) => {
	let summaries = 0;
	const lab = await start({
		files: parts(1),
		settings: { retry: { enabled: true, baseDelayMs: 50 }, compaction: { keepRecentTokens: 1000 } },
		script: (request) => {
			if (request.isSummary) return summaries++ === 0 ? failure(529, "Overloaded") : { text: "The summary." };
			const input = request.iteration === 2 && request.step === 1 ? 190_000 : 100;
			return { ...batch(request, "echo a >> work; cat part0"), usage: { input, output: 10 } };
		},
	});
	await lab.print("/loop start Work --max 3");
	expect(lab.log("compact")).toMatchObject([{ reason: "model" }]);
});

test("the output limit, a printed call and endless arguments are each named, and none is run", async ({ start }) => {
	const replies = [
		{ thinking: "Let me think about th", finish: "length" },
		{ calls: [{ name: "write", args: { path: "endless.txt", content: "the same phrase again, ".repeat(18_000) } }] },
		{ text: "<function=write>\n<parameter=path>a</parameter>\n</function>\nLOOP_DONE: written" },
	];
	const lab = await start({ script: ({ iteration }) => replies[iteration - 1] });
	const { code, stderr } = await lab.print("/loop start Work --until-done --max 3");
	expect(code).toBe(2);
	expect(lab.log("stuck").map(({ reason }) => reason)).toEqual(["output_limit", "runaway"]);
	expect(lab.requests[1].prompt).toContain("output limit");
	expect(stderr).toMatch(/output limit.*maxTokens[\s\S]*printed a call to write as text.*chat template/);
	expect(lab.has("endless.txt")).toBe(false);
	expect(lab.requests.at(-1).tokens).toBeLessThan(10_000);
});
