import { readWait } from "@pi-tireless/core/internal";
import { describe, expect, test } from "vitest";
import { bash, batch, start } from "./harness/index.ts";

const MINUTE = 60_000;
const saying =
	(...lines) =>
	(request) =>
		batch(request, "echo x >> work", lines[request.iteration - 1]);

describe("LOOP_WAIT", () => {
	test.for([
		["20m", 20, undefined],
		["2h for out/result.json", 120, "out/result.json"],
		["1 hour 30 minutes until `my out/3d.bin` exists", 90, "my out/3d.bin"],
		["up to 1.5h for DONE", 90, "DONE"],
		["5 min for the build to finish.", 5, undefined],
		["for 10 minutes", 10, undefined],
		["120", 2, undefined],
		["30d", 360, undefined],
	])("reads %j", ([text, minutes, path]) => {
		expect(readWait(text)).toEqual({ ms: minutes * MINUTE, path });
	});

	test.for(["", "soon", "0s", "-5m", "for out/3d/x"])("finds no time in %j", (text) => {
		expect(readWait(text)).toBeUndefined();
	});

	test("sleeps with no request, counts down, and outlasts a crash", async () => {
		const run = await start({ script: saying("LOOP_WAIT: 20m for $(touch hacked)") });
		await run.ask("start Work --max 2", /waiting 20m/);
		await run.pass(5 * MINUTE);
		run.crash();
		await run.restart();
		expect(run.footer()).toMatch(/waiting for a job, next turn in 1[45]m/);
		await run.finished();
		expect(run.requests[2].at - run.requests[1].at).toBeGreaterThanOrEqual(20 * MINUTE);
		expect(run.prompts()[1]).toContain("Your wait is over");
		expect([run.iterations(), run.has("hacked")]).toEqual([["wait", "max_reached"], false]);
	});

	test.for(["its path", "resume", "--max-time"])("is ended by %s", async (cause) => {
		const run = await start({ files: { "out/r": "old" }, script: saying("LOOP_WAIT: 2h for out/r") });
		await run.ask("start Work --max 2 --max-time 10m", /waiting 2h/);
		await run.pass(MINUTE);
		expect(run.prompts()).toHaveLength(1);
		if (cause === "its path") run.shell("sleep 0.02; echo new > out/r");
		if (cause === "resume") await run.type("resume");
		await run.finished();
		expect(run.log().at(-1).event).toBe(cause === "--max-time" ? "budget_reached" : "max_reached");
		expect(run.prompts().at(-1).includes("out/r has changed")).toBe(cause === "its path");
	});

	test("is not being stuck, but a model that only waits is slowed", async () => {
		const run = await start({ script: () => ({ text: "LOOP_WAIT: 1s" }) });
		await run.print("start Work --max-time 2h");
		const end = run.clock.now();
		expect(new Set(run.iterations())).toEqual(new Set(["wait"]));
		expect(run.requests.filter(({ at }) => at > end - 60 * MINUTE)).toHaveLength(4);
	});

	test("is mentioned only to a model that polls", async () => {
		const run = await start({
			script: (request) => batch(request, ["echo x > work", "sleep 0; cat work", "ls"][request.iteration - 1]),
		});
		await run.print("start Work --max 3");
		expect(run.prompts().map((prompt) => prompt.includes("LOOP_WAIT"))).toEqual([false, false, true]);
	});
});

describe("a question", () => {
	const asking = (request) =>
		request.step === 0
			? bash("echo x >> work")
			: { text: `LOOP_BLOCKED: ${request.iteration % 2 ? "Which port?" : "which  port"}` };

	test("is numbered and sent once, holds nothing up, and its answer stays in the prompts", async () => {
		const run = await start({ script: asking });
		await run.print(`start Work --fresh --max 3 --notify 'echo "$PI_LOOP_EVENT $PI_LOOP_DETAIL" >> ../told'`);
		expect(run.read("../told").split("\n").sort()).toEqual(["", "paused ", "question Which port?"]);
		expect(run.footer()).toContain("1 open question");
		expect((await run.print("answer")).output).toMatch(/1\. Which port\?\n +\(open\)/);
		expect((await run.print("answer 2 No")).code).toBe(1);
		await run.print("answer 1 Use --port 8080");
		await run.print("resume --max 5");
		for (const prompt of run.prompts().slice(3)) {
			expect(prompt).toContain("The user answered: Use --port 8080\nRevisit what you assumed");
			expect(prompt).not.toMatch(/nobody|reasonable assumption/i);
		}
	});

	test("pauses the loop with --on-blocked pause, until it is answered", async () => {
		const run = await start({ script: asking });
		expect((await run.print("start Work --on-blocked pause --max 3")).code).toBe(2);
		await run.print("answer 1 8080");
		expect(run.iterations()).toEqual(["paused", "blocked", "max_reached"]);
	});
});
