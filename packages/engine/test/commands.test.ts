import { expect, test } from "vitest";
import { batch, inOrder, start } from "./harness/index.ts";

test("misuse is named, with the nearest valid word, and changes nothing", async () => {
	const run = await start({ script: inOrder({}) });
	await run.ask("goal Keep this goal");
	expect(await run.ask("stauts")).toMatch(/"stauts".*Did you mean status\?/);
	expect(await run.ask("start x --untill-done")).toMatch(/--untill-done.*Did you mean --until-done\?/);
	expect(await run.ask("start x --model lab/strng")).toMatch(/"lab\/strng".*Did you mean lab\/strong\?/);
	expect(await run.ask("start x --max ten")).toMatch(/--max needs a whole number.*"ten"/);
	expect(await run.ask('start x --check "npm test')).toMatch(/never closed: "npm test/);
	expect(await run.ask("start --max 3")).toMatch(/goal is empty/);
	expect(await run.ask("")).toMatch(/start <goal>/);
	expect(await run.ask("goal")).toMatch(/Keep this goal/);
	expect(run.requests).toEqual([]);
});

test("prepare takes one turn on the strong model, then waits and shows the next command", async () => {
	const run = await start({
		script: (request) => batch(request, request.iteration ? undefined : "echo spec > SPEC.md", "**GOAL_READY:** ok"),
	});
	await run.type("goal Build it");
	expect(await run.ask("prepare --model strong --file SPEC.md", /Prepared/)).toContain("/loop run --check");
	expect(run.prompts()).toEqual([expect.stringContaining("SPEC.md")]);
	await run.ask("run --max 1", /Loop paused/);
	expect(run.requests.map(({ model }) => model)).toEqual(["strong", "strong", "weak", "weak"]);
	expect(run.prompts()[1]).toContain("Follow the spec in SPEC.md");
});

test("stats reads pi-loop-mode's lines beside ours, and counts broken ones", async () => {
	const old = {
		ts: "2026-01-01T00:00:00Z",
		iteration: 1,
		event: "continue",
		stuckStreak: 0,
		model: "old/one",
		score: 1,
	};
	const later = { ...old, ts: "2026-01-01T01:00:00Z", iteration: 2, score: 9 };
	const files = { ".pi-loop-log.jsonl": `${JSON.stringify(old)}\r\n${JSON.stringify(later)}\r\n{"ts":"20` };
	const run = await start({ files });
	await run.print("start New goal --max 2");
	const { output } = await run.print("stats");
	expect(output).toMatch(/continue 3/);
	expect(output).toMatch(/1 ▁█ 9/);
	expect(output).toMatch(/old\/one +- +2 +2\.0/);
	expect(output).toMatch(/lab\/weak +New goal +2/);
	expect(output).toMatch(/Skipped 1 broken line/);
});

test("the user's message is answered, and the loop goes on", async () => {
	const run = await start({ script: (request) => (request.iteration ? batch(request) : { text: "Four." }) });
	await run.type("start Work --max 2 --delay 3");
	await run.until(() => /next turn in/.test(run.footer()));
	run.agent.send("What is 2 + 2?");
	await run.message(/--max is reached/);
	expect(run.prompts()).toEqual([
		expect.stringMatching(/^\[loop 1/),
		"What is 2 + 2?",
		expect.stringMatching(/^\[loop 2/),
	]);
	expect(run.iterations()).toEqual(["continue", "max_reached"]);
});

test("stop, resume and end", async () => {
	const run = await start({ script: (request) => (request.iteration === 1 ? batch(request) : { hang: true }) });
	expect(await run.ask("start Work --max 5 --max-time 8h")).toMatch(/Limits: +5 iterations, 8h/);
	await run.until(() => run.requests.length === 3);
	expect(await run.ask("start Other")).toMatch(/already running/);
	await run.ask("stop", /Loop stopped/);
	expect(await run.ask("status")).toMatch(/State: +stopped.*Iteration: +1 done.*Goal: +Work/s);
	await run.type("resume --max 9");
	await run.until(() => /^loop 2\/9 · working/.test(run.footer()));
	await run.ask("end", /Loop ended/);
	expect(await run.ask("status")).toMatch(/No goal/);
	expect(await run.ask("run")).toContain("No goal is stored");
});
