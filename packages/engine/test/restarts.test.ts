import { expect, test } from "vitest";
import { batch, start } from "./harness/index.ts";

/** Hangs once, on the second request of the given iteration. */
function hangingAt(iteration) {
	let hasHung = false;
	return (request) => {
		if (hasHung || request.iteration !== iteration || request.step === 0) return batch(request);
		hasHung = true;
		return { hang: true };
	};
}

test("a model that is gone after a restart pauses the loop, until the user chooses another", async () => {
	const run = await start({ script: hangingAt(2) });
	await run.type("start Work --model strong --max 2");
	await run.until(() => run.requests.length === 4);
	run.crash();
	await run.restart({ prices: { "lab/weak": 1 } });
	await run.message(/paused: Pi no longer has its model.*lab\/strong/s);
	expect(run.requests).toHaveLength(4);
	await run.type("resume --model weak");
	await run.message(/--max is reached/);
	expect(run.requests.at(-1).model).toBe("weak");
});

test("another Pi in the folder is not drawn in, even on the same session", async () => {
	const run = await start({ script: hangingAt(2) });
	await run.type("start Work");
	await run.until(() => run.requests.length === 4);
	const twin = await run.second({ sameSession: true });
	await twin.message(/running in another Pi/);
	expect(await twin.ask("resume")).toMatch(/another Pi/i);
	expect(await (await run.second()).ask("status")).toMatch(/No goal/);
	await run.pass(60_000);
	expect(run.requests).toHaveLength(4);
});

test("state from a later release is reported, and left alone", async () => {
	const run = await start();
	run.store.append({ customType: "tireless-loop-setup", data: { version: 99 } });
	const before = [...run.entries];
	const { code, output } = await run.print("resume");
	run.close();
	expect(code).toBe(1);
	expect(output).toMatch(/cannot be read.*a later release/);
	expect(run.entries).toEqual(before);
});
