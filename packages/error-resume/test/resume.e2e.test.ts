import { failure, hasTmux, inOrder, until } from "@pi-tireless/lab";
import { testWith } from "@pi-tireless/lab/testing";
import { describe, expect } from "vitest";

const test = testWith("error-resume");
const BOOM = failure(500, "boom");
const FINE = { text: "Recovered." };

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

test("a reply that holds only cut-off thinking, or announces a call and holds none, is resumed", async ({ start }) => {
	const lab = await start({
		script: inOrder(
			{ thinking: "First I wi", finish: "length" },
			{ text: "<think>First I wi", finish: "length" },
			{ text: "I will look.", finish: "tool_calls" },
			FINE,
		),
	});
	lab.hurry();
	expect(await lab.print("Work")).toMatchObject({ code: 0, stdout: "Recovered.\n" });
	expect(lab.prompts().slice(1)).toEqual(
		["output limit", "output limit", "no call arrived"].map((told) => expect.stringContaining(told)),
	);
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
	await pi.untilIdle();
	await lab.pass(60_000);
	expect(lab.requests).toHaveLength(4);
});

const SLOW = failure(429, "Too many requests", { "retry-after": "50" });
const failingWork = ({ prompt }) => (prompt.endsWith("Work") ? SLOW : FINE);

test("a Retry-After header is honoured, and whatever the user does next cancels the resume", async ({ start }) => {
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
		await pi.untilFooter("error-resume", /resume 1\/3 in [2-5]\ds/);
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
});

test("pi -p is not held up by a summary that fails", async ({ start }) => {
	const lab = await start({
		settings: { compaction: { keepRecentTokens: 1 } },
		script: ({ isSummary }) => (isSummary ? failure(400, "no") : { ...FINE, usage: { input: 195_000, output: 5 } }),
	});
	expect(await lab.print("Work")).toMatchObject({ code: 0, stdout: "Recovered.\n" });
});
