import { setTimeout } from "node:timers/promises";
import { batch, failure, hasTmux, inOrder, until } from "@pi-tireless/lab";
import { describe, expect } from "vitest";
import { test } from "./helpers.ts";

describe.skipIf(!hasTmux())("in a terminal", () => {
	test("Esc pauses during a turn and during a wait", async ({ start }) => {
		const lab = await start({ script: inOrder({ text: "Thinking", hang: true }, failure(500, "boom")) });
		const pi = await lab.terminal();
		pi.type("/loop start Work");
		await pi.shows(/Thinking/);
		pi.press("Escape");
		await until(() => lab.log("operator_abort").length === 1);
		pi.type("/loop resume");
		await until(() => lab.log("error").length === 1);
		pi.press("Escape");
		await until(() => lab.log("operator_abort").length === 2);
		await lab.pass(60_000);
		expect(lab.requests).toHaveLength(2);
	});

	test("/loop stop in Pi's retry wait lets no retry through, and no extension resumes the turn", async ({ start }) => {
		const lab = await start({
			extensions: ["error-resume", "loop-mode"],
			script: (request) => (request.iteration ? failure(500, "boom") : { text: "Four." }),
			settings: { retry: { enabled: true, baseDelayMs: 60_000 } },
		});
		const pi = await lab.terminal();
		pi.type("/loop start Work");
		await pi.shows(/Retrying/);
		pi.type("/loop stop");
		await pi.shows(/Loop stopped/);
		await lab.pass(120_000);
		pi.type("What is 2 + 2?");
		await pi.shows(/Four\./);
		expect(lab.requests.map(({ iteration }) => iteration)).toEqual([1, 0]);
	});

	test("Tab completes subcommands, flags and models", async ({ start }) => {
		const lab = await start({ script: batch });
		const pi = await lab.terminal();
		for (const [typed, offer] of [
			["/loop goa", /→ goal +Store a goal; alone/],
			[" Work --resc", /→ --rescue-model +Takes over/],
			[" str", /→ lab\/strong/],
		]) {
			for (const character of typed) {
				pi.write(character);
				await setTimeout(30);
			}
			// Tab picks from the list as it stands, and a busy Pi may not have read the last letters yet.
			await pi.shows(new RegExp(`${typed} *$`, "m"));
			await pi.shows(offer);
			pi.press("Tab");
		}
		await pi.shows(/\/loop goal Work --rescue-model lab\/strong/);
		pi.press("Enter");
		await pi.shows(/Goal stored/);
		expect(pi.screen()).toContain("rescue lab/strong");
	});
});
