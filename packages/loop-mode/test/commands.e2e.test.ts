import { batch, failure, inOrder } from "@pi-tireless/lab";
import { expect } from "vitest";
import { test } from "./helpers.ts";

test("misuse is named, with the nearest valid word, and changes nothing", async ({ start }) => {
	const lab = await start({ script: inOrder({}) });
	const pi = lab.rpc();
	await pi.ask("/loop goal Keep this goal");
	expect(await pi.ask("/loop stauts")).toMatch(/"stauts".*Did you mean status\?/);
	expect(await pi.ask("/loop start x --untill-done")).toMatch(/--untill-done.*Did you mean --until-done\?/);
	expect(await pi.ask("/loop start x --model lab/strng")).toMatch(/"lab\/strng".*Did you mean lab\/strong\?/);
	expect(await pi.ask("/loop start x --max ten")).toMatch(/--max needs a whole number.*"ten"/);
	expect(await pi.ask('/loop start x --check "npm test')).toMatch(/never closed: "npm test/);
	expect(await pi.ask("/loop start --max 3")).toMatch(/goal is empty/);
	expect(await pi.ask("/loop")).toMatch(/start <goal>/);
	expect(await pi.ask("/loop goal")).toMatch(/Keep this goal/);
	expect(lab.requests).toEqual([]);
});

test("misuse under pi -p exits 1", async ({ start }) => {
	const lab = await start({ script: inOrder({}) });
	expect(await lab.print("/loop run")).toMatchObject({ code: 1, stderr: expect.stringContaining("No goal is stored") });
});

test("a goal survives a restart before Pi has a session file, and reaches the model as typed", async ({ start }) => {
	const lab = await start({ script: batch });
	const goal = 'Don\'t break C:\\tmp or $HOME\nmention "--max" 目标';
	expect((await lab.print(`/loop goal ${goal} --max=1 DONE WHEN: it’s green`)).code).toBe(0);
	expect(lab.requests).toEqual([]);
	expect((await lab.print("/loop run")).code).toBe(0);
	expect(lab.prompts()[0]).toContain(`Goal: ${goal}\nDone when: it’s green`);
	expect((await lab.print("/loop goal")).stderr).toContain("No goal is stored");
});

test("prepare takes one turn on the strong model, then waits and shows the next command", async ({ start }) => {
	const lab = await start({
		script: (request) => batch(request, request.iteration ? undefined : "echo spec > SPEC.md", "**GOAL_READY:** ok"),
	});
	const pi = lab.rpc();
	await pi.type("/loop goal Build it");
	expect(await pi.ask("/loop prepare --model strong --file SPEC.md", /Prepared/)).toContain("/loop run --check");
	expect(lab.prompts()).toEqual([expect.stringContaining("SPEC.md")]);
	await pi.ask("/loop run --max 1", /Loop paused/);
	expect(lab.requests.map(({ model }) => model)).toEqual(["strong", "strong", "weak", "weak"]);
	expect(lab.prompts()[1]).toContain("Follow the spec in SPEC.md");
});

test("a preparation that fails exits 1", async ({ start }) => {
	const lab = await start({ script: () => failure(500, "boom") });
	await lab.print("/loop goal Build it");
	expect(await lab.print("/loop prepare")).toMatchObject({
		code: 1,
		stderr: expect.stringContaining("did not finish"),
	});
});

test("finish, resume, stop and end", async ({ start }) => {
	const gate = Promise.withResolvers();
	const lab = await start({
		script: async (request) => (request.iteration === 1 ? gate.promise.then(() => batch(request)) : { hang: true }),
	});
	const pi = lab.rpc();
	expect(await pi.ask("/loop start Work --max 5 --max-time 8h")).toMatch(/Limits: +5 iterations, 8h/);
	await pi.until(() => lab.requests.length === 1);
	expect(await pi.ask("/loop start Other")).toMatch(/already running/);
	await pi.ask("/loop finish");
	gate.resolve();
	await pi.notice(/Loop stopped.*\n1 iteration/);

	await pi.type("/loop resume --max 9");
	await pi.until(() => lab.requests.length === 3);
	expect(pi.footer("loop")).toMatch(/^loop 2\/9 · working/);
	await pi.ask("/loop stop", /Loop stopped/);
	expect(await pi.ask("/loop status")).toMatch(/State: +stopped.*Iteration: +1 done.*Goal: +Work/s);
	await pi.ask("/loop end", /Loop ended/);
	expect(await pi.ask("/loop status")).toMatch(/No goal/);
	expect(pi.footer("loop")).toBeUndefined();
	expect(lab.requests).toHaveLength(3);
});

test("the operator's message is answered, and the loop goes on", async ({ start }) => {
	const lab = await start({ script: (request) => (request.iteration ? batch(request) : { text: "Four." }) });
	const pi = lab.rpc();
	await pi.type("/loop start Work --max 2 --delay 3");
	await pi.untilFooter("loop", /next turn in/);
	await pi.type("What is 2 + 2?");
	await pi.notice(/--max is reached/);
	expect(lab.prompts()).toEqual([
		expect.stringMatching(/^\[loop 1/),
		"What is 2 + 2?",
		expect.stringMatching(/^\[loop 2/),
	]);
	expect(lab.iterations()).toEqual(["continue", "max_reached"]);
});

test("stats reads pi-loop-mode's lines beside ours, and counts broken ones", async ({ start }) => {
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
	const lab = await start({ script: batch, files });
	await lab.print("/loop start New goal --max 2");
	const { stderr } = await lab.print("/loop stats");
	expect(stderr).toMatch(/continue 3/);
	expect(stderr).toMatch(/1 ▁█ 9/);
	expect(stderr).toMatch(/old\/one +- +2 +2\.0/);
	expect(stderr).toMatch(/lab\/weak +New goal +2/);
	expect(stderr).toMatch(/Skipped 1 broken line/);
});
