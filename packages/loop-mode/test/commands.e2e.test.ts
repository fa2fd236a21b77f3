import { batch, failure } from "@pi-tireless/lab";
import { expect } from "vitest";
import { CHECK, SCORED, test } from "./helpers.ts";

test("pi -p runs a loop to its end, and tells of each iteration", async ({ start }) => {
	const script = (request) => batch(request, `echo ${request.iteration + 1} > score`, "LOOP_DONE: sure");
	const lab = await start({ files: SCORED, git: true, script });
	const { code, stderr } = await lab.print(`/loop start Reach three ${CHECK} --until-done`);
	expect(code).toBe(0);
	expect(stderr).toMatch(/Iteration 1: progress; score 2.*Iteration 2: progress; score 3/s);
	expect(lab.iterations()).toEqual(["check_failed", "completed"]);
});

test("a goal survives a restart before Pi has a session file, and reaches the model as typed", async ({ start }) => {
	const lab = await start({ script: batch });
	const goal = 'Don\'t break C:\\tmp or $HOME\nmention "--max" 目标';
	expect((await lab.print(`/loop goal ${goal} --max=1 DONE WHEN: it’s green`)).code).toBe(0);
	expect(lab.requests).toEqual([]);
	expect((await lab.print("/loop run")).code).toBe(0);
	expect(lab.prompts()[0]).toContain(`Goal: ${goal}\nDone when: it’s green`);
	expect(await lab.print("/loop run")).toMatchObject({ code: 1, stderr: expect.stringContaining("No goal is stored") });
});

test("a preparation that fails exits 1", async ({ start }) => {
	const lab = await start({ script: () => failure(500, "boom") });
	expect(await lab.spawn("-p", "/loop goal Build it", "/loop prepare").exited).toMatchObject({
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

test("the user's message is answered, and the loop goes on", async ({ start }) => {
	const lab = await start({ script: (request) => (request.iteration ? batch(request) : { text: "Four." }) });
	const pi = lab.rpc();
	await pi.type("/loop start Work --max 2 --delay 600");
	await pi.untilFooter("loop", /next turn in/);
	await pi.type("What is 2 + 2?");
	await pi.until(() => lab.requests.length === 3);
	await lab.pass(600_000);
	await pi.untilLogged("max_reached");
	expect(lab.prompts()).toEqual([
		expect.stringMatching(/^\[loop 1/),
		"What is 2 + 2?",
		expect.stringMatching(/^\[loop 2/),
	]);
	expect(lab.iterations()).toEqual(["continue", "max_reached"]);
});
