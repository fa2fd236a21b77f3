import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { failure, hasTmux, inOrder, until } from "@pi-tireless/lab";
import { testWith } from "@pi-tireless/lab/testing";
import { expect } from "vitest";

const test = testWith("grow-loop");
const CALL = { name: "grow_loop", args: {} };
const GROW = { calls: [CALL] };
const SLICE = { text: "A slice is done." };
const CONTINUATION = "while true | grow loop";
const SKILLS = join(import.meta.dirname, "..", "skills");

test("pi -p goes on from /skill:grow-loop, and the model is offered both skills", async ({ start }) => {
	const lab = await start({ script: inOrder(GROW, SLICE, { text: "All done." }) });
	lab.hurry();
	expect(await lab.print("/skill:grow-loop the backlog", "--skill", SKILLS)).toMatchObject({
		code: 0,
		stdout: "All done.\n",
	});
	expect(lab.prompts()).toEqual([expect.stringMatching(/Decide, once.*the backlog/s), CONTINUATION]);
	expect(lab.requests[0].transcript).toContain("<name>while-true</name>");
});

test("a model that only ever asks for another turn is stopped", async ({ start }) => {
	const lab = await start({ script: ({ index }) => (index % 2 === 0 ? GROW : SLICE) });
	lab.hurry();
	expect((await lab.print("Work")).stderr).toContain("did nothing new");
	expect(lab.prompts()).toHaveLength(5);
});

test("the status goes from armed through the countdown to sent, and a retry does not clear it", async ({ start }) => {
	const lab = await start({
		settings: { retry: { enabled: true, baseDelayMs: 300 } },
		script: inOrder(GROW, SLICE, failure(503, "overloaded"), GROW, SLICE, SLICE),
	});
	const pi = lab.rpc();
	await pi.type("Work");
	await pi.until(() => lab.requests.length === 6 && pi.footer("grow-loop") === undefined);
	const shown = pi.statuses.map(({ text }) => stripVTControlCharacters(text ?? "none"));
	expect(shown[1]).toBe("loop 3.0s");
	const phases = shown
		.map((text) => text.replace(/\d\.\ds/, "counting"))
		.filter((text, index, all) => text !== all[index - 1]);
	expect(phases).toEqual(["loop ∞1", "loop counting", "loop ∞1", "loop ∞2", "loop counting", "loop ∞2", "none"]);
});

test("a prompt cancels the countdown, and so does leaving the session", async ({ start }) => {
	const lab = await start({ script: inOrder(GROW, SLICE, SLICE, GROW, SLICE) });
	const pi = lab.rpc();
	await pi.type("Begin");
	await pi.untilFooter("grow-loop", /\ds/);
	await pi.type("Stop");
	await pi.until(() => lab.requests.length === 3 && pi.footer("grow-loop") === undefined);
	await pi.untilIdle();
	await pi.type("Work");
	await pi.untilFooter("grow-loop", /\ds/);
	await pi.call({ type: "new_session" });
	await lab.pass(10_000);
	expect([lab.prompts(), pi.footer("grow-loop"), pi.child.exitCode]).toEqual([
		["Begin", "Stop", "Work"],
		undefined,
		null,
	]);
});

test.skipIf(!hasTmux())(
	"in a terminal the continuation is visible, and an aborted turn has none",
	async ({ start }) => {
		const lab = await start({ script: inOrder(GROW, SLICE, GROW, { text: "Thinking", hang: true }) });
		const pi = await lab.terminal();
		lab.hurry();
		pi.type("Work");
		await pi.shows(/while true \| grow loop.*Thinking.*loop ∞2/s);
		pi.press("Escape");
		await until(() => !pi.screen().includes("∞"));
		await lab.pass(10_000);
		expect(pi.screen()).not.toContain("∞");
		expect(lab.requests).toHaveLength(4);
	},
);
