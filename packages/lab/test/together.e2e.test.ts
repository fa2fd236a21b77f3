import { describe, expect } from "vitest";
import { batch, failure, inOrder } from "../src/index.ts";
import { testWith } from "../src/testing.ts";

const ALL = ["loop-mode", "error-resume", "grow-loop"];
const GROW = { calls: [{ name: "grow_loop", args: {} }] };
const BOOM = failure(500, "boom");
const FINE = { text: "Fine." };
const RESUME = expect.stringContaining("Your last turn failed");
const CONTINUATION = "while true | grow loop";

const test = testWith(...ALL);

describe("with all three extensions loaded", () => {
	test.for([[ALL], [ALL.toReversed()]])(
		"inside a loop, an error gets only the loop's recovery, and grow_loop adds no turn: %j",
		async ([extensions], { start }) => {
			const lab = await start({ extensions, script: inOrder(BOOM, GROW, FINE) });
			lab.hurry();
			expect((await lab.print("/loop start Work --max 1")).code).toBe(0);
			expect(lab.requests.map(({ iteration }) => iteration)).toEqual([1, 1, 1]);
			expect(lab.requests[2].transcript).toContain("no second turn");
		},
	);

	test("an error after grow_loop is resumed first, and the armed turn follows", async ({ start }) => {
		const lab = await start({ script: inOrder(GROW, BOOM, FINE, { text: "The end." }) });
		lab.hurry();
		expect(await lab.print("Work")).toMatchObject({ code: 0, stdout: "The end.\n" });
		expect(lab.prompts()).toEqual(["Work", RESUME, CONTINUATION]);
	});

	test("cancelling the resume drops the armed turn", async ({ start }) => {
		const lab = await start({ script: inOrder(GROW, BOOM) });
		const pi = lab.rpc();
		await pi.type("Work");
		await pi.untilFooter("error-resume", /resume 1/);
		await pi.type("/model-resume cancel");
		await lab.pass(10_000);
		expect([lab.requests.length, pi.footer("grow-loop")]).toEqual([2, undefined]);
	});

	test("a loop that starts takes the turn from a pending resume and an armed grow turn", async ({ start }) => {
		const lab = await start({ script: (request) => [GROW, BOOM][request.index] ?? batch(request) });
		const pi = lab.rpc();
		await pi.type("Work");
		await pi.untilFooter("error-resume", /resume 1/);
		await pi.type("/loop start Other --max 1");
		await pi.untilLogged("max_reached");
		await lab.pass(10_000);
		expect(lab.requests.map(({ iteration }) => iteration)).toEqual([0, 0, 1, 1]);
	});
});
