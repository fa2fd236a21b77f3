import { setTimeout } from "node:timers/promises";
import { batch, failure, hasTmux, until } from "@pi-tireless/lab";
import { describe, expect } from "vitest";
import { test } from "./helpers.ts";

describe.skipIf(!hasTmux())("in a terminal", () => {
	test.for([
		["a turn", { script: () => ({ text: "Thinking", hang: true }) }, /Thinking/, 0],
		["a wait", { script: () => failure(500, "boom") }, /error, retry in/, 0],
		[
			"Pi's retry wait",
			{ script: () => failure(500, "boom"), settings: { retry: { enabled: true, baseDelayMs: 5000 } } },
			/Retrying/,
			5000,
		],
	])("Esc pauses during %s", async ([, options, moment, realWaitMs], { start }) => {
		const lab = await start(options);
		const pi = await lab.terminal();
		pi.type("/loop start Work");
		await pi.shows(moment);
		pi.press("Escape");
		await pi.shows(/Loop paused: you interrupted it/);
		await setTimeout(realWaitMs);
		await lab.pass(60_000);
		expect(lab.requests).toHaveLength(1);
		expect(lab.log("operator_abort")).toHaveLength(1);
		pi.type("/loop resume");
		await until(() => lab.requests.length === 2);
	});

	test("/loop stop in Pi's retry wait lets no retry through", async ({ start }) => {
		const lab = await start({
			script: () => failure(500, "boom"),
			settings: { retry: { enabled: true, baseDelayMs: 5000 } },
		});
		const pi = await lab.terminal();
		pi.type("/loop start Work");
		await pi.shows(/Retrying/);
		pi.type("/loop stop");
		await pi.shows(/Loop stopped/);
		// Pi's retry wait is in real time.
		await setTimeout(6000);
		expect(lab.requests).toHaveLength(1);
	});

	test("after /reload, one loop goes on", async ({ start }) => {
		const lab = await start({ script: batch });
		const pi = await lab.terminal();
		pi.type("/loop start Work --delay 600 --max 2");
		await pi.shows(/next turn in/);
		pi.type("/reload");
		await until(() => lab.log("resume").length > 0);
		await lab.pass(600_000);
		await until(() => lab.log("max_reached").length > 0);
		expect(lab.log("resume")).toHaveLength(1);
		expect(lab.requests.map(({ iteration }) => iteration)).toEqual([1, 1, 2, 2]);
	});

	test("Tab completes subcommands, flags and models", async ({ start }) => {
		const lab = await start({ script: batch });
		const pi = await lab.terminal();
		for (const [typed, offer] of [
			["/loop goa", /→ goal +Store a goal; alone/],
			[" Work --resc", /→ --rescue-model +Takes one turn/],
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

test.skipIf(!hasTmux())("the summary of the branch does not replace the outcome", async ({ start }) => {
	const pi = await (await start({ script: batch, git: true })).terminal();
	pi.type("/loop start Work --branch night --max 1");
	await pi.shows(/Loop paused[\s\S]*git merge night/);
	expect(pi.screen().match(/Loop paused/g)).toHaveLength(1);
});
