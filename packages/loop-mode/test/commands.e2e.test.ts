import { batch } from "@pi-tireless/lab";
import { expect } from "vitest";
import { test } from "./helpers.ts";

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
