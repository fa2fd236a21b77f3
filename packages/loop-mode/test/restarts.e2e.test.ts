import { appendFileSync } from "node:fs";
import { batch, until } from "@pi-tireless/lab";
import { expect } from "vitest";
import { hangingAt, test } from "./helpers.ts";

function appendEntry(lab, customType, data) {
	const { id: parentId, timestamp } = lab.sessionEntries().at(-1);
	appendFileSync(
		lab.sessionFile(),
		`${JSON.stringify({ type: "custom", id: "added", parentId, timestamp, customType, data })}\n`,
	);
}

test("under pi -p, a loop that was cut off goes on only when asked", async ({ start }) => {
	const lab = await start({ script: hangingAt(2) });
	const first = lab.spawn("-p", "/loop start Work --max 2");
	await until(() => lab.requests.length === 4);
	await first.kill();
	expect((await lab.print("/loop status", "-c")).stderr).toMatch(/paused: Pi was restarted/);
	expect(lab.requests).toHaveLength(4);
	expect((await lab.print("/loop resume", "-c")).code).toBe(0);
	expect(lab.iterations()).toEqual(["continue", "max_reached"]);
});

test("a clone of the session opens paused, and a new session leaves the loop behind", async ({ start }) => {
	const lab = await start({ script: batch });
	const pi = lab.rpc();
	await pi.type("/loop start Work --delay 60");
	await pi.untilFooter("loop", /next turn in/);
	await pi.call({ type: "clone" });
	expect(await pi.ask("/loop status", /State/)).toMatch(/paused/);
	await pi.call({ type: "new_session" });
	await lab.pass(120_000);
	expect(await pi.ask("/loop status")).toMatch(/No goal/);
	expect(lab.prompts()).toHaveLength(1);
});

test("a pi-loop-mode session opens as a paused loop", async ({ start }) => {
	const lab = await start({ script: batch });
	await lab.print("hello");
	appendEntry(lab, "loop-state", {
		active: true,
		description: "Old goal",
		completionCriteria: "green",
		iterationCount: 7,
		maxIterations: 8,
		loopModel: "lab/spare",
	});
	const pi = lab.rpc("-c");
	expect(await pi.ask("/loop status", /State/)).toMatch(/paused.*7 done.*Old goal.*green/s);
	await pi.type("/loop resume");
	expect(await pi.untilLogged("max_reached")).toMatchObject({ iteration: 8 });
	expect(lab.requests.at(-1)).toMatchObject({ model: "spare", iteration: 8 });
});
