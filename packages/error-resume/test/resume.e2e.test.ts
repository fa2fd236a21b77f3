import { setTimeout } from "node:timers/promises";
import { failure, hasTmux, inOrder, until } from "@pi-tireless/lab";
import { testWith } from "@pi-tireless/lab/testing";
import { describe, expect } from "vitest";

const test = testWith("error-resume");
const BOOM = failure(500, "boom");
const FINE = { text: "Recovered." };
const PI_RETRIES = { retry: { enabled: true, maxRetries: 2, baseDelayMs: 300 } };
const resumes = (lab) => lab.sessionEntries().filter(({ customType }) => customType === "error-resume");

test("pi -p recovers after Pi's own retries, with one hidden message", async ({ start }) => {
	const lab = await start({ script: inOrder(BOOM, BOOM, BOOM, FINE), settings: PI_RETRIES });
	lab.hurry();
	expect(await lab.print("Work")).toMatchObject({ code: 0, stdout: "Recovered.\n" });
	expect(lab.prompts()).toEqual(["Work", "Work", "Work", expect.stringContaining("partial work")]);
	expect(resumes(lab)).toMatchObject([
		{
			display: false,
			details: { attempt: 1, provider: "lab", model: "weak", errorMessage: expect.stringContaining("boom") },
		},
	]);
});

test("without an error, pi -p is as it was", async ({ start }) => {
	const lab = await start({ script: inOrder(FINE) });
	expect(await lab.spawn("-p", "One", "Two").exited).toMatchObject({ code: 0, stdout: "Recovered.\n" });
	expect(lab.prompts()).toEqual(["One", "Two"]);
});

test("it waits 3, 6 and 12 s, then gives up with a non-zero exit code, in JSON mode too", async ({ start }) => {
	const lab = await start({ script: () => BOOM });
	lab.hurry();
	const { code, stderr } = await lab.print("Work", "--mode", "json");
	expect(code).toBe(1);
	expect(stderr).toMatch(/1\/3 in 3s.*2\/3 in 6s.*3\/3 in 12s.*Gave up after 3/s);
	expect(lab.requests).toHaveLength(4);
});

test("work that moves on resets the count, and a call that only leads to the failure does not", async ({ start }) => {
	const run = (command) => ({ calls: [{ name: "bash", args: { command } }] });
	const lab = await start({ script: inOrder(BOOM, run("ls"), run("pwd"), BOOM, run("date"), BOOM, FINE) });
	lab.hurry();
	await lab.print("Work");
	expect(resumes(lab).map(({ details }) => details.attempt)).toEqual([1, 1, 2]);
});

test.for([
	["announces a call and holds none", { text: "I will look.", finish: "tool_calls" }, "no call arrived"],
	["holds only cut-off thinking", { thinking: "First I wi", finish: "length" }, "output limit"],
	["holds only cut-off thinking in tags", { text: "<think>First I wi", finish: "length" }, "output limit"],
])("a reply that %s is resumed", async ([, reply, told], { start }) => {
	const lab = await start({ script: inOrder(reply, FINE) });
	lab.hurry();
	expect(await lab.print("Work")).toMatchObject({ code: 0, stdout: "Recovered.\n" });
	expect(lab.prompts()).toEqual(["Work", expect.stringContaining(told)]);
});

test("an error that is not resumed gets one line", async ({ start }) => {
	const lab = await start({
		script: () => failure(429, "You exceeded your current quota, check your plan and billing details"),
	});
	expect(await lab.print("Work")).toMatchObject({
		code: 1,
		stderr: expect.stringContaining("Not resumed (billing). Add credit"),
	});
	expect(lab.requests).toHaveLength(1);
});

test("a stated delay is honoured, up to 5 min", async ({ start }) => {
	const lab = await start({
		script: inOrder(
			failure(429, "Rate limit reached. Try again in 50s"),
			failure(429, "Too many requests. Retry after 1800 seconds"),
		),
	});
	const pi = lab.rpc();
	await pi.type("Work");
	await pi.untilFooter("error-resume", /resume 1\/3 in 4\ds \(rate-limit\)/);
	await pi.type("Again");
	await pi.untilFooter("error-resume", /resume 1\/3 in 4m 5\ds/);
});

// Older Pis do not show extensions the headers of a failed response.
test.runIf(process.env.PI_HOST === "1.10.0")("a Retry-After header is honoured", async ({ start }) => {
	const lab = await start({ script: () => failure(429, "Too many requests", { "retry-after": "50" }) });
	const pi = lab.rpc();
	await pi.type("Work");
	await pi.untilFooter("error-resume", /in 4\ds/);
});

test("wait on sleeps through a usage limit, and off leaves errors alone", async ({ start }) => {
	const limit = failure(429, "You have hit your usage limit. Try again in 40 seconds.");
	const lab = await start({ script: inOrder(limit, limit, FINE, BOOM) });
	const pi = lab.rpc();
	await pi.ask("Work", /Not resumed \(usage-limit\)/);
	expect(await pi.ask("/model-resume WAIT on")).toContain("usage limits is on");
	await pi.type("Again");
	await pi.untilFooter("error-resume", /usage-limit/);
	await lab.pass(60_000);
	await pi.until(() => lab.requests.length === 3);
	expect(await pi.ask("/model-resume off")).toContain("errors is off");
	expect(await pi.ask("/model-resume sideways")).toContain('"sideways"');
	await pi.type("Once more");
	await pi.until(() => lab.requests.length === 4);
	lab.hurry();
	await setTimeout(2000);
	expect(lab.requests).toHaveLength(4);
});

const SLOW = failure(429, "Rate limit reached. Try again in 50s");
const failingWork = ({ prompt }) => (prompt.endsWith("Work") ? SLOW : FINE);

test("whatever the user does next cancels a pending resume", async ({ start }) => {
	const lab = await start({ script: failingWork });
	const pi = lab.rpc();
	for (const command of [
		{ type: "prompt", message: "/model-resume cancel" },
		{ type: "prompt", message: "Never mind" },
		{ type: "set_model", provider: "lab", modelId: "spare" },
		{ type: "clone" },
		{ type: "new_session" },
		{ type: "bash", command: "true" },
	]) {
		const what = JSON.stringify(command);
		await pi.untilIdle();
		await pi.type("Work");
		await pi.untilFooter("error-resume", /resume 1/);
		await pi.call(command);
		await pi.until(() => pi.footer("error-resume") === undefined);
		await lab.pass(60_000);
		expect(pi.footer("error-resume"), what).toBeUndefined();
		expect(lab.prompts().join(), what).not.toContain("partial work");
		expect(pi.child.exitCode, what).toBeNull();
	}
});

describe.skipIf(!hasTmux())("in a terminal", () => {
	test("Esc, Ctrl+C and a ! command each cancel the countdown", async ({ start }) => {
		const lab = await start({ script: failingWork });
		const pi = await lab.terminal();
		for (const [index, act] of [() => pi.press("Escape"), () => pi.press("C-c"), () => pi.type("!true")].entries()) {
			pi.type("Work");
			await pi.shows(/resume 1\/3 in/);
			act();
			await until(() => !pi.screen().includes("resume 1/3"));
			await lab.pass(60_000);
			expect(lab.requests, String(act)).toHaveLength(index + 1);
		}
	});

	test.for([
		["a turn", { script: inOrder({ text: "Thinking", hang: true }) }, /Thinking/, 2000],
		[
			"Pi's retry wait",
			{ script: () => BOOM, settings: { retry: { enabled: true, baseDelayMs: 5000 } } },
			/Retrying/,
			7000,
		],
	])("Esc during %s is never resumed", async ([, options, moment, realWaitMs], { start }) => {
		const lab = await start(options);
		const pi = await lab.terminal();
		pi.type("Work");
		await pi.shows(moment);
		pi.press("Escape");
		lab.hurry();
		await setTimeout(realWaitMs);
		expect(lab.requests).toHaveLength(1);
	});
});

test("pi -p is not held up by a summary that fails", async ({ start }) => {
	const lab = await start({
		settings: { compaction: { keepRecentTokens: 1 } },
		script: ({ isSummary }) => (isSummary ? failure(400, "no") : { ...FINE, usage: { input: 195_000, output: 5 } }),
	});
	expect(await lab.print("Work")).toMatchObject({ code: 0, stdout: "Recovered.\n" });
});
