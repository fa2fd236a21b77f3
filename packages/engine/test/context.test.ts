import { expect, test } from "vitest";
import { batch, failure, start } from "./harness/index.ts";

test.for([
	["an overflow", failure(400, "This model's maximum context length is 200000 tokens")],
	["an invalid request that repeats", failure(400, "messages.3: tool_use ids must be unique")],
	["an empty reply on a full window", { usage: { input: 170_000, output: 0 } }],
])("%s leads to a handoff", async ([, trouble]) => {
	const run = await start({
		script: (request) => (request.iteration > 1 && request.transcript.includes("[loop 1]") ? trouble : batch(request)),
	});
	expect((await run.print("start Work --max 2")).code).toBe(0);
	expect(run.iterations()).toEqual(["continue", "max_reached"]);
	expect(run.requests.at(-1).transcript).toContain("[loop handoff]");
	expect(run.log("compact")).toMatchObject([{ reason: "handoff" }]);
});

test("a window that no prompt fits in pauses the loop", async () => {
	const overflow = ({ tokens }) =>
		failure(400, `request (${tokens} tokens) exceeds the available context size (1024 tokens), try increasing it`);
	const run = await start({ contextWindow: 131_072, script: overflow });
	const { code, output } = await run.print("start Work --notify 'echo $PI_LOOP_EVENT $PI_LOOP_REASON >> ../told'");
	expect(code).toBe(1);
	expect(output).toMatch(/takes about \d{4} tokens .* holds 1024/);
	expect(run.read("../told")).toBe("paused no_room\n");
	expect(run.requests.length).toBeLessThanOrEqual(2);
});
