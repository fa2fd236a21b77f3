import { batch } from "@pi-tireless/lab";
import { expect } from "vitest";
import { CHECK, SCORED, test } from "./helpers.ts";

test("the report keeps the check's word apart from the model's, and text stays text", async ({ start }) => {
	const lab = await start({
		git: true,
		files: SCORED,
		script: (request) =>
			batch(
				request,
				`echo ${request.iteration} > score; echo '<b>blue</b>' > ASSUMPTIONS.md; touch '<i>.txt'`,
				"LOOP_DONE: <img src=x>",
			),
	});
	await lab.print(`/loop start Fix <script>it</script> ${CHECK} --until-done`);
	// From another session, only the log and the checkpoints know of the run.
	for (const args of [["-c"], []]) {
		expect((await lab.print("/loop report", ...args)).code).toBe(0);
		const page = lab.read(".pi-loop-report.html");
		expect(page).toMatch(/Loop completed: the check passes.*Score 0 → 3.*claimed to be done 3 times.*contradicted 2/s);
		expect(page).toMatch(/<polyline.*Files changed \(3\).*&#60;b&#62;blue/s);
		expect(page).not.toMatch(/<(script|img|b>|i>)|https?:/);
	}
});

test("--notify gets the facts in its environment, never in its command", async ({ start }) => {
	const lab = await start({ script: batch });
	const notify = `sleep 0.5; printf "%s|" "$PI_LOOP_EVENT" "$PI_LOOP_REASON" "$PI_LOOP_ITERATION" "$PI_LOOP_GOAL" >> ../told`;
	await lab.print(`/loop start Mind $(touch ran) --max 1 --notify '${notify}'`);
	await lab.print("/loop resume --check true --until-done", "-c");
	expect(lab.read("../told")).toBe("paused|max|1|Mind $(touch ran)|completed|check|2|Mind $(touch ran)|");
	expect(lab.has("ran")).toBe(false);
});

test("a note steers every later prompt, through a handoff too, until it is cleared", async ({ start }) => {
	const lab = await start({ script: batch });
	const pi = lab.rpc();
	await pi.ask("/loop start Work --fresh --max 1", /--max is reached/);
	await pi.type("/loop note Don't use --force");
	expect(await pi.ask("/loop note")).toContain("1. Don't use --force");
	await pi.ask("/loop resume --max 3", /--max is reached/);
	await pi.type("/loop note clear");
	await pi.ask("/loop resume --max 4", /--max is reached/);
	expect(lab.prompts().map((prompt) => prompt.includes("Don't use --force"))).toEqual([false, true, true, false]);
});
