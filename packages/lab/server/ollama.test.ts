import { PiLoop } from "../src/pi-loop.ts";
import { toolCaller } from "../src/server/generated-model.ts";
import { exchangesOf } from "../src/server/recorder.ts";
import { test, untilCalls, WORKER } from "./fixture.ts";

const promptTokens = (lab) => exchangesOf(lab).map(({ answer: { usage } }) => usage.input + usage.cacheRead);

test("with Ollama's default window, a long run fits and the user gets the line to change", async ({
	start,
	expect,
}) => {
	const { lab, server } = await start({ server: "ollama", model: WORKER });
	const { code, stderr } = await lab.print(untilCalls(30));

	expect(code, stderr).toBe(0);
	expect(server.log()).not.toContain("truncating");
	expect(stderr.match(/window of 4096 tokens.*OLLAMA_CONTEXT_LENGTH=32768/g)).toHaveLength(1);
	expect(Math.max(...promptTokens(lab))).toBeLessThan(4096 - 200);
});

test("pi-loop sends a reviewer no more of a diff than Ollama lets it read", async ({ start, expect }) => {
	const { lab, server } = await start({ server: "ollama", model: toolCaller("sort -r words.txt{,,,,} > calls.txt") });
	const flags = ["--check", "test -s calls.txt", "--review-model", "weak", "--max", "1"];
	let stderr = "";
	// One turn in four, the model calls no tool, and then there is nothing to review.
	do ({ stderr } = await new PiLoop(lab).run("run", "Fill calls.txt", ...flags));
	while (stderr.includes("Iteration 1: no progress"));

	expect(stderr).toMatch(/window of 4096 tokens.*rejected by the review/s);
	expect(server.log()).not.toContain("truncating");
});

test("a real model gets whole prompts, and Ollama obeys its output limit", async ({ start, expect }) => {
	// Its replies are sampled, so the limit is one that even the shortest of them reaches.
	const { lab, server } = await start({ server: "ollama", model: "real", declared: { maxTokens: 3 } });
	const { code, stderr } = await lab.print(
		"/loop start Write a long story about a lighthouse --max 2",
		"--tools",
		"read",
	);

	expect(code, stderr).toBe(0);
	const outputs = exchangesOf(lab).map(({ answer }) => answer.usage.output);
	expect(Math.max(...outputs)).toBe(3);
	expect(server.log()).not.toContain("truncating");
});

test("a window that no prompt fits pauses the loop before any request", async ({ start, expect }) => {
	const { lab } = await start({ server: "ollama", model: WORKER, window: 2048 });
	const { code, stderr } = await lab.print(untilCalls(10));

	expect([code, lab.log("paused")[0]?.reason, exchangesOf(lab)]).toEqual([1, "no_room", []]);
	expect(stderr).toContain("OLLAMA_CONTEXT_LENGTH=32768");
});

test("a model that Ollama does not have pauses the loop at once", async ({ start, expect }) => {
	const { lab } = await start({ server: "ollama", model: WORKER });
	const { code, stderr } = await lab.print("/loop start Work --model strong");

	expect([code, lab.log("error").map(({ reason }) => reason)], stderr).toEqual([1, ["model-unavailable"]]);
});
