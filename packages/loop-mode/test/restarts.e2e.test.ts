import { appendFileSync } from "node:fs";
import { batch, until } from "@pi-tireless/lab";
import { expect } from "vitest";
import { test } from "./helpers.ts";

const savedDefault = (lab) => JSON.parse(lab.read("../.pi/agent/settings.json") || "{}").defaultModel;

/** Hangs once, on the second request of the given iteration. */
function hangingAt(iteration) {
	let hasHung = false;
	return (request) => {
		if (hasHung || request.iteration !== iteration || request.step === 0) return batch(request);
		hasHung = true;
		return { hang: true };
	};
}

function appendEntry(lab, customType, data) {
	const { id: parentId, timestamp } = lab.sessionEntries().at(-1);
	appendFileSync(
		lab.sessionFile(),
		`${JSON.stringify({ type: "custom", id: "added", parentId, timestamp, customType, data })}\n`,
	);
}

test.for(["SIGKILL", "SIGTERM"])(
	"after %s the loop resumes with its count, model, notes and totals",
	async (signal, { start }) => {
		const script = hangingAt(3);
		const lab = await start({ script: (request) => ({ ...script(request), usage: { input: 900, output: 100 } }) });
		const first = lab.rpc();
		await first.type("/loop goal Work --model strong --max 4");
		await first.type("/loop note Use tabs");
		await first.type("/loop run");
		await first.until(() => lab.requests.length === 6);
		await first.kill(signal);
		expect(savedDefault(lab)).toBe("weak");

		const second = lab.rpc("-c");
		expect(await second.untilLogged("max_reached")).toMatchObject({ iteration: 4 });
		expect(lab.iterations()).toEqual(["continue", "continue", "continue", "max_reached"]);
		expect(lab.log().at(-1).tokens).toBe(9000);
		expect(new Set(lab.requests.map(({ model }) => model))).toEqual(new Set(["strong"]));
		expect(lab.prompts().every((prompt) => prompt.includes("Use tabs"))).toBe(true);
		await until(async () => (await second.call({ type: "get_state" })).model.id === "weak");
		await until(() => savedDefault(lab) === "weak");
		const sizes = lab
			.sessionEntries()
			.filter(({ customType }) => customType)
			.map((entry) => JSON.stringify(entry).length);
		expect(Math.max(...sizes)).toBeLessThan(1000);
	},
);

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

test("a new session leaves the loop behind", async ({ start }) => {
	const lab = await start({ script: batch });
	const pi = lab.rpc();
	await pi.type("/loop start Work --delay 60");
	await pi.untilFooter("loop", /next turn in/);
	await pi.call({ type: "new_session" });
	await lab.pass(120_000);
	expect(await pi.ask("/loop status")).toMatch(/No goal/);
	expect(lab.prompts()).toHaveLength(1);
});

test("a clone of the session opens paused", async ({ start }) => {
	const lab = await start({ script: batch });
	const pi = lab.rpc();
	await pi.type("/loop start Work --delay 60");
	await pi.untilFooter("loop", /next turn in/);
	await pi.call({ type: "clone" });
	expect(await pi.ask("/loop status", /State/)).toMatch(/paused: this is another branch or a copy/);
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
